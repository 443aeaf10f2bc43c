"""A finished comparison: the verdict first, then the evidence."""

import streamlit as st

from mirofish_core.analysis.comparison import Comparison
from mirofish_core.analysis.measures import MEASURES
from mirofish_core.analysis.ranking import judged_again
from mirofish_core.analysis.saved import ComparisonFolder
from mirofish_core.analysis.verdict import limits, verdict_sentences, verdict_title
from mirofish_core.charts.comparison import effects_figure
from mirofish_core.workspace.files import revision, write_model
from mirofish_core.workspace.project import Project
from pages.widgets.chart import show_chart
from pages.widgets.compare.details import DETAILS
from pages.widgets.compare.judging import pick_judging
from pages.widgets.text import plain, shown_errors


def show_result(project: Project, saved: Comparison) -> None:
    folder = ComparisonFolder.of(project, saved.id)
    verdict, chart, controls = st.container(), st.container(), st.container()
    with controls:
        comparison = judged_again(saved, pick_judging(saved.id, saved.judging))
        if comparison.judging != saved.judging:
            st.button(
                "Judge it this way in the report too",
                on_click=_keep,
                args=(folder, comparison, revision(folder.result_path)),
            )
    with verdict:
        _show_verdict(comparison)
    with chart:
        _show_effects(comparison)
    views = list(DETAILS)[1:] if len(saved.options) == 1 else list(DETAILS)
    for tab, view in zip(
        st.tabs(views, key=f"{saved.id}_view", on_change="rerun"), views, strict=True
    ):
        if tab.open:
            with tab:
                DETAILS[view](project, comparison)


def _keep(folder: ComparisonFolder, comparison: Comparison, based_on: str) -> None:
    with shown_errors():
        write_model(folder.result_path, comparison, based_on=based_on)


def _show_verdict(comparison: Comparison) -> None:
    sentences = " ".join(map(plain, verdict_sentences(comparison)))
    text = f"### {plain(verdict_title(comparison))}\n{sentences}"
    if comparison.winner:
        st.success(text)
    else:
        st.info(text)
    for note in limits(comparison):
        st.caption(plain(note))


def _show_effects(comparison: Comparison) -> None:
    measure = MEASURES[comparison.judging.measure]
    about = f"Simulated reaction to **{plain(comparison.proposition)}**, not a forecast."
    about += f" {measure.label} is {measure.meaning}."
    if len(comparison.options) > 1:
        show_chart(effects_figure(comparison), key="effects")
        about += " The grey strip is too little to count."
    st.caption(about)
