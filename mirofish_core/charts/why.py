"""Pictures of why a run went as it did."""

from collections.abc import Sequence

import numpy as np
import plotly.graph_objects as go
from numpy.typing import NDArray

from mirofish_core.analysis.cascades import depths
from mirofish_core.analysis.metrics import side_favoured
from mirofish_core.analysis.why import Cascade, Mover
from mirofish_core.charts.curves import position_colours, position_labels
from mirofish_core.charts.layout import (
    GREY,
    axis,
    faded,
    figure,
    labels,
    row_axis,
    time_axis,
    wrapped,
    zero_axis,
)
from mirofish_core.charts.palette import PLATFORM_COLOURS
from mirofish_core.documents.clipping import clipped
from mirofish_core.simulation.positions import UNDECIDED
from mirofish_core.simulation.schema import Curves, Switch
from mirofish_core.world.schema import World

MOST_SWITCHES = 10
NO_SIDE = "Takes no side"


def switches_figure(world: World, switches: Sequence[Switch], language: str = "en") -> go.Figure:
    """A bar for each of the largest flows, in the colour of the position that it went to."""
    names, colours = position_labels(world, language), position_colours(world)
    shown = switches[:MOST_SWITCHES]
    bars = go.Bar(
        x=[100 * switch.share for switch in shown],
        y=list(range(len(shown))),
        orientation="h",
        marker={"color": [colours[switch.after] for switch in shown]},
        hovertemplate="%{x:.1f}%<extra></extra>",
    )
    flows = [f"{clipped(names[s.before], 25)} → {clipped(names[s.after], 25)}" for s in shown]
    xaxis = axis(labels(language)["switched"], rangemode="tozero")
    return figure([bars], height=70 + 36 * len(shown), xaxis=xaxis, yaxis=row_axis(flows))


def movers_figure(world: World, people: Sequence[Mover]) -> go.Figure:
    """In a choice, a bar has the colour of the option that the person moved most."""
    colours, legend = position_colours(world), position_labels(world)
    rows: dict[str, list[int]] = {}
    for row, person in enumerate(people):
        rows.setdefault(person.option or side_favoured(person.shift), []).append(row)
    bars = [
        go.Bar(
            x=[people[row].shift for row in own],
            y=own,
            width=0.8,  # Plotly would widen each option's bars to the gap between its own rows.
            name=wrapped(legend.get(position, position), 32, 1),
            orientation="h",
            marker={"color": colours.get(position, GREY)},
            customdata=[[people[row].posts, people[row].views] for row in own],
            hovertemplate="%{x:+.2f}, from %{customdata[0]:,} posts seen %{customdata[1]:,} times"
            "<extra></extra>",
        )
        for position, own in rows.items()
    ]
    return figure(
        bars,
        height=70 + 36 * len(people) + 30 * world.is_choice,
        xaxis=zero_axis("Shift (points)"),
        yaxis=row_axis([person.name for person in people]),
        barmode="overlay",
        showlegend=world.is_choice,
    )


def polarisation_figure(curves: Curves) -> go.Figure:
    lines = [
        go.Scatter(
            x=[end.minute / 60 for end in rounds],
            y=[100 * end.polarisation for end in rounds],
            name=platform.title(),
            mode="lines",
            line={"color": PLATFORM_COLOURS.get(platform, GREY), "width": 2.5},
            hovertemplate="%{y:.1f}",
        )
        for platform, rounds in curves.items()
    ]
    last = max(end.minute for rounds in curves.values() for end in rounds) / 60
    yaxis = axis("Polarisation (0 to 100)", rangemode="tozero")
    return figure(lines, 280, xaxis=time_axis(last), yaxis=yaxis, hovermode="x unified")


def cascade_figure(world: World, cascade: Cascade) -> go.Figure:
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
    colours = position_colours(world)
    positions = [UNDECIDED] * len(parents) if world.is_open else cascade.positions
    for position, label in position_labels(world).items():
        nodes = [node for node, held in enumerate(positions) if held == position]
        traces.append(
            go.Scatter(
                x=x[nodes].tolist(),
                y=y[nodes].tolist(),
                name=wrapped(label if position != UNDECIDED else NO_SIDE, 32, 1),
                mode="markers",
                marker={"color": colours[position], "size": sizes[nodes].tolist(), "opacity": 1},
                customdata=[cascade.minutes[node] for node in nodes],
                hovertemplate="%{customdata:,} simulated minutes after the first post"
                "<extra></extra>",
            ).update(marker_line_width=0)
        )
    hidden = {"visible": False, "fixedrange": True}
    return figure(
        traces, 460, xaxis=hidden, yaxis=hidden | {"scaleanchor": "x"}, showlegend=not world.is_open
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
