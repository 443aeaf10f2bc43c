"""Steering a run: pause, post an event, branch, resume, and the way on to the report."""

import streamlit as st

from mirofish_core.jobs.job import Job
from mirofish_core.pipeline.run_options import check_events
from mirofish_core.pipeline.simulation import Branch, Simulate
from mirofish_core.pipeline.task import start_job
from mirofish_core.simulation import control
from mirofish_core.simulation.oasis.limits import LIMITS, NO_BRANCH, NO_RESUME
from mirofish_core.simulation.runs import load_state
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.settings import load_settings
from mirofish_core.world.schema import PLATFORMS, Event, World
from pages.widgets.compare.setup import compare_from
from pages.widgets.context import go, run_names, set_address
from pages.widgets.jobs import job_button, show_cost
from pages.widgets.simulation.view import RunView
from pages.widgets.text import plain, shown_errors

UNSIGNED = "Unsigned news or a leak"
BOTH = "Both platforms"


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
    elif not (job and job.state != "finished" and job.current.params.get("run_id") == view.run.id):
        st.warning(f"This run ended early, after {state.rounds_done:,} rounds. Nothing is lost.")
        job_button("Resume this run", project, Simulate(run_id=view.run.id))


def show_what_if(view: RunView) -> None:
    if view.config.engine == "oasis":
        st.info(NO_BRANCH)
        return
    project, world = view.run.project, view.config.world
    if parent := run_names(project).get(view.config.parent or ""):
        st.caption(f"This run branched from {plain(parent)} at hour {view.config.branch_hour:g}.")
    st.markdown(
        "Go back to an hour and add a post. The branch is identical until then and shares this "
        "run's luck afterwards, so what differs is the post's doing."
    )
    last = min(
        load_state(view.run).rounds_done * world.clock.minutes_per_round // 60,
        world.clock.hours - 1,
    )
    with st.form("branch"):
        hour = st.slider("Simulated hour", 0, last, min(2, last)) if last else 0
        agent, platform, text = _event_fields(world)
        name = st.text_input("Name of the branch", max_chars=120, placeholder="Optional")
        busy = Job(project).running
        submitted = st.form_submit_button("Run the branch", type="primary", disabled=busy)
        if busy:
            st.caption("A branch can start once the work under way has ended.")
        show_cost(project, Branch(run_id=view.run.id, parent=view.run.id, hour=0))
    if submitted:
        with shown_errors():
            event = _event(world, hour, agent, platform, text)
            run = project.new_run()
            title = name or f"{agent or 'News'} at hour {hour}"[:120]
            branch = Branch(
                run_id=run.id, parent=view.run.id, hour=hour, events=[event], name=title
            )
            branch.check(project, load_settings())
            start_job(project, branch)
            set_address(project, run)
            st.rerun()
    if st.button(
        "Compare several options, with repeats", type="tertiary", icon=":material/balance:"
    ):
        compare_from(project, view.run)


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


def _injection_form(view: RunView) -> None:
    world = view.config.world
    with st.form("inject", border=False, width=460):
        fields = _event_fields(world)
        submitted = st.form_submit_button("Post it in the next round", type="primary")
    if submitted:
        with shown_errors():
            number = control.inject(view.run, _event(world, 0, *fields))
            hour = (number - 1) * world.clock.minutes_per_round / 60
            st.success(f"It will be posted at simulated hour {hour:.4g}.")


def _event_fields(world: World) -> tuple[str, str, str]:
    names = [member.name for member in world.cast if not member.silenced]
    who, where = st.columns([3, 2])
    agent = who.selectbox("Posted by", [*names, UNSIGNED])
    platform = where.selectbox("On", [BOTH, *(name.title() for name in PLATFORMS)])
    text = st.text_area(
        "The post", max_chars=2_000, placeholder="An apology, a concession, a leak…"
    )
    return "" if agent == UNSIGNED else agent, platform, text


def _event(world: World, hour: float, agent: str, platform: str, text: str) -> Event:
    if not text.strip():
        raise UserError("Write the post first.")
    only = next((name for name in PLATFORMS if name == platform.lower()), None)
    event = Event(hour=hour, agent=agent, platform=only, text=text.strip())
    check_events([event], world)
    return event
