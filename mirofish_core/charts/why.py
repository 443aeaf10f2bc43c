"""Pictures of why a run went as it did."""

from collections.abc import Sequence

import numpy as np
import plotly.graph_objects as go
from numpy.typing import NDArray

from mirofish_core.analysis.cascades import depths
from mirofish_core.analysis.metrics import side_favoured
from mirofish_core.analysis.why import Cascade, Mover
from mirofish_core.charts.layout import GREY, axis, faded, figure, row_axis, time_axis, zero_axis
from mirofish_core.charts.palette import PLATFORM_COLOURS, SIDE_COLOURS, SIDE_LABELS
from mirofish_core.simulation.schema import Curves
from mirofish_core.world.schema import SIDES, side_of


def movers_figure(people: Sequence[Mover]) -> go.Figure:
    bars = go.Bar(
        x=[person.shift for person in people],
        y=list(range(len(people))),
        orientation="h",
        marker={"color": [SIDE_COLOURS[side_favoured(p.shift)] for p in people]},
        customdata=[[person.posts, person.views] for person in people],
        hovertemplate="%{x:+.2f}, from %{customdata[0]:,} posts seen %{customdata[1]:,} times"
        "<extra></extra>",
    )
    return figure(
        [bars],
        height=70 + 36 * len(people),
        xaxis=zero_axis("Shift in opinion"),
        yaxis=row_axis([person.name for person in people]),
    )


def polarisation_figure(curves: Curves) -> go.Figure:
    lines = [
        go.Scatter(
            x=[end.minute / 60 for end in rounds],
            y=[100 * end.polarisation for end in rounds],
            name=platform.title(),
            mode="lines",
            line={"color": PLATFORM_COLOURS[platform], "width": 2.5},
            hovertemplate="%{y:.1f}",
        )
        for platform, rounds in curves.items()
    ]
    last = max(end.minute for rounds in curves.values() for end in rounds) / 60
    yaxis = axis("Polarisation (0 to 100)")
    return figure(lines, 280, xaxis=time_axis(last), yaxis=yaxis, hovermode="x unified")


def cascade_figure(cascade: Cascade) -> go.Figure:
    """A tree with the first post at its centre, and one ring for each step away from it."""
    parents = np.array(cascade.parents, np.int64)
    depth = depths(parents)
    angle = 2 * np.pi * _places(parents)
    x, y = np.sqrt(depth) * np.cos(angle), np.sqrt(depth) * np.sin(angle)

    def edges(values: NDArray[np.float64]) -> list[float | None]:
        pairs = zip(values[1:].tolist(), values[parents[1:]].tolist(), strict=True)
        return [value for pair in pairs for value in (*pair, None)]

    line = {"color": faded(GREY, 0.45), "width": 0.7}
    traces = [
        go.Scatter(
            x=edges(x), y=edges(y), mode="lines", line=line, hoverinfo="skip", showlegend=False
        )
    ]
    sizes = np.where(depth == 0, 16, np.clip(80 / np.sqrt(len(parents)), 4, 10))
    for side in SIDES:
        nodes = [node for node, stance in enumerate(cascade.stances) if side_of(stance) == side]
        traces.append(
            go.Scatter(
                x=x[nodes].tolist(),
                y=y[nodes].tolist(),
                name=SIDE_LABELS[side],
                mode="markers",
                marker={"color": SIDE_COLOURS[side], "size": sizes[nodes].tolist(), "opacity": 1},
                customdata=[cascade.minutes[node] for node in nodes],
                hovertemplate="%{customdata:,} simulated minutes after the first post",
            ).update(marker_line_width=0)
        )
    hidden = {"visible": False, "fixedrange": True}
    return figure(
        traces, 460, xaxis=hidden, yaxis=hidden | {"scaleanchor": "x"}, showlegend=True
    ).update_layout(legend_itemsizing="constant")


def _places(parents: NDArray[np.int64]) -> NDArray[np.float64]:
    """Each node's place round the circle, from 0 to 1. A branch gets room for all its leaves."""
    leaves = np.zeros(len(parents))
    for node in range(len(parents) - 1, 0, -1):  # Parents come before their children.
        leaves[node] = max(leaves[node], 1)
        leaves[parents[node]] += leaves[node]
    start, taken = np.zeros(len(parents)), np.zeros(len(parents))
    for node, parent in enumerate(parents[1:], 1):
        start[node] = start[parent] + taken[parent]
        taken[parent] += leaves[node]
    return (start + leaves / 2) / max(leaves[0], 1)
