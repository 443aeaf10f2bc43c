"""What every chart shares. Backgrounds are clear and greys mid-tone, for light and dark alike."""

import textwrap
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import plotly.graph_objects as go

from mirofish_core.charts.palette import CATEGORY_COLOURS
from mirofish_core.documents.escaping import as_chart_label
from mirofish_core.documents.phrases import load_phrases

CLEAR = "rgba(0,0,0,0)"
GRID = "rgba(128,128,128,0.18)"
GREY = "#8A8A8A"
HOUR_STEPS = (1, 2, 3, 6, 12, 24, 48, 168, 720)
MOST_TICKS = 12


def labels(language: str) -> dict[str, Any]:
    return load_phrases(Path(__file__).parent / "phrases", language)


def category_colour(index: int) -> str:
    return CATEGORY_COLOURS[index % len(CATEGORY_COLOURS)]


def faded(colour: str, opacity: float) -> str:
    red, green, blue = bytes.fromhex(colour.removeprefix("#"))
    return f"rgba({red},{green},{blue},{opacity})"


def wrapped(text: str, width: int = 28, lines: int = 2) -> str:
    """Somebody's text as a label of a few short lines."""
    parts = textwrap.wrap(text, width, max_lines=lines, placeholder="…")
    return "<br>".join(map(as_chart_label, parts))


def axis(title: str = "", **settings: Any) -> dict[str, Any]:
    usual = {"gridcolor": GRID, "zeroline": False, "automargin": True, "fixedrange": True}
    return {"title": {"text": title, "standoff": 8}} | usual | settings


def zero_axis(title: str, **settings: Any) -> dict[str, Any]:
    """An axis of differences, on which zero is always marked and in view."""
    marked = {"zeroline": True, "zerolinecolor": GREY, "zerolinewidth": 1.5, "rangemode": "tozero"}
    return axis(title, **marked | settings)


def row_axis(names: Sequence[str]) -> dict[str, Any]:
    """Row i, from the top, is `names[i]`: positions keep names that look alike apart."""
    return axis(
        tickvals=list(range(len(names))),
        ticktext=[wrapped(name) for name in names],
        range=[len(names) - 0.5, -0.5],
        showgrid=False,
    )


def time_axis(last_hour: float, language: str = "en") -> dict[str, Any]:
    step = next((step for step in HOUR_STEPS if last_hour <= step * MOST_TICKS), None)
    words = labels(language)
    return axis(
        words["time"],
        range=[0, last_hour or 1],
        dtick=step,
        showgrid=False,
        unifiedhovertitle={"text": words["hour"] + " %{x:.4~g}"},
    )


def figure(traces: Sequence[Any], height: int = 340, **layout: Any) -> go.Figure:
    usual = {
        "template": "none",
        "height": height,
        "margin": {"l": 8, "r": 16, "t": 8, "b": 8},
        "paper_bgcolor": CLEAR,
        "plot_bgcolor": CLEAR,
        "legend": {"orientation": "h", "x": 0, "y": 1.02, "yanchor": "bottom"},
        "uirevision": "kept",  # Curves hidden through the legend stay hidden as a run grows.
    }
    return go.Figure(list(traces), usual | layout)
