"""The opinion charts of the overview, with events marked and a branch's parent behind it."""

from collections.abc import Sequence
from functools import partial

import plotly.graph_objects as go

from mirofish_core.charts.curves import opinion_figure, segments_figure
from mirofish_core.charts.observed import with_observed
from mirofish_core.simulation.schema import Curves, Happening
from mirofish_core.world.schema import Platform
from pages.widgets.simulation.cards import ORIGINS
from pages.widgets.simulation.view import RunView

MOST_MARKS = 6
PARENT_OPACITY = 0.35


def opinion_charts(
    view: RunView, curves: Curves, happenings: Sequence[Happening], measure: str, option: str
) -> dict[Platform, go.Figure]:
    """`option` is the one of a choice that the chart by group follows."""
    world = view.config.world
    hours, as_change = world.clock.hours, not world.opinion_is_known
    is_observed = measure == "voice" and world.observed is not None
    as_change = as_change and not is_observed
    if measure == "segments":
        by_group = partial(segments_figure, hours=hours, option=option, as_change=as_change)
        return {name: by_group(rounds) for name, rounds in curves.items()}
    draw = partial(
        opinion_figure, of="voice" if measure == "voice" else "opinion", as_change=as_change
    )
    charts = {
        name: draw(rounds, marks=_marks(view, happenings, name), hours=hours)
        for name, rounds in curves.items()
    }
    ends = [end for chart in charts.values() for end in chart.layout.yaxis.range]
    for name, rounds in view.parent_curves().items():
        parent = draw(rounds)
        parent.update_traces(
            opacity=PARENT_OPACITY, showlegend=False, hoverinfo="skip", hovertemplate=None
        )
        charts[name].add_traces(parent.data)
        ends += parent.layout.yaxis.range
    # One scale for all, or equal slopes would not mean equal change.
    for chart in charts.values():
        chart.layout.yaxis.range = [min(ends), max(ends)]
        if is_observed:
            with_observed(chart, world)
    return charts


def _marks(
    view: RunView, happenings: Sequence[Happening], platform: Platform
) -> list[tuple[float, str]]:
    """The latest events after the opening, and where a branch departs."""
    marks = [
        (each.minute / 60, (each.name or "News") if each.kind == "post" else ORIGINS[each.kind])
        for each in happenings
        if each.minute >= 60 and platform in each.posts
    ]
    hour = view.config.branch_hour
    if hour is not None and hour not in dict(marks):
        marks.append((hour, "Branch"))
    return marks[-MOST_MARKS:]
