"""The views beneath a comparison's verdict."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pandas as pd
import streamlit as st

from mirofish_core.analysis.bands import Curve, effect_band, level_band
from mirofish_core.analysis.comparison import Comparison, OptionResult
from mirofish_core.analysis.measures import MEASURES
from mirofish_core.analysis.ranking import levels
from mirofish_core.analysis.saved import ComparisonFolder
from mirofish_core.analysis.sensitivity import tornado, tornado_sentences, trial_count
from mirofish_core.analysis.sheets import bands_table, effects_table, repeats_table, summary_table
from mirofish_core.analysis.traces import BOTH, CURVE_LABELS, Trace
from mirofish_core.charts.bands import bands_figure
from mirofish_core.charts.comparison import option_colour, segment_effects_figure
from mirofish_core.charts.tornado import tornado_figure
from mirofish_core.documents.sheets import to_csv
from mirofish_core.jobs.job import Job
from mirofish_core.pipeline.comparison import ReplayRepeat, VaryAssumptions
from mirofish_core.pipeline.task import start_job
from mirofish_core.workspace.project import Project
from mirofish_core.world.schema import PLATFORMS
from pages.widgets.chart import show_chart
from pages.widgets.context import go
from pages.widgets.jobs import job_button
from pages.widgets.text import plain, shown_errors


def _show_segments(project: Project, comparison: Comparison) -> None:
    show_chart(segment_effects_figure(comparison), key="segments")
    if comparison.judging.measure != comparison.judging.segment_measure:
        st.caption("Only opinion is known by segment, so this shows support.")


def _show_curves(project: Project, comparison: Comparison) -> None:
    traces = _traces(str(ComparisonFolder.of(project, comparison.id).folder))
    left, middle, right = st.columns(3, vertical_alignment="bottom")
    scopes = {"Everyone, both platforms": Curve()}
    scopes |= {
        f"Everyone on {platform.title()}": Curve(platform=platform) for platform in PLATFORMS
    }
    scopes |= {f"Segment: {name}": Curve(segment=name) for name in traces[0][0].segments}
    scope = scopes[middle.selectbox("Among", list(scopes))]
    first = traces[0][0]
    known = first.segments[scope.segment] if scope.segment else first.platforms[BOTH]
    names = [name for name in CURVE_LABELS if name in known]
    measure = comparison.judging.measure
    name = left.selectbox(
        "Curve", names, names.index(measure) if measure in names else 0, CURVE_LABELS.__getitem__
    )
    curve, baseline = Curve(name, scope.platform, scope.segment), comparison.options[0].name
    paired = len(traces) > 1 and right.toggle(f"As change from “{plain(baseline)}”", value=True)
    bands = [
        (
            option.name,
            option_colour(index),
            effect_band(own, traces[0], curve) if paired else level_band(own, curve),
        )
        for index, (option, own) in enumerate(zip(comparison.options, traces, strict=True))
        if index or not paired
    ]
    title = f"{CURVE_LABELS[name]} ({'change in points' if paired else 'out of 100'})"
    show_chart(bands_figure(bands, title, differences=paired), key="bands")
    st.caption(
        "Each band is the 95% interval of the change."
        if paired
        else "Each band holds 9 repeats in 10. Most of its width is what is not known about the "
        "public, which is the same for every option."
    )


@st.cache_resource(max_entries=4, show_spinner="Reading the repeats…")
def _traces(path: str) -> list[list[Trace]]:
    folder = ComparisonFolder(Path(path))
    return folder.traces(folder.plan())


def _show_tornado(project: Project, comparison: Comparison) -> None:
    folder = ComparisonFolder.of(project, comparison.id)
    if (sensitivity := folder.sensitivity()) is None:
        st.write(
            "Starting opinions, openness and activity are assumptions. Try each at both ends of "
            f"its range, in {trial_count(folder.plan()):,} more runs, to see whether any would "
            "change the answer."
        )
        job_button("Test the assumptions", project, VaryAssumptions(comparison_id=comparison.id))
        if Job(project).running:
            st.caption("Work is under way. Its progress is at the top of the page.")
        return
    chart = tornado(comparison, sensitivity)
    st.markdown("\n\n".join(map(plain, tornado_sentences(comparison, chart))))
    if chart.swings:
        show_chart(tornado_figure(comparison, chart), key="tornado")


def _show_options(project: Project, comparison: Comparison) -> None:
    left, middle, right = st.columns([3, 3, 2], vertical_alignment="bottom")
    options = {option.name: option for option in comparison.options}
    name = left.selectbox("Option", list(options), list(options).index(comparison.verdict.leader))
    repeats = _repeat_labels(comparison, options[name])
    repeat = middle.selectbox("Repeat", list(repeats), format_func=repeats.__getitem__)
    if right.button("Replay as a full run", type="primary", disabled=Job(project).running):
        with shown_errors():
            run = project.new_run()
            task = ReplayRepeat(
                run_id=run.id, comparison_id=comparison.id, option=name, repeat=repeat
            )
            start_job(project, task)
            go("simulation", project, run)
    st.caption("A replay gives the same figures, with a feed to read and people to interview.")
    for option in comparison.options:
        changes = option.changes or ["Nothing is added or changed."]
        st.markdown("\n".join([f"**{plain(option.name)}**", *(f"- {plain(c)}" for c in changes)]))


def _repeat_labels(comparison: Comparison, option: OptionResult) -> dict[int, str]:
    """The typical, best and worst repeats first."""
    values, unit = (
        levels(option, comparison.judging),
        MEASURES[comparison.judging.measure].level_unit,
    )
    ranked = (comparison.judging.sign * values).argsort(kind="stable").tolist()
    notable = {ranked[len(ranked) // 2]: "typical", ranked[-1]: "best", ranked[0]: "worst"}
    return {
        index + 1: f"Repeat {index + 1}: {values[index]:.1f}{unit}"
        + (f" ({notable[index]})" if index in notable else "")
        for index in (*notable, *range(len(values)))
    }


def _show_files(project: Project, comparison: Comparison) -> None:
    folder = ComparisonFolder.of(project, comparison.id)
    tables: dict[str, tuple[str, Callable[[], pd.DataFrame]]] = {
        "effects": ("Effects, overall and by segment", partial(effects_table, comparison)),
        "repeats": ("Every repeat", partial(repeats_table, comparison)),
        "bands": (
            "Curves with bands",
            lambda: bands_table(comparison, folder.traces(folder.plan())),
        ),
    }
    st.dataframe(summary_table(comparison), hide_index=True)
    with st.container(horizontal=True):
        for name, (label, table) in tables.items():
            st.download_button(
                f"{label} (CSV)",
                partial(_csv, table),
                f"simulated-comparison-{name}.csv",
                "text/csv",
                icon=":material/download:",
            )
    with st.popover("Delete this comparison", disabled=Job(project).running):
        st.write("Runs replayed from it are kept. This cannot be undone.")
        if st.button("Delete it", type="primary"):
            folder.delete()
            st.query_params.pop("comparison", None)
            st.rerun()


def _csv(table: Callable[[], pd.DataFrame]) -> bytes:
    return to_csv(table())


# A baseline alone has no effects, and so lacks the first.
DETAILS: dict[str, Callable[[Project, Comparison], None]] = {
    "By segment": _show_segments,
    "Over time": _show_curves,
    "What would change the answer": _show_tornado,
    "Read a repeat": _show_options,
    "Figures and export": _show_files,
}
