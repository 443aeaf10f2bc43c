"""Steering a run: pause, post an event, branch, resume, and the way on to the report."""

import streamlit as st

from mirofish_core.documents.clipping import clipped
from mirofish_core.jobs.job import Job
from mirofish_core.pipeline.simulation import Branch, Simulate
from mirofish_core.pipeline.task import start_job
from mirofish_core.simulation import control
from mirofish_core.simulation.oasis.limits import LIMITS, NO_BRANCH, NO_RESUME
from mirofish_core.simulation.runs import load_state
from mirofish_core.workspace.project import Project
from mirofish_core.workspace.settings import load_settings
from mirofish_core.workspace.wording import hour_text
from pages.widgets.compare.setup import compare_from
from pages.widgets.context import go, run_names, set_address
from pages.widgets.jobs import job_button, show_cost
from pages.widgets.simulation.event_form import KINDS, choose_kind, event_fields
from pages.widgets.simulation.view import RunView
from pages.widgets.text import plain, shown_errors


def show_controls(view: RunView) -> None:
    with st.container(horizontal=True, horizontal_alignment="right"):
        if view.live:
            _pause_button(view)
            with st.popover("Post an event", icon=":material/campaign:"):
                _injection_form(view)
        if st.button("Interview an agent", icon=":material/forum:"):
            go("interview")
        if load_state(view.run).status == "finished":
            label = "Read the report" if view.run.report_path.exists() else "Go on to the report"
            if st.button(label, type="primary", icon=":material/arrow_forward:"):
                go("report")


def show_outcome(view: RunView) -> None:
    """Whatever the reader must know before trusting the figures, unless the job has said it."""
    state, project = load_state(view.run), view.run.project
    job = Job(project).status()
    told = [*LIMITS, *([*job.notices, job.error] if job and job.state != "running" else [])]
    tell = st.error if state.status == "failed" else st.warning
    for notice in state.notices:
        if notice not in told:
            tell(plain(notice))
    if view.config.engine == "oasis":
        with st.expander("This run used the OASIS engine: what that leaves out"):
            st.markdown("\n".join(f"- {limit}" for limit in LIMITS))
    if state.status == "finished" or view.live:
        return
    if view.config.engine == "oasis":
        st.warning(NO_RESUME)
    elif view.is_older:
        _offer_fresh_run(view, "resumed")
    elif not (job and job.state != "finished" and job.current.params.get("run_id") == view.run.id):
        st.warning(f"This run ended early, after {state.rounds_done:,} rounds. Nothing is lost.")
        job_button("Resume this run", project, Simulate(run_id=view.run.id))


def show_what_if(view: RunView) -> None:
    if view.config.engine == "oasis":
        st.info(NO_BRANCH)
        return
    if view.is_older:
        _offer_fresh_run(view, "branched")
        return
    project, world = view.run.project, view.config.world
    if parent := run_names(project).get(view.config.parent or ""):
        st.caption(
            f"This run branched from {plain(parent)} at {hour_text(view.config.branch_hour or 0)}."
        )
    st.markdown(
        "Go back to an hour and add an event. The branch is identical until then and shares this "
        "run's luck afterwards, so what differs is the event's doing."
    )
    last = min(
        load_state(view.run).rounds_done * world.clock.minutes_per_round // 60,
        world.clock.hours - 1,
    )
    kind = choose_kind(world, "branch-kind")
    with st.form("branch"):
        hour = st.slider("Simulated hour", 0, last, min(2, last)) if last else 0
        make = event_fields(world, kind, "branch-text")
        name = st.text_input("Name of the branch", max_chars=120, placeholder="Optional")
        busy = Job(project).running
        submitted = st.form_submit_button("Run the branch", type="primary", disabled=busy)
        if busy:
            st.caption("A branch can start once the work under way has ended.")
        show_cost(project, Branch(run_id=view.run.id, parent=view.run.id, hour=0))
    if submitted:
        with shown_errors():
            event = make(hour)
            title = name or f"{event.agent or KINDS[kind]} at {hour_text(hour)}"[:120]
            run = project.new_run().id
            start_branch(
                project,
                Branch(run_id=run, parent=view.run.id, hour=hour, events=[event], name=title),
            )
    if st.button(
        "Compare several options, with repeats", type="tertiary", icon=":material/balance:"
    ):
        compare_from(project, view.run)


def start_branch(project: Project, branch: Branch) -> None:
    """Start it, and turn the page to it."""
    branch.check(project, load_settings())
    start_job(project, branch)
    set_address(project, project.run(branch.run_id))
    st.rerun()


def _offer_fresh_run(view: RunView, done: str) -> None:
    project = view.run.project
    st.info(
        f"An earlier version of the engine made this run, so it cannot be {done}. A new run can be "
        "made from its frozen world and events, and that one can."
    )
    again = Branch(run_id=project.new_run().id, parent=view.run.id, hour=0, name=view.config.name)
    clicked = st.button("Run it again", type="primary", disabled=Job(project).running, key=done)
    show_cost(project, again)
    if clicked:
        with shown_errors():
            start_branch(project, again)


def _pause_button(view: RunView) -> None:
    if control.is_paused(view.run):
        st.button(
            "Continue",
            icon=":material/play_arrow:",
            type="primary",
            on_click=control.unpause,
            args=[view.run],
        )
    else:
        st.button("Pause", icon=":material/pause:", on_click=control.pause, args=[view.run])


@st.fragment
def _injection_form(view: RunView) -> None:
    world = view.config.world
    kind = choose_kind(world, "inject-kind")
    with st.form("inject", border=False, width=460):
        make = event_fields(world, kind, "inject-text")
        submitted = st.form_submit_button("Post it in the next round", type="primary")
    if submitted:
        with shown_errors():
            control.inject(view.run, make(0))
    st.fragment(_show_injections, run_every=1)(view)


def _show_injections(view: RunView) -> None:
    waiting = control.queued(view.run)
    for number, injection in enumerate(control.injections(view.run)):
        when, words = hour_text(injection.event.hour), plain(clipped(injection.event.text, 60))
        is_waiting = injection in waiting
        with st.container(horizontal=True, vertical_alignment="center", width=460):
            tense = "It will be posted" if is_waiting else "Posted"
            st.caption(f"{tense} at simulated {when}: {words}", width="stretch")
            # The button is read even if its round has just begun, so that a late click is answered.
            key = f"withdraw-{number}"
            if (is_waiting and st.button("Withdraw", key=key)) or st.session_state.get(key):
                with shown_errors():
                    control.withdraw(view.run, injection)
                    st.rerun()
