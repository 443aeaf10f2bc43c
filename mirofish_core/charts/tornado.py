"""How far each assumption can move a comparison's answer."""

import plotly.graph_objects as go

from mirofish_core.analysis.comparison import Comparison
from mirofish_core.analysis.measures import MEASURES
from mirofish_core.analysis.sensitivity import RangeEnd, Tornado
from mirofish_core.charts.comparison import margin_strip
from mirofish_core.charts.layout import (
    GREY,
    axis,
    category_colour,
    figure,
    row_axis,
    wrapped,
    zero_axis,
)


def tornado_figure(comparison: Comparison, chart: Tornado) -> go.Figure:
    """A bar that crosses zero hands the lead to another option."""
    bars = [
        _bars("Low end of its range", [s.low for s in chart.swings], chart.centre, 2, -0.36),
        _bars("High end of its range", [s.high for s in chart.swings], chart.centre, 3, 0),
    ]
    centre = {"type": "line", "x0": chart.centre, "x1": chart.centre, "yref": "paper"}
    shapes = [centre | {"y0": 0, "y1": 1, "line": {"color": GREY, "width": 1.5, "dash": "dot"}}]
    if len(comparison.options) > 1:
        leader = wrapped(comparison.verdict.leader, 30, 1)
        xaxis = zero_axis(f"Lead of “{leader}” over the best other option (points)")
        shapes.append(margin_strip(comparison.judging.margin))
    else:
        xaxis = axis(f"{MEASURES[comparison.judging.measure].label} (points)")
    return figure(
        bars,
        height=120 + 42 * len(chart.swings),
        barmode="overlay",
        xaxis=xaxis,
        yaxis=row_axis([swing.label for swing in chart.swings]),
        shapes=shapes,
    )


def _bars(name: str, ends: list[RangeEnd], centre: float, colour: int, offset: float) -> go.Bar:
    return go.Bar(
        x=[end.value - centre for end in ends],
        y=list(range(len(ends))),
        base=centre,
        width=0.36,
        offset=offset,
        orientation="h",
        name=name,
        marker={"color": category_colour(colour), "line": {"width": 0}},
        text=[wrapped(f"{end.best} wins", 30, 1) if end.flips else "" for end in ends],
        hovertext=[f"If {wrapped(end.condition, 60)}: {end.value:.2f}" for end in ends],
        hoverinfo="text",
    )
