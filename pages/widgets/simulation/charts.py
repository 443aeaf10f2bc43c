"""The opinion charts of the overview, with events marked and a branch's parent behind it."""

from typing import Literal

import plotly.graph_objects as go

from mirofish_core.charts.curves import opinion_figure, segments_figure
from mirofish_core.simulation import control
from mirofish_core.simulation.minds.script import author_of
from mirofish_core.simulation.schema import Curves
from mirofish_core.simulation.state.posts import stable_key
from mirofish_core.simulation.state.timeline import minute_of
from mirofish_core.world.schema import Platform
from pages.widgets.simulation.view import RunView

MOST_MARKS = 6
PARENT_OPACITY = 0.35


def opinion_charts(view: RunView, curves: Curves, measure: str) -> dict[Platform, go.Figure]:
    hours = view.config.world.clock.hours
    if measure == "segments":
        return {name: segments_figure(rounds, hours=hours) for name, rounds in curves.items()}
    of: Literal["opinion", "voice"] = "voice" if measure == "voice" else "opinion"
    charts = {
        name: opinion_figure(rounds, of=of, marks=_marks(view, name), hours=hours)
        for name, rounds in curves.items()
    }
    ends = [end for chart in charts.values() for end in chart.layout.yaxis.range]
    for name, rounds in view.parent_curves().items():
        parent = opinion_figure(rounds, of=of)
        parent.update_traces(
            opacity=PARENT_OPACITY, showlegend=False, hoverinfo="skip", hovertemplate=None
        )
        charts[name].add_traces(parent.data)
        ends += parent.layout.yaxis.range
    # One scale for both, or equal slopes would not mean equal change.
    for chart in charts.values():
        chart.layout.yaxis.range = [min(ends), max(ends)]
    return charts


def _marks(view: RunView, platform: Platform) -> list[tuple[float, str]]:
    """The latest scheduled or injected posts after the opening, and where a branch departs."""
    world = view.config.world
    removed = {post.key for post in view.config.removed if post.platform == platform}
    marks = [
        (event.hour, world.member(event.agent).name if event.agent else "News")
        for event in [*world.events, *(made.event for made in control.injections(view.run))]
        if event.hour >= 1
        and not event.trigger
        and event.platform in (None, platform)
        and stable_key("event", author_of(world, event), minute_of(event.hour), 0) not in removed
    ]
    hour = view.config.branch_hour
    if hour is not None and hour not in dict(marks):
        marks.append((hour, "Branch"))
    return marks[-MOST_MARKS:]
