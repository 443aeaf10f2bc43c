"""The views beneath a comparison's verdict."""

from collections.abc import Callable
from pathlib import Path

import streamlit as st

from mirofish_core.analysis.bands import Curve, effect_band, level_band
from mirofish_core.analysis.comparison import Comparison, OptionResult
from mirofish_core.analysis.explaining import debate_in_words
from mirofish_core.analysis.measures import MEASURES
from mirofish_core.analysis.ranking import levels
from mirofish_core.analysis.saved import ComparisonFolder
from mirofish_core.analysis.sensitivity import tornado_sentences, trial_count
from mirofish_core.analysis.traces import BOTH, Trace, choice_curve, curve_label
from mirofish_core.charts.bands import bands_figure
from mirofish_core.charts.comparison import option_colour, segment_effects_figure
from mirofish_core.charts.layout import wrapped
from mirofish_core.charts.tornado import tornado_figure
from mirofish_core.jobs.job import Job
from mirofish_core.pipeline.comparison import ReplayRepeat, VaryAssumptions
from mirofish_core.pipeline.task import start_job
from mirofish_core.workspace.project import Project
from pages.widgets.chart import show_chart
from pages.widgets.compare.exports import show_exports
from pages.widgets.compare.texts import show_texts
from pages.widgets.context import go
from pages.widgets.jobs import job_button
from pages.widgets.text import plain, shown_errors

View = Callable[[Project, Comparison], None]
MOST_REACTIONS = 3


def _show_debate(project: Project, comparison: Comparison) -> None:
    for option in comparison.options:
        if lines := debate_in_words(option, comparison, MOST_REACTIONS):
            st.markdown("\n".join([f"**{plain(option.name)}**", *(f"- {plain(n)}" for n in lines)]))
    st.caption("Every quote is simulated.")


def _show_segments(project: Project, comparison: Comparison) -> None:
    show_chart(segment_effects_figure(comparison), key="segments")
    note = "Differences between segments are shrunk to the part that luck cannot account for."
    if comparison.judging.measure != comparison.judging.segment_measure:
        note += " Only opinion is known by segment, so this shows support."
    st.caption(note)


def _show_curves(project: Project, comparison: Comparison) -> None:
    traces = _traces(str(ComparisonFolder.of(project, comparison.id).folder))
    left, middle, right = st.columns(3, vertical_alignment="bottom")
    scopes = {"Everyone, on all platforms": Curve()}
    platforms = [platform for platform in traces[0][0].platforms if platform != BOTH]
    scopes |= {f"Everyone on {name.title()}": Curve(platform=name) for name in platforms}
    scopes |= {f"Segment: {name}": Curve(segment=name) for name in traces[0][0].segments}
    scope = scopes[middle.selectbox("Among", list(scopes))]
    first = traces[0][0]
    known = first.segments[scope.segment] if scope.segment else first.platforms[BOTH]
    names, judging = list(known), comparison.judging
    usual = choice_curve(judging.target) if judging.target else judging.measure
    name = left.selectbox("Curve", names, names.index(usual) if usual in names else 0, curve_label)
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
    title = (
        f"{wrapped(curve_label(name), 40, 1)} ({'change in points' if paired else 'out of 100'})"
    )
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
    if not folder.sensitivity_path.exists():
        if not folder.plan().is_playable:
            st.write(
                "An earlier engine made this comparison. Run it again to test its assumptions."
            )
            return
        st.write(
            "Starting opinions, openness, activity and the story's size are assumptions. Try each "
            f"at both ends of its range, in {trial_count(folder.plan()):,} more runs, to see "
            "whether any would change the answer."
        )
        job_button("Test the assumptions", project, VaryAssumptions(comparison_id=comparison.id))
        if Job(project).running:
            st.caption("Work is under way. Its progress is at the top of the page.")
        return
    chart = folder.tornado(comparison)
    st.markdown("\n\n".join(map(plain, tornado_sentences(comparison, chart))))
    if chart.swings:
        show_chart(tornado_figure(comparison, chart), key="tornado")
    if chart.swings and chart.unclear:
        st.caption(plain(f"No larger than luck, so not drawn: {'; '.join(chart.unclear)}."))


def _show_options(project: Project, comparison: Comparison) -> None:
    left, middle, right = st.columns([3, 3, 2], vertical_alignment="bottom")
    options = {option.name: option for option in comparison.options}
    name = left.selectbox("Option", list(options), list(options).index(comparison.verdict.leader))
    repeats = _repeat_labels(comparison, options[name])
    repeat = middle.selectbox("Repeat", list(repeats), format_func=repeats.__getitem__)
    if right.button("Replay as a full run", type="primary", disabled=Job(project).running):
        with shown_errors():
            ComparisonFolder.of(project, comparison.id).plan().check_playable()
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
    if comparison.is_open:
        return {repeat: f"Repeat {repeat}" for repeat in range(1, comparison.repeats + 1)}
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


def views_of(comparison: Comparison) -> dict[str, View]:
    """Those that have something to show. Where the judge cannot tell, its scores come first."""
    options, has_sides = comparison.options, not comparison.is_open
    debated = any(o.direct or o.reactions or o.objection for o in options)
    views: list[tuple[str, View, bool]] = [
        ("What the debate added", _show_debate, debated),
        ("How the texts were judged", show_texts, any(o.judgements for o in options)),
        ("By segment", _show_segments, has_sides and len(options) > 1),
        ("Over time", _show_curves, has_sides),
        ("What would change the answer", _show_tornado, has_sides),
        ("Read a repeat", _show_options, True),
        ("Figures and export", show_exports, True),
    ]
    if comparison.verdict.kind == "indistinct":
        views.insert(0, views.pop(1))
    return {name: view for name, view, wanted in views if wanted}
