"""A run as it grows: headline figures, curves for each platform, and the latest posts."""

from collections.abc import Sequence

import streamlit as st

from mirofish_core.analysis.metrics import headline
from mirofish_core.charts.curves import activity_figure, position_colours, position_labels
from mirofish_core.jobs.job import Job
from mirofish_core.simulation import control
from mirofish_core.simulation.oasis.limits import OPINION_LABEL
from mirofish_core.simulation.record import RunRecord
from mirofish_core.simulation.runs import load_state
from mirofish_core.simulation.schema import RoundEnd
from mirofish_core.workspace.project import Project, Run
from mirofish_core.workspace.wording import hour_text
from mirofish_core.world.schema import World
from pages.widgets.chart import show_chart
from pages.widgets.context import go, run_names
from pages.widgets.simulation.changes import described_changes
from pages.widgets.simulation.charts import opinion_charts
from pages.widgets.simulation.feed import show_highlights
from pages.widgets.simulation.happenings import show_happenings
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
    world = view.config.world
    with RunRecord(view.run) as record:
        happenings = record.happenings()
    with st.container(horizontal=True, vertical_alignment="center"):
        st.markdown(_heading(view, rounds[-1]), width="stretch")
        measure, option = ("", "") if world.is_open else _chosen_curves(world, rounds[0])
    _show_figures(view, rounds)
    if not world.is_open:
        _show_unknown_start(world)
        _show_against_parent(view, rounds[-1])
    show_happenings(world, happenings, state.status == "finished")
    columns = dict(zip(curves, st.columns(len(curves), gap="medium"), strict=True))
    charts = opinion_charts(view, curves, happenings, measure, option) if measure else {}
    for platform, column in columns.items():
        with column:
            st.markdown(f"**{platform.title()}**")
            if charts:
                show_chart(charts[platform].update_layout(height=260), key=f"opinion_{platform}")
            activity = activity_figure(curves[platform], hours=world.clock.hours)
            show_chart(activity.update_layout(height=270), key=f"activity_{platform}")
    show_highlights(view, columns)
    st.caption(
        f"Voiced turns: {state.voiced_turns:,}, of which {state.failed_turns:,} failed. "
        f"Acts refused by the platforms' rules: {state.refused:,}. Seed {view.config.seed}. "
        "This is a rehearsal, not a forecast."
    )


def _chosen_curves(world: World, start: RoundEnd) -> tuple[str, str]:
    """A measure and, for a choice by group, an option. What is posted gives away who is ahead."""
    hidden = {
        "segments": not start.segments,
        "voice": not (world.opinion_is_known or world.observed),
    }
    measure = st.segmented_control(
        "Curves",
        [measure for measure in MEASURES if not hidden.get(measure)],
        default="opinion",
        required=True,
        format_func=MEASURES.__getitem__,
        label_visibility="collapsed",
    )
    if measure == "segments" and world.is_choice:
        return measure, st.selectbox(
            "Option", world.options, label_visibility="collapsed", width=220
        )
    return measure, ""


def _show_unknown_start(world: World) -> None:
    if not world.opinion_is_known:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.info(
                "Where opinion starts is not known, so this shows changes, and not who is ahead."
            )
            if st.button("Add a poll, or your own figures"):
                go("world")


def _show_against_parent(view: RunView, last: RoundEnd) -> None:
    theirs = [end for end in headline(view.parent_curves()) if end.round == last.round]
    if theirs:
        name = plain(run_names(view.run.project)[view.config.parent or ""])
        st.markdown(
            f":material/fork_right: Against {name} (the faint lines): "
            f"{described_changes(theirs[0].opinion, last.opinion)}. "
            ":gray[A few tenths of a point can be chance.]"
        )


def _heading(view: RunView, last: RoundEnd) -> str:
    world = view.config.world
    when = f"simulated {hour_text(last.minute / 60)} of {world.clock.hours}"
    who = f" among {OPINION_LABEL}" if view.config.engine == "oasis" else ""
    paused = " :orange-badge[Paused]" if view.live and control.is_paused(view.run) else ""
    about = "" if world.is_open else "Opinion on "
    return f"{about}**{plain(world.proposition)}**{who} :gray[· {when}]{paused}"


def _show_figures(view: RunView, rounds: Sequence[RoundEnd]) -> None:
    world, last = view.config.world, rounds[-1]
    before, now = rounds[0].opinion.by_position(), last.opinion.by_position()
    labels, colours = {} if world.is_open else position_labels(world), position_colours(world)
    rules = (f".st-key-figure-{n} {{ --side: {colours[p]}; }}" for n, p in enumerate(labels))
    st.html(f"<style>{''.join(rules)}</style>")
    *columns, reach, actions = st.columns(len(labels) + 2)
    for number, (position, label) in enumerate(labels.items()):
        change = round(100 * (now[position] - before[position]), 1)
        level, points = f"{now[position]:.1%}", f"{change:+z.1f}"
        known = world.opinion_is_known
        columns[number].container(key=f"figure-{number}").metric(
            plain(label),
            level if known else points,
            f"{points} points" if known else "points",
            delta_color="off",
            delta_arrow="auto" if change and known else "off",
            help="The mean of the platforms. A change is since the start.",
        )
    if (crowd := world.crowd.size) and view.config.engine == "native":
        size = "" if view.is_older else f" The story's size is set to {world.story.reach:.0%}."
        reach.container(key="figure-reach").metric(
            "Reached",
            f"{last.reach:.0%}",
            f"of {crowd:,} people",
            delta_color="off",
            delta_arrow="off",
            help=f"Those who have seen at least one post.{size}",
        )
    total = sum(sum(end.actions.values()) for end in rounds)
    actions.container(key="figure-actions").metric(
        "Actions", f"{total:,}", "on all platforms", delta_color="off", delta_arrow="off"
    )
