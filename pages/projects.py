"""Projects: start one, try an example, or go back to earlier work."""

from pathlib import Path

import streamlit as st

from mirofish_core.jobs.job import Job
from mirofish_core.pipeline.projects import PackProject, delete_project
from mirofish_core.pipeline.task import start_job
from mirofish_core.workspace.archive import read_archive
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.examples import Example, list_examples
from mirofish_core.workspace.project import BUILT_STAGES, Project, create_project, list_projects
from mirofish_core.workspace.settings import load_settings
from mirofish_core.workspace.wording import counted
from pages.widgets.context import go, set_address
from pages.widgets.jobs import ask_desk
from pages.widgets.sharing import leaves_out_private
from pages.widgets.text import plain, shown_errors

SHOWN_AT_FIRST = 12
JOB_STATES = {"running": "Working now", "failed": "Needs attention"}


def start_example(example: Example) -> None:
    """Offline it costs nothing, so it runs at once. With a model, the estimate comes first."""
    from mirofish_core.pipeline.journey import remaining_steps
    from mirofish_core.pipeline.sources import AddSources
    from mirofish_core.pipeline.world import keep_poll_for_world

    project = create_project(example.title, example.question)
    keep_poll_for_world(project, example.poll)
    if load_settings().llm_model_name:
        start_job(project, AddSources(files=example.documents))
        go("ontology", project)
    start_job(project, *remaining_steps(project, example.documents))
    go("simulation", project)


def show_start() -> None:
    with st.form("new", border=False):
        name, button = st.columns([4, 1], vertical_alignment="bottom")
        typed = name.text_input("Name a new project", placeholder="Kettle recall", max_chars=80)
        if button.form_submit_button("New project", type="primary", width="stretch"):
            go("ontology", create_project(typed.strip() or "Untitled project"))
    st.subheader("Or try an example")
    examples = list_examples()
    for column, example in zip(st.columns(len(examples)), examples, strict=True):
        with column.container(border=True, height="stretch", vertical_alignment="distribute"):
            st.markdown(f"**{plain(example.title)}**  \n{plain(example.about)}")
            if st.button("Run this example", key=example.name, icon=":material/play_arrow:"):
                start_example(example)


def standing(project: Project) -> tuple[str, str]:
    """How far the project has come, and the screen on which to continue."""
    job, runs = Job(project).status(), project.runs()
    unbuilt = [stage for stage in BUILT_STAGES if not project.is_built(stage)]
    page: str = "simulation" if runs or not unbuilt else unbuilt[0]
    if job and job.state != "finished":
        return JOB_STATES.get(job.state, "On hold"), page
    if not runs:
        return f"Next: {page}", page
    count = counted(len(runs), "run")
    return (f"{count}, report ready", "report") if runs[0].report_path.exists() else (count, page)


@st.dialog("Delete this project?")
def confirm_delete(project: Project, name: str) -> None:
    st.markdown(f"**{plain(name)}** goes for good, with its documents, runs and reports.")
    if st.button("Delete for good", type="primary"):
        delete_project(project)
        set_address(None)
        st.rerun()


@st.dialog("Export this project")
def offer_export(project: Project) -> None:
    from mirofish_core.pipeline.public_copy import holds_private

    st.write("One zip file with the documents, runs and reports. It holds no keys.")
    with shown_errors():
        public = leaves_out_private(holds_private(project))
        if public:
            st.caption("It keeps the public documents, the world, and the runs with no leak.")
        packed: Path = ask_desk(project, PackProject(without_private=public))
        name = "shared-project.zip" if public else f"{project.id}.zip"
        st.download_button("Download", packed.read_bytes, name, type="primary", on_click="ignore")


def show_project(project: Project) -> None:
    with st.container(border=True):
        about, buttons = st.columns([3, 2], vertical_alignment="center")
        buttons = buttons.container(horizontal=True, horizontal_alignment="right")
        try:
            info = project.info()
        except UserError as error:
            name = project.id
            about.markdown(f"**{plain(name)}** cannot be opened. {plain(error)}")
        else:
            name, (status, page) = info.name, standing(project)
            details = " · ".join(filter(None, [status, f"{info.created:%d %b %Y}", info.question]))
            about.markdown(f"**{plain(name)}**  \n:small[{plain(details)}]")
            if buttons.button("Open", key=f"open-{project.id}"):
                go(page, project)
            if buttons.button("Export", key=f"export-{project.id}", type="tertiary"):
                offer_export(project)
        if buttons.button("Delete", key=f"delete-{project.id}", type="tertiary"):
            confirm_delete(project, name)


def main() -> None:
    st.title("MiroFish")
    st.write("Add documents, ask “what happens if…?”, and rehearse how the public reacts.")
    show_start()
    if projects := list_projects():
        st.subheader("Your projects")
        for project in projects[:SHOWN_AT_FIRST]:
            show_project(project)
        if (older := projects[SHOWN_AT_FIRST:]) and st.toggle(f"Show {len(older)} older ones"):
            for project in older:
                show_project(project)
    with st.expander("Import a project"):
        st.caption("For a zip file over 50 MB, use `mirofish project import`.")
        upload = st.file_uploader("An exported project", type="zip")
        if upload and st.button("Import"):
            with st.spinner("Unpacking…"):
                imported = read_archive(upload)
            go(standing(imported)[1], imported)


main()
