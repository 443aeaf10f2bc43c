"""One run over simulated time. `hours` fixes the time axis, so that a live chart grows into it."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, Literal

import plotly.graph_objects as go

from mirofish_core.analysis.metrics import standings
from mirofish_core.charts.layout import (
    GREY,
    axis,
    category_colour,
    figure,
    labels,
    time_axis,
    wrapped,
    zero_axis,
)
from mirofish_core.charts.palette import ACT_COLOURS, OPTION_COLOURS, SIDE_COLOURS
from mirofish_core.simulation.positions import UNDECIDED, positions
from mirofish_core.simulation.schema import Action, RoundEnd
from mirofish_core.world.schema import SIDES, World

ACT_KINDS = {
    "posts": (Action.CREATE_POST,),
    "replies": (Action.CREATE_COMMENT,),
    "shares": (Action.REPOST, Action.QUOTE_POST),
    "votes": (Action.LIKE_POST, Action.DISLIKE_POST, Action.LIKE_COMMENT, Action.DISLIKE_COMMENT),
    "other": (Action.FOLLOW, Action.MUTE, Action.SEARCH_POSTS, Action.SEARCH_USER, Action.TREND),
}
DASHES = ("solid", "dash", "dot")
MARK_ROWS, MARK_HEIGHT = 3, 0.09
NARROWEST_SPAN = 10  # Points. On a tighter axis, noise would look like a landslide.


def position_colours(world: World) -> dict[str, str]:
    """One colour for each side or option, the same in every chart and on every page."""
    return _colours(positions(world))


def position_labels(world: World, language: str = "en") -> dict[str, str]:
    return _labels(positions(world), language)


def opinion_figure(
    rounds: Sequence[RoundEnd],
    *,
    of: Literal["opinion", "voice"] = "opinion",
    marks: Sequence[tuple[float, str]] = (),
    hours: float | None = None,
    language: str = "en",
    as_change: bool = False,
) -> go.Figure:
    """What everyone thinks or, with `of="voice"`, what is posted. `marks` are (hour, label).

    `as_change` starts every line at 0, for a world whose starting opinion is only a guess.
    """
    counted = [end for end in rounds if any(getattr(end, of).by_position().values())]
    names = list(rounds[0].opinion.by_position()) if rounds else list(SIDES)
    shares = {
        name: _from_start(
            [100 * getattr(end, of).by_position()[name] for end in counted], as_change
        )
        for name in names
    }
    colours, legend = _colours(names), _labels(names, language)
    lines = [
        go.Scatter(
            x=_hours(counted),
            y=values,
            name=wrapped(legend[name], 32, 1),
            mode="lines",
            line={"color": colours[name], "width": 2.5, "dash": DASHES[2 * (name == UNDECIDED)]},
            hovertemplate="%{y:+.1f}" if as_change else "%{y:.1f}%",
        )
        for name, values in shares.items()
    ]
    title = labels(language)["change" if as_change else "public" if of == "opinion" else "posted"]
    span = _span([value for values in shares.values() for value in values], as_change)
    span[1] += (span[1] - span[0]) * MARK_HEIGHT * min(len(marks), MARK_ROWS)
    yaxis = (zero_axis if as_change else axis)(title, range=span)
    return _over_time(lines, rounds, hours, language, yaxis).update_layout(_marks(marks))


def activity_figure(
    rounds: Sequence[RoundEnd], *, hours: float | None = None, language: str = "en"
) -> go.Figure:
    words = labels(language)
    spans = [((a.minute + b.minute) / 120, (b.minute - a.minute) / 60) for a, b in pairwise(rounds)]
    bars = []
    for (kind, actions), colour in zip(ACT_KINDS.items(), ACT_COLOURS, strict=True):
        counts = [sum(end.actions.get(action, 0) for action in actions) for end in rounds[1:]]
        if any(counts):
            bars.append(
                go.Bar(
                    x=[middle for middle, _ in spans],
                    y=[count / length for count, (_, length) in zip(counts, spans, strict=True)],
                    name=words["acts"][kind],
                    marker={"color": colour, "line": {"width": 0}},
                    hovertemplate="%{y:,.0f}",
                )
            )
    chart = _over_time(bars, rounds, hours, language, axis(words["activity"], rangemode="tozero"))
    return chart.update_layout(barmode="stack", bargap=0.1, legend_traceorder="normal")


def segments_figure(
    rounds: Sequence[RoundEnd],
    *,
    hours: float | None = None,
    language: str = "en",
    option: str = "",
    as_change: bool = False,
) -> go.Figure:
    """Support minus opposition in each segment or, in a choice, the share of `option`.

    With no `option`, that is the one that ends ahead.
    """
    words, last = labels(language), standings(rounds[-1].opinion) if rounds else {"": 0}
    option = option or max(sorted(last), key=last.__getitem__)
    lines = [
        go.Scatter(
            x=_hours(rounds),
            y=_from_start([standings(end.segments[name])[option] for end in rounds], as_change),
            name=wrapped(name, 32, 1),
            mode="lines",
            line={"color": category_colour(index), "width": 2.5, "dash": DASHES[index // 10]},
            hovertemplate="%{y:+.1f}" if as_change or not option else "%{y:.1f}%",
        )
        for index, name in enumerate(rounds[0].segments if rounds else ())
    ]
    measure = [wrapped(option, 32, 1), words["public"]] if option else [words["net"]]
    title = "<br>".join([measure[0], words["change"]] if as_change else measure)
    return _over_time(lines, rounds, hours, language, zero_axis(title))


def _colours(names: Sequence[str]) -> dict[str, str]:
    if tuple(names) == SIDES:
        return dict(zip(names, SIDE_COLOURS.values(), strict=True))
    options = dict(zip(names, OPTION_COLOURS, strict=False))
    return options | {UNDECIDED: SIDE_COLOURS["neutral"]}


def _labels(names: Sequence[str], language: str) -> dict[str, str]:
    sides = labels(language)["sides"]
    is_choice = tuple(names) != SIDES
    return {name: name if is_choice and name != UNDECIDED else sides[name] for name in names}


def _from_start(values: list[float], as_change: bool) -> list[float]:
    return [value - values[0] for value in values] if as_change else values


def _hours(rounds: Sequence[RoundEnd]) -> list[float]:
    return [end.minute / 60 for end in rounds]


def _span(values: Sequence[float], signed: bool) -> list[float]:
    low, high = min(values, default=0), max(values, default=100)
    room = max(2, (NARROWEST_SPAN - (high - low)) / 2)
    return [low - room if signed else max(low - room, -1), min(high + room, 101)]


def _over_time(
    traces: Sequence[Any],
    rounds: Sequence[RoundEnd],
    hours: float | None,
    language: str,
    yaxis: dict[str, Any],
) -> go.Figure:
    xaxis = time_axis(hours or max(_hours(rounds), default=0), language)
    return figure(traces, xaxis=xaxis, yaxis=yaxis, hovermode="x unified", showlegend=True)


def _marks(marks: Sequence[tuple[float, str]]) -> dict[str, Any]:
    line = {"color": GREY, "width": 1, "dash": "dash"}
    return {
        "shapes": [
            {
                "type": "line",
                "x0": hour,
                "x1": hour,
                "yref": "paper",
                "y0": 0,
                "y1": 1,
                "line": line,
            }
            for hour, _ in marks
        ],
        "annotations": [
            {
                "x": hour,
                "yref": "paper",
                "y": 1 - MARK_HEIGHT * (index % MARK_ROWS),
                "yanchor": "top",
                "text": wrapped(label, 24, 1),
                "xanchor": "left",
                "showarrow": False,
                "font": {"size": 11, "color": GREY},
            }
            for index, (hour, label) in enumerate(marks)
        ],
    }
