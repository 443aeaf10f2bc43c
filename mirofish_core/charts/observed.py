"""The observed hours, drawn before the simulated ones."""

import plotly.graph_objects as go

from mirofish_core.charts.curves import position_colours
from mirofish_core.charts.layout import GREY, faded, labels, time_axis, wrapped
from mirofish_core.world.schema import World

LEAST_READ = 5
FURTHEST_BACK = 3  # Times the run's length. Further back, the run would be a sliver of the chart.


def with_observed(chart: go.Figure, world: World, language: str = "en") -> go.Figure:
    """`chart` shows the simulated share of voice. Real posts are dots, on a shaded ground."""
    known = [p for p in (world.observed.periods if world.observed else []) if p.read >= LEAST_READ]
    periods = [p for p in known if -p.hour <= FURTHEST_BACK * world.clock.hours]
    if not periods:
        return chart
    words, start = labels(language), periods[0].hour - periods[0].hours
    for position, colour in position_colours(world).items():
        if position == "neutral":  # A post whose side could not be read is not an undecided one.
            continue
        chart.add_scatter(
            x=[period.hour - period.hours / 2 for period in periods],
            y=[100 * period.shares.get(position, 0) for period in periods],
            name=f"{wrapped(words['sides'].get(position, position), 24, 1)} ({words['observed']})",
            mode="markers",
            marker={"color": colour, "size": 8},
            showlegend=False,
            hovertemplate="%{y:.0f}%",
        )
    ground = {"y0": 0, "y1": 1, "yref": "paper", "fillcolor": faded(GREY, 0.12), "line_width": 0}
    chart.add_shape(type="rect", x0=start, x1=0, layer="below", **ground)
    note = {"yref": "paper", "y": 1, "yanchor": "top", "xanchor": "left", "showarrow": False}
    chart.add_annotation(x=start, text=words["observed"], font={"size": 11, "color": GREY}, **note)
    hours = time_axis(world.clock.hours - start, language)
    return chart.update_layout(
        xaxis=hours | {"range": [start, world.clock.hours], "title": words["observed_time"]},
        yaxis={"range": [-1, 101], "title": words["observed_share"]},
    )
