"""The points that moved opinion, and who switched to what."""

import pandas as pd
import streamlit as st

from mirofish_core.analysis.why import LEAST_SHIFT, Why
from mirofish_core.charts.why import switches_figure
from mirofish_core.simulation.schema import Point
from mirofish_core.world.schema import World
from pages.widgets.chart import show_chart
from pages.widgets.simulation.cards import ORIGINS

EVERYONE = ""


def show_points(world: World, why: Why) -> None:
    if not why.points:
        st.info("Nothing that was said has moved anyone in this run.")
        return
    groups = [EVERYONE, *(segment.name for segment in world.crowd.segments if world.crowd.size)]
    group = st.selectbox("Among", groups, format_func=lambda name: name or "Everyone", width=320)
    shifts = [(p, p.by_segment.get(group, 0) if group else p.shift) for p in why.points]
    shifts = sorted((pair for pair in shifts if pair[1] or not group), key=lambda p: -abs(p[1]))
    whole = sum(abs(shift) for _, shift in shifts) or 1
    rows = [
        {
            "Point": point.text,
            "Moved people": _direction(point, shift),
            "Share of the pull": 100 * abs(shift) / whole,
            "Shift": shift,
            "Crowd's posts": "" if point.argument is None else f"{point.count:,}",
            "Origin": ORIGINS[point.origin],
        }
        for point, shift in shifts
    ]
    st.dataframe(
        pd.DataFrame(rows),
        hide_index=True,
        row_height=68,  # From four lines' height, a cell wraps its text.
        height=640 if len(rows) > 8 else "content",
        column_config={
            "Point": st.column_config.TextColumn(width="large"),
            "Share of the pull": st.column_config.ProgressColumn(format="%.0f%%", max_value=100),
            "Shift": st.column_config.NumberColumn(format="%+.2f"),
        },
    )
    counted = "Within a group, only the points that people repeat are counted."
    st.caption(
        "A shift is in mean opinion, in points of a scale from 0 (all firmly against) to 100 (all "
        f"firmly for). {counted if group else 'Everything said in the run is counted.'}"
    )


def show_switches(world: World, why: Why) -> None:
    if not why.switches:
        st.info("Nobody in the crowd has changed position in this run.")
        return
    st.markdown(f"**{sum(each.share for each in why.switches):.1%}** of the crowd switched.")
    show_chart(switches_figure(world, why.switches), key="why_switches")


def _direction(point: Point, shift: float) -> str:
    if abs(shift) < LEAST_SHIFT:
        return "Hardly at all" if shift else "Not at all"
    if point.option:
        return f"{'Towards' if shift > 0 else 'Away from'} {point.option}"
    return "Towards support" if shift > 0 else "Towards opposition"
