"""Where each person in a room stood before it and after."""

import pandas as pd
import plotly.graph_objects as go

from mirofish_core.charts.palette import SIDE_COLOURS, SIDE_LABELS
from mirofish_core.documents.escaping import as_chart_label
from mirofish_core.world.schema import side_of


def stances_figure(stances: pd.DataFrame) -> go.Figure:
    """`stances` has a row for each person: name, before and after."""
    figure = go.Figure()
    names = [as_chart_label(name) for name in stances["name"]]
    for column, label, symbol in (
        ("before", "Before", "circle-open"),
        ("after", "After", "circle"),
    ):
        colours = [SIDE_COLOURS[side_of(stance)] for stance in stances[column]]
        size = 14 if column == "before" else 9
        figure.add_scatter(
            x=stances[column],
            y=names,
            name=label,
            mode="markers",
            marker={"symbol": symbol, "size": size, "color": colours},
            hovertemplate="%{x:+.2f}",
        )
    return figure.update_layout(
        height=110 + 28 * len(names),
        margin={"l": 0, "r": 10, "t": 30, "b": 0},
        legend={"orientation": "h", "y": 1, "yanchor": "bottom"},
        xaxis={"range": [-1.15, 1.15], "tickvals": [1, 0, -1], "ticktext": [*SIDE_LABELS.values()]},
        yaxis={"autorange": "reversed", "type": "category"},
    )
