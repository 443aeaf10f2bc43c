"""Step 6: talk to any agent, put one question to several, or survey the crowd."""

import time

import streamlit as st

from mirofish_core.jobs.desk import IDLE_SECONDS, Desk
from mirofish_core.pipeline.interview import PrepareInterviews
from mirofish_core.simulation.record import RunRecord
from mirofish_core.workspace.project import Run
from pages.widgets.context import require_project, require_run
from pages.widgets.interview.chat import show_chat
from pages.widgets.interview.panel import show_panel
from pages.widgets.interview.past import show_past
from pages.widgets.interview.survey import show_survey
from pages.widgets.text import shown_errors

VIEWS = {
    "One to one": show_chat,
    "Side by side": show_panel,
    "Survey": show_survey,
    "Past": show_past,
}
LEAKED = ":material/lock: A private document leaks in this run, so answers may repeat it."


def main() -> None:
    title, switch = st.columns([1, 1], vertical_alignment="center")
    title.title("Interview")
    run = require_run(require_project())
    wake_desk(run)
    view = switch.container(horizontal_alignment="right").segmented_control(
        "Kind of interview",
        list(VIEWS),
        default="One to one",
        required=True,
        key="view",
        bind="query-params",
        label_visibility="collapsed",
    )
    with shown_errors(), RunRecord(run) as record:
        if record.leaked():
            st.caption(LEAKED)
        VIEWS[view](run, record)


def wake_desk(run: Run) -> None:
    """Have the desk ready by the time the first question is typed. Nothing waits for it."""
    key = f"desk woken for {run.id}"
    if time.time() - st.session_state.get(key, 0) > IDLE_SECONDS / 2:
        st.session_state[key] = time.time()
        Desk.of(run.project).send(PrepareInterviews(run_id=run.id).call(), owned=True)


main()
