"""A finished comparison: the verdict first, then the evidence."""

import streamlit as st

from mirofish_core.analysis.comparison import Comparison
from mirofish_core.analysis.ranking import judged_again
from mirofish_core.analysis.saved import ComparisonFolder
from mirofish_core.analysis.sheets import counts_table
from mirofish_core.analysis.verdict import limits, verdict_sentences, verdict_title
from mirofish_core.charts.comparison import effects_figure
from mirofish_core.workspace.files import revision, write_model
from mirofish_core.workspace.project import Project
from pages.widgets.chart import show_chart
from pages.widgets.compare.details import views_of
from pages.widgets.compare.judging import pick_judging
from pages.widgets.context import run_names
from pages.widgets.text import plain, shown_errors


def show_result(project: Project, saved: Comparison) -> None:
    folder = ComparisonFolder.of(project, saved.id)
    verdict, chart, controls = st.container(), st.container(), st.container()
    comparison = saved
    if not saved.is_open:
        with controls:
            comparison = judged_again(saved, pick_judging(saved.id, saved.judging, saved.choices))
            if comparison.judging != saved.judging:
                st.button(
                    "Judge it this way in the report too",
                    on_click=_keep,
                    args=(folder, comparison, revision(folder.result_path)),
                )
    with verdict:
        _show_verdict(comparison)
    with chart:
        _show_figures(project, comparison)
    views = views_of(saved)
    tabs = st.tabs(list(views), key=f"{saved.id}_view", on_change="rerun")
    for tab, view in zip(tabs, views.values(), strict=True):
        if tab.open:
            with tab:
                view(project, comparison)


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
    if notes := limits(comparison):
        (st.caption if comparison.judge_error_included else st.warning)(plain(" ".join(notes)))


def _show_figures(project: Project, comparison: Comparison) -> None:
    start = "the project's world"
    if comparison.from_run:
        start = run_names(project).get(comparison.from_run, "a run that has been deleted")
    about = f"Simulated reaction to **{plain(comparison.proposition)}**, not a forecast."
    if comparison.judge_error_included:  # Format 1 did not note where a comparison started.
        about += f" It started from {plain(start)}."
    if not comparison.is_open:
        about += f" {plain(comparison.judging.meaning)}"
        if len(comparison.options) > 1:
            show_chart(effects_figure(comparison), key="effects")
            about += " The grey strip is too little to count."
    st.caption(about)
    for table in (counts_table(comparison, "first"), counts_table(comparison, "developments")):
        if not table.empty:
            st.table(table.map(plain).rename(columns=plain), hide_index=True)
