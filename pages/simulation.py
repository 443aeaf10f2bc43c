"""Step 4: start a run, watch it, steer it, and read what happened."""

from collections.abc import Callable

import streamlit as st

from mirofish_core.pipeline.simulation import Branch, Simulate
from mirofish_core.workspace.project import Project, Run
from pages.widgets.context import current_run, require_project, require_run, require_stage
from pages.widgets.jobs import job_panel
from pages.widgets.simulation.cards import style_page
from pages.widgets.simulation.controls import show_controls, show_outcome, show_what_if
from pages.widgets.simulation.feed import show_feed
from pages.widgets.simulation.live import show_overview, show_waiting
from pages.widgets.simulation.start import show_start
from pages.widgets.simulation.view import RunView, run_under_way


def main() -> None:
    project = require_project()
    heading, buttons = st.columns([2, 3], vertical_alignment="center")
    heading.title("Simulation")
    style_page()
    busy = job_panel(project, Simulate.title, Branch.title)
    coming = run_under_way(project)
    if coming and not coming.config_path.exists() and _follows(coming):
        show_waiting(project, coming)
    elif current_run(project):
        view = RunView.of(require_run(project), coming)
        with buttons:
            show_controls(view)
        show_outcome(view)
        _show_tabs(project, view)
    elif not busy:
        require_stage(project, "world")
        show_start(project)


def _follows(coming: Run) -> bool:
    """An earlier run that the address names stays open while another is prepared."""
    return st.query_params.get("run", coming.id) == coming.id


def _show_tabs(project: Project, view: RunView) -> None:
    tabs: dict[str, Callable[[], None]] = {
        "Overview": lambda: show_overview(view),
        "Feed": lambda: show_feed(view),
        "Why": lambda: _show_why(project, view.run),
        "What if…": lambda: show_what_if(view),
        "New run": lambda: show_start(project),
    }
    # Only the open tab is drawn. Each run has its own key, so a new one opens on its overview.
    drawn = st.tabs(list(tabs), key=f"tabs-{view.run.id}", on_change="rerun")
    for tab, show in zip(drawn, tabs.values(), strict=True):
        if tab.open:
            with tab:
                show()


def _show_why(project: Project, run: Run) -> None:
    from pages.widgets.simulation.why import (
        show_why,
    )  # It brings pandas and SciPy, which first paint can skip.

    show_why(project, run)


main()
