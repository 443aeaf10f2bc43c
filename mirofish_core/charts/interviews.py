"""One agent's opinion over simulated time, and a survey's result."""

from collections.abc import Sequence

import plotly.graph_objects as go

from mirofish_core.charts.curves import position_colours
from mirofish_core.charts.layout import GREY, axis, faded, figure, row_axis
from mirofish_core.charts.palette import (
    CATEGORY_COLOURS,
    PLATFORM_COLOURS,
    SIDE_COLOURS,
    SIDE_LABELS,
)
from mirofish_core.documents.escaping import as_chart_label
from mirofish_core.interview.recall import Recall
from mirofish_core.interview.schema import Survey
from mirofish_core.workspace.wording import hour_at
from mirofish_core.world.schema import SIDE_THRESHOLD, Side, World

EDGE = 1.05
BANDS: dict[Side, tuple[float, float]] = {
    "support": (SIDE_THRESHOLD, EDGE),
    "neutral": (-SIDE_THRESHOLD, SIDE_THRESHOLD),
    "oppose": (-EDGE, -SIDE_THRESHOLD),
}


def agent_opinion_figure(recalls: Sequence[Recall]) -> go.Figure:
    """A line for each platform, or in a choice for each option, up to the moment of asking."""
    world = recalls[0].world
    colours = position_colours(world) if world.is_choice else PLATFORM_COLOURS
    lines = [
        go.Scatter(
            x=[0, *(change.minute / 60 for change in one.changes), one.minute / 60],
            y=[
                standpoint.views[place]
                for standpoint in (one.start, *(c.standpoint for c in one.changes), one.standpoint)
            ],
            name=as_chart_label(option) if world.is_choice else one.platform.title(),
            showlegend=not (world.is_choice and turn),
            mode="lines" if one.minute else "markers",
            line={
                "color": colours.get(option if world.is_choice else one.platform),
                "shape": "hv",
                "width": 2 if turn else 4,  # Both show where they coincide.
            },
            hovertemplate=f"%{{y:+.2f}} on {one.platform.title()}",
        )
        for turn, one in enumerate(recalls)
        for place, option in enumerate(world.options)
    ]
    bands = [
        {"type": "rect", "xref": "paper", "x0": 0, "x1": 1, "y0": low, "y1": high, "layer": "below"}
        | {"fillcolor": faded(SIDE_COLOURS[side], 0.12), "line": {"width": 0}}
        for side, (low, high) in BANDS.items()
    ]
    sides = axis(
        range=[-EDGE, EDGE],
        tickvals=[(low + high) / 2 for low, high in BANDS.values()],
        ticktext=[SIDE_LABELS[side] for side in BANDS],
        showgrid=False,
    )
    hours = axis("Simulated hour", range=[0, recalls[0].minute / 60 or 1], showgrid=False)
    layout = {"shapes": bands, "hovermode": "x unified", "showlegend": True}
    return figure(lines, 200, xaxis=hours, yaxis=sides, **layout)


def survey_figure(survey: Survey, world: World) -> go.Figure:
    """Each choice before and after, with its margin, among everyone."""
    tallies = [tally for tally in survey.tallies if tally.segment is None]
    options = position_colours(world) if world.is_choice else {}
    # Beside the options, any other answer is grey, as the undecided are everywhere.
    by_option = [options.get(tally.choice, GREY) for tally in tallies]
    after = by_option if set(by_option) != {GREY} else [CATEGORY_COLOURS[0]] * len(tallies)
    waves = {
        "before": ("At the start", [faded(colour, 0.4) for colour in after]),
        "after": (f"At simulated hour {hour_at(survey.minute)}", after),
    }
    bars = [
        go.Bar(
            y=list(range(len(tallies))),
            x=[100 * getattr(tally, wave) for tally in tallies],
            error_x={"array": [100 * getattr(t, f"{wave}_margin") for t in tallies], "color": GREY},
            name=name,
            orientation="h",
            marker={"color": colour},
            hovertemplate="%{x:.0f}% ±%{error_x.array:.0f}<extra></extra>",
        )
        for wave, (name, colour) in waves.items()
    ]
    shares = axis("% of simulated people", rangemode="nonnegative")
    rows = row_axis([tally.choice for tally in tallies])
    return figure(bars, 100 + 44 * len(tallies), xaxis=shares, yaxis=rows, barmode="group")
