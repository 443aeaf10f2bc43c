"""A comparison's effects, overall and by segment."""

from collections.abc import Sequence
from typing import Any

import plotly.graph_objects as go

from mirofish_core.analysis.comparison import Comparison, Effect
from mirofish_core.analysis.measures import MeasureName
from mirofish_core.analysis.verdict import points
from mirofish_core.charts.layout import (
    GREY,
    category_colour,
    figure,
    labels,
    row_axis,
    wrapped,
    zero_axis,
)

MARGIN_FILL = "rgba(128,128,128,0.16)"


def option_colour(index: int) -> str:
    """The baseline is grey."""
    return category_colour(index - 1) if index else GREY


def margin_strip(margin: float) -> dict[str, Any]:
    """Shades the differences that are too small to count."""
    place = {"x0": -margin, "x1": margin, "yref": "paper", "y0": 0, "y1": 1, "layer": "below"}
    return {"type": "rect", "fillcolor": MARGIN_FILL, "line": {"width": 0}} | place


def effects_figure(comparison: Comparison, *, language: str = "en") -> go.Figure:
    """Each option against the baseline."""
    options, judging, words = comparison.options, comparison.judging, labels(language)
    dots = [_dots([option], [index], index, option.name) for index, option in enumerate(options)]
    reach = 1.2 * max(judging.margin, 0.1, *(max(-o.low, o.high) for o in options))
    left, right = ("worse", "better")[:: judging.sign]
    corner = {"xref": "paper", "yref": "paper", "y": 1, "yanchor": "bottom", "showarrow": False}
    return figure(
        dots,
        height=100 + 38 * len(options),
        margin={"l": 8, "r": 16, "t": 24, "b": 8},
        showlegend=False,
        xaxis=zero_axis(_title(comparison, judging.measure, language), range=[-reach, reach]),
        yaxis=row_axis([option.name for option in options]),
        shapes=[margin_strip(judging.margin), *_stripes(len(options))],
        annotations=[
            {"x": 0, "xanchor": "left", "text": f"← {words[left]}"} | corner,
            {"x": 1, "xanchor": "right", "text": f"{words[right]} →"} | corner,
            *(_figure_beside(option, row) for row, option in enumerate(options) if row),
        ],
    )


def segment_effects_figure(comparison: Comparison, *, language: str = "en") -> go.Figure:
    baseline, *others = comparison.options
    names = [segment.name for segment in baseline.segments]
    dots = []
    for index, option in enumerate(others, 1):
        offset = 0.7 * ((index - 0.5) / len(others) - 0.5)
        rows = [names.index(segment.name) + offset for segment in option.segments]
        dots.append(_dots(option.segments, rows, index, option.name))
    return figure(
        dots,
        height=110 + len(names) * (26 + 11 * len(others)),
        showlegend=True,
        xaxis=zero_axis(_title(comparison, comparison.judging.segment_measure, language)),
        yaxis=row_axis(names),
        shapes=_stripes(len(names)),
    )


def _stripes(rows: int) -> list[dict[str, Any]]:
    return [
        {"type": "rect", "xref": "paper", "x0": 0, "x1": 1, "y0": row - 0.5, "y1": row + 0.5}
        | {"fillcolor": MARGIN_FILL, "opacity": 0.4, "line": {"width": 0}, "layer": "below"}
        for row in range(0, rows, 2)
    ]


def _figure_beside(effect: Effect, row: int) -> dict[str, Any]:
    """At the outer end of the interval, where no line crosses it."""
    x, anchor, gap = (effect.high, "left", 6) if effect.effect >= 0 else (effect.low, "right", -6)
    text = points(effect.effect, signed=True)
    return {"x": x, "y": row, "text": text, "xanchor": anchor, "xshift": gap, "showarrow": False}


def _title(comparison: Comparison, measure: MeasureName, language: str) -> str:
    words = labels(language)
    baseline = wrapped(comparison.options[0].name, 30, 1)
    name, target = words["measures"][measure], comparison.judging.target
    if target and measure not in ("volume", "reach"):
        name = f"{name} ({wrapped(target, 30, 1)})"
    return str(words["effect"].format(measure=name, baseline=baseline))


def _dots(effects: Sequence[Effect], rows: Sequence[float], index: int, name: str) -> go.Scatter:
    colour = option_colour(index)
    return go.Scatter(
        x=[effect.effect for effect in effects],
        y=list(rows),
        error_x={
            "array": [effect.high - effect.effect for effect in effects],
            "arrayminus": [effect.effect - effect.low for effect in effects],
            "color": colour,
            "thickness": 2.5,
            "width": 0,
        },
        customdata=[[effect.low, effect.high] for effect in effects],
        name=wrapped(name, 32, 1),
        mode="markers",
        marker={"color": colour, "size": 11},
        hovertemplate="%{x:+.2f} (%{customdata[0]:+.2f} … %{customdata[1]:+.2f})",
    )
