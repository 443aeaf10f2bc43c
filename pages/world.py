"""Step 3: the cast, the crowd and the setting, all of which the analyst can change."""

import streamlit as st

from mirofish_core.documents.sources import load_documents
from mirofish_core.jobs.job import Job
from mirofish_core.pipeline.question import foreseen
from mirofish_core.pipeline.world import BuildWorld, BuiltWorld
from mirofish_core.question.schema import question_about
from mirofish_core.workspace.project import Project
from mirofish_core.world.appraisal import unappraised
from mirofish_core.world.files import staleness
from mirofish_core.world.gaps import gaps
from pages.widgets.context import go, require_project, require_stage
from pages.widgets.jobs import job_button, job_panel
from pages.widgets.privacy import show_announcement
from pages.widgets.question import check_question, edit_meaning
from pages.widgets.text import plain, show_notice
from pages.widgets.world.arguments import show_arguments
from pages.widgets.world.cast import show_cast
from pages.widgets.world.crowd import show_crowd
from pages.widgets.world.editor import Editor, open_editor, show_open_dialog
from pages.widgets.world.events import show_events
from pages.widgets.world.outlook import show_outlook
from pages.widgets.world.posts import show_posts
from pages.widgets.world.settings import show_settings

TABS = {
    "Cast": show_cast,
    "Crowd": show_crowd,
    "Arguments": show_arguments,
    "Real posts": show_posts,
    "Events": show_events,
    "What may happen": show_outlook,
    "Clock and platforms": show_settings,
}


def main() -> None:
    st.title("World")
    project = require_project()
    require_stage(project, "graph")
    busy = job_panel(project)
    if not project.world_path.exists():
        st.write(
            "The graph's people and organisations become the cast, each with a stance read from "
            "the documents, and its groups become the crowd. You can change all of it afterwards."
        )
        show_announcement(project, load_documents(project), busy)
        if not busy:
            check_question(project, "Build the world")
        return
    editor = open_editor(project, locked=busy)
    show_heading(editor)
    if not busy:
        show_notices(editor)
    for tab, show in zip(
        st.tabs(list(TABS), key="world-tab", on_change="rerun"), TABS.values(), strict=True
    ):
        if tab.open:
            with tab:
                show(editor)
    show_open_dialog(project)


def show_heading(editor: Editor) -> None:
    world = editor.world
    question = world.question or question_about([world.proposition])
    with st.container(horizontal=True, vertical_alignment="center"):
        st.markdown(f"**Measured:** {plain(question.in_words())}", width="stretch")
        editor.dialog_button("Change", "What is measured", change_question, icon="edit")
        if st.button(
            "Next: simulate", type="secondary" if staleness(editor.project) else "primary"
        ):
            go("simulation")


def show_notices(editor: Editor) -> None:
    project = editor.project
    if stale := staleness(project):
        st.warning(plain(f"{stale} Building it again keeps your edits."), icon=":material/update:")
        if foreseen(project).question == editor.world.question:
            job_button("Build the world again", project, BuildWorld())
        else:
            check_question(project, "Build the world again")
    elif unappraised(editor.world):
        with st.container(horizontal=True, vertical_alignment="center"):
            st.caption(
                "Your edits change how the arguments land. A run works that out by itself; "
                "updating now also gives new groups their own way of putting things."
            )
            job_button("Update the world", project, BuildWorld(), kind="secondary")
    for notice in [*gaps(editor.world, on_page=True), *build_notices(project)]:
        show_notice(notice)


def build_notices(project: Project) -> list[str]:
    """What the last build said, but for the gaps, which edits may since have closed."""
    status = Job(project).status()
    if status is None:
        return []
    results = zip(status.calls, status.results, strict=False)
    built = [BuiltWorld.model_validate(r) for call, r in results if call.title == BuildWorld.title]
    said = [notice for notice, title in status.notices.items() if title == BuildWorld.title]
    shown = [*built[-1].gaps, built[-1].understood] if built else said
    return [notice for notice in said if notice not in shown]


def change_question(editor: Editor) -> None:
    st.caption(
        "Stances and starting opinions are read again. Those that you set or imported were about "
        "the present question, and are not carried over."
    )
    edit_meaning(editor.project, "Save and read the stances again", after=editor.close)


main()
