"""The open project and run. The address holds them, so a reload loses nothing."""

from pathlib import Path
from typing import NoReturn

import streamlit as st

from mirofish_core.simulation.runs import load_name
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.project import Project, Run, Stage, open_project
from mirofish_core.workspace.settings import load_settings
from pages.widgets.text import plain

MISSING: dict[Stage, tuple[str, str, str]] = {
    "sources": ("Add documents and a question first.", "ontology", "Add documents"),
    "ontology": ("Read the documents first.", "ontology", "Go to Ontology"),
    "graph": ("Build the graph first.", "graph", "Go to Graph"),
    "world": ("Build the world first.", "world", "Go to World"),
}


def keep_address() -> None:
    """The menu's links drop the query, so the session puts it back."""
    if "project" in st.query_params:
        st.session_state["address"] = {
            name: st.query_params[name] for name in ("project", "run") if name in st.query_params
        }
    else:
        st.query_params.update(st.session_state.get("address", {}))


def set_address(project: Project | None, run: Run | None = None) -> dict[str, str]:
    address = {name: item.id for name, item in (("project", project), ("run", run)) if item}
    st.session_state["address"] = address
    st.query_params.from_dict(address)
    return address


def go(page: str, project: Project | None = None, run: Run | None = None) -> NoReturn:
    """Open another screen, on the same project and run unless others are given."""
    address = set_address(project, run) if project else st.session_state.get("address", {})
    st.switch_page(f"pages/{page}.py", query_params=address)


def ask_for(message: str, page: str, button: str) -> NoReturn:
    """Say what is missing, offer the way there, and end the page."""
    st.info(message, icon=":material/arrow_forward:")
    if st.button(button, type="primary"):
        go(page)
    st.stop()


def current_project() -> Project | None:
    try:
        return open_project(st.query_params.get("project", ""))
    except UserError:
        return None


def require_project() -> Project:
    return current_project() or ask_for(
        "Open a project, or start one, first.", "projects", "Go to Projects"
    )


def require_stage(project: Project, stage: Stage) -> None:
    if not project.is_built(stage):
        ask_for(*MISSING[stage])


def current_run(project: Project) -> Run | None:
    """The run in the address, or else the newest."""
    runs = project.runs()
    wanted = [run for run in runs if run.id == st.query_params.get("run")]
    return next(iter(wanted or runs), None)


def require_run(project: Project) -> Run:
    run = current_run(project) or ask_for(
        "Run a simulation first.", "simulation", "Go to Simulation"
    )
    st.query_params["run"] = run.id
    st.session_state["address"] = {"project": project.id, "run": run.id}
    return run


def run_names(project: Project) -> dict[str, str]:
    """A name to show for each run id, newest first."""
    runs = project.runs()
    names = [_given_name(str(run.folder)) for run in runs]
    return {
        run.id: f"Run {len(runs) - index}" + (f": {name}" if name else "")
        for index, (run, name) in enumerate(zip(runs, names, strict=True))
    }


def show_sidebar() -> None:
    if project := current_project():
        st.sidebar.markdown(f"**{plain(project.info().name)}**")
        run, names = current_run(project), run_names(project)
        if run and len(names) > 1:
            ids = list(names)
            picked = st.sidebar.selectbox("Run", ids, ids.index(run.id), names.__getitem__)
            if picked != run.id:
                set_address(project, project.run(picked))
                st.rerun()
    settings = load_settings()
    no_endpoint = "Paste mode" if settings.pastes else "Offline: no language model is set"
    model = f"Model: {plain(settings.llm_model_name)}"
    st.sidebar.caption(model if settings.has_endpoint else no_endpoint)


@st.cache_data(show_spinner=False)
def _given_name(folder: str) -> str:
    return load_name(Run(Path(folder)))
