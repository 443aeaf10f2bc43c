"""A run as it grows: headline figures, curves for each platform, and the latest posts."""

from collections.abc import Sequence

import streamlit as st

from mirofish_core.analysis.metrics import headline
from mirofish_core.charts.curves import activity_figure
from mirofish_core.charts.palette import SIDE_LABELS
from mirofish_core.jobs.job import Job
from mirofish_core.simulation import control
from mirofish_core.simulation.oasis.limits import OPINION_LABEL
from mirofish_core.simulation.runs import load_state
from mirofish_core.simulation.schema import RoundEnd
from mirofish_core.simulation.voices.briefing import local_time
from mirofish_core.workspace.project import Project, Run
from mirofish_core.world.schema import SIDES
from pages.widgets.chart import show_chart
from pages.widgets.context import run_names
from pages.widgets.simulation.charts import opinion_charts
from pages.widgets.simulation.feed import show_highlights
from pages.widgets.simulation.view import RunView
from pages.widgets.text import plain

TICK_SECONDS = 1.0
MEASURES = {
    "opinion": "What people think",
    "voice": "What is posted",
    "segments": "By group",
}


@st.fragment(run_every=TICK_SECONDS / 2)
def show_waiting(project: Project, coming: Run) -> None:
    """The steps that come before the run. The page turns to the run once it exists."""
    status = Job(project).status()
    if status is None or status.state != "running" or coming.config_path.exists():
        st.rerun()
    done = len(status.results)
    for number, call in enumerate(status.calls):
        if number < done:
            st.markdown(f":material/check_circle: {call.title}")
        elif number == done:
            st.markdown(f":primary[:material/pending: **{call.title}**]")
        else:
            st.markdown(f":gray[:material/radio_button_unchecked: {call.title}]")
    st.caption(
        "The curves appear here when the simulation starts. You can close this tab meanwhile."
    )


def show_overview(view: RunView) -> None:
    st.fragment(_overview, run_every=TICK_SECONDS if view.live else None)(view)


def _overview(view: RunView) -> None:
    curves, state = view.curves(), load_state(view.run)
    rounds = headline(curves)
    if not rounds:
        st.info("The crowd is being assembled." if view.live else "This run has not begun.")
        return
    with st.container(horizontal=True, vertical_alignment="center"):
        st.markdown(_heading(view, rounds[-1]), width="stretch")
        measures = [m for m in MEASURES if m != "segments" or rounds[0].segments]
        measure = st.segmented_control(
            "Curves",
            measures,
            default="opinion",
            required=True,
            format_func=MEASURES.__getitem__,
            label_visibility="collapsed",
            key="measure",
        )
    _show_figures(view, rounds)
    _show_against_parent(view, rounds[-1])
    columns = dict(zip(curves, st.columns(len(curves), gap="medium"), strict=True))
    for platform, chart in opinion_charts(view, curves, measure).items():
        with columns[platform]:
            st.markdown(f"**{platform.title()}**")
            show_chart(chart.update_layout(height=260), key=f"opinion_{platform}")
            activity = activity_figure(curves[platform], hours=view.config.world.clock.hours)
            show_chart(activity.update_layout(height=270), key=f"activity_{platform}")
    show_highlights(view, columns)
    st.caption(
        f"Voiced turns: {state.voiced_turns:,}, of which {state.failed_turns:,} failed. "
        f"Acts refused by the platforms' rules: {state.refused:,}. Seed {view.config.seed}. "
        "This is a rehearsal, not a forecast."
    )


def _show_against_parent(view: RunView, last: RoundEnd) -> None:
    theirs = [end for end in headline(view.parent_curves()) if end.round == last.round]
    if theirs:
        name = plain(run_names(view.run.project)[view.config.parent or ""])
        support = 100 * (last.opinion.support - theirs[0].opinion.support)
        oppose = 100 * (last.opinion.oppose - theirs[0].opinion.oppose)
        st.markdown(
            f":material/fork_right: Against {name} (the faint lines): support "
            f"**{support:+z.1f}** points, opposition "
            f"**{oppose:+z.1f}**. :gray[A few tenths of a point can be chance.]"
        )


def _heading(view: RunView, last: RoundEnd) -> str:
    world = view.config.world
    hour = min(last.minute / 60, world.clock.hours)
    when = (
        f"simulated hour {hour:.4g} of {world.clock.hours} ({local_time(world.clock, last.minute)})"
    )
    who = f" among {OPINION_LABEL}" if view.config.engine == "oasis" else ""
    paused = " :orange-badge[Paused]" if view.live and control.is_paused(view.run) else ""
    return f"Opinion on **{plain(world.proposition)}**{who} :gray[· {when}]{paused}"


def _show_figures(view: RunView, rounds: Sequence[RoundEnd]) -> None:
    first, last = rounds[0], rounds[-1]
    *sides, reach, actions = st.columns(len(SIDES) + 2)
    for side, column in zip(SIDES, sides, strict=True):
        share = getattr(last.opinion, side)
        change = round(100 * (share - getattr(first.opinion, side)), 1)
        column.container(key=f"figure-{side}").metric(
            SIDE_LABELS[side],
            f"{share:.1%}",
            f"{change:+z.1f} points",
            delta_color="off",
            delta_arrow="auto" if change else "off",
            help="The mean of Twitter and Reddit, and its change since the start.",
        )
    if (crowd := view.config.world.crowd.size) and view.config.engine == "native":
        reach.container(key="figure-reach").metric(
            "Reached",
            f"{last.reach:.0%}",
            f"of {crowd:,} people",
            delta_color="off",
            delta_arrow="off",
            help="Those who have seen at least one post.",
        )
    total = sum(sum(end.actions.values()) for end in rounds)
    actions.container(key="figure-actions").metric(
        "Actions", f"{total:,}", "on both platforms", delta_color="off", delta_arrow="off"
    )
