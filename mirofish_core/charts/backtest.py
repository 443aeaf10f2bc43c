"""What a judge predicted, against what really happened."""

from collections.abc import Sequence
from statistics import fmean

import numpy as np
import plotly.graph_objects as go

from mirofish_core.audience.backtest.schema import Backtest, BacktestRow
from mirofish_core.charts.layout import GREY, axis, faded, figure, wrapped
from mirofish_core.charts.palette import CATEGORY_COLOURS

COLOUR = CATEGORY_COLOURS[0]
PAIRS_TO_A_POINT, MOST_POINTS = 10, 10
MOST_WITH_INTERVALS = 60
TITLES = {
    "messages": ("Predicted effect, in points", "Real effect"),
    "rating": ("Predicted support, from 0 to 100", "Real support"),
    "share": ("Predicted % in favour", "Real % in favour"),
    "pairs": ("Predicted chance that a wins, in %", "% of such pairs that a won"),
}


def backtest_figure(result: Backtest) -> go.Figure:
    """A perfect judge lies on the diagonal, and one that knows nothing on the level line."""
    rows = [row for row in result.rows if row.real is not None and row.predicted is not None]
    points = _pairs(rows) if result.kind == "pairs" else _points(rows)
    ends = [min(*points.x, *points.y), max(*points.x, *points.y)]
    level = 50 if result.kind == "pairs" else fmean(points.y)
    lines = [
        go.Scatter(x=ends, y=y, name=name, mode="lines", line={"color": GREY, "dash": dash})
        for y, name, dash in ((ends, "Perfect", "solid"), ([level] * 2, "Trivial guess", "dot"))
    ]
    across, up = TITLES[result.kind]
    return figure([*lines, points], 420, xaxis=axis(across), yaxis=axis(up))


def _points(rows: Sequence[BacktestRow]) -> go.Scatter:
    predicted, low, high = np.array([(r.predicted, r.low, r.high) for r in rows], float).T
    return go.Scatter(
        x=predicted,
        y=[row.real for row in rows],
        error_x={"array": high - predicted, "arrayminus": predicted - low, "width": 0}
        | {"color": faded(COLOUR, 0.25), "visible": len(rows) <= MOST_WITH_INTERVALS},
        text=[wrapped(row.text or f"{row.group}: {row.proposition}", 50, 3) for row in rows],
        name="Rows",
        mode="markers",
        marker={"color": COLOUR},
        hovertemplate="%{text}<br>Predicted %{x:.1f}, real %{y:.1f}<extra></extra>",
    )


def _pairs(rows: Sequence[BacktestRow]) -> go.Scatter:
    """One pair is only won or lost, so pairs with a like chance are pooled."""
    ordered = np.array(
        sorted(((r.predicted, r.real) for r in rows), key=lambda p: p[0] or 0), float
    )
    count = min(MOST_POINTS, max(2, len(rows) // PAIRS_TO_A_POINT))
    pools = np.array_split(100 * ordered, count)
    return go.Scatter(
        x=[pool[:, 0].mean() for pool in pools],
        y=[pool[:, 1].mean() for pool in pools],
        customdata=[len(pool) for pool in pools],
        name="Pairs with a like chance",
        mode="markers",
        marker={"color": COLOUR, "size": 11},
        hovertemplate="%{customdata} pairs: predicted %{x:.0f}%, won %{y:.0f}%<extra></extra>",
    )
