"""Curves with the bands that their repeats give."""

from collections.abc import Sequence

import plotly.graph_objects as go

from mirofish_core.analysis.bands import Band
from mirofish_core.charts.layout import axis, faded, figure, time_axis, wrapped, zero_axis


def bands_figure(
    bands: Sequence[tuple[str, str, Band]], title: str, *, differences: bool = False
) -> go.Figure:
    """`bands` are (name, colour, band). A click in the legend hides a line with its band."""
    areas, lines = [], []
    for index, (name, colour, band) in enumerate(bands):
        shared = {"legendgroup": str(index), "mode": "lines"}
        areas.append(
            go.Scatter(
                x=[*band.hours, *band.hours[::-1]],
                y=[*band.high, *band.low[::-1]],
                fill="toself",
                fillcolor=faded(colour, 0.2 if differences else 0.25 / len(bands)),
                line={"width": 0},
                hoverinfo="skip",
                showlegend=False,
                **shared,
            )
        )
        lines.append(
            go.Scatter(
                x=band.hours,
                y=band.middle.tolist(),
                customdata=list(zip(band.low, band.high, strict=True)),
                name=wrapped(name, 32, 1),
                line={"color": colour, "width": 2.5},
                hovertemplate="%{y:.2f} (%{customdata[0]:.2f} to %{customdata[1]:.2f})",
                **shared,
            )
        )
    return figure(
        [*areas, *lines],
        height=380,
        xaxis=time_axis(max(band.hours[-1] for _, _, band in bands)),
        yaxis=zero_axis(title) if differences else axis(title),
        hovermode="x unified",
        showlegend=True,
    )
