"""A finished comparison: the verdict first, then the evidence."""

import streamlit as st

from mirofish_core.analysis.comparison import Comparison
from mirofish_core.analysis.judge import judged_again
from mirofish_core.analysis.measures import MEASURES
from mirofish_core.analysis.saved import ComparisonFolder
from mirofish_core.analysis.sheets import summary_table
from mirofish_core.analysis.verdict import RECORDED, verdict_sentences, verdict_title
from mirofish_core.charts.comparison import effects_figure
from mirofish_core.workspace.files import revision, write_model
from mirofish_core.workspace.project import Project
from pages.widgets.chart import show_chart
from pages.widgets.compare_details import DETAILS, show_segments
from pages.widgets.compare_judging import pick_judging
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
    views = [
        n for n, show in DETAILS.items() if len(saved.options) > 1 or show is not show_segments
    ]
    view = st.segmented_control(
        "Details",
        views,
        default=views[0],
        required=True,
        label_visibility="collapsed",
        key=f"{saved.id}_view",
        persist_state="session",
    )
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
    if comparison.speech == "recorded":
        st.caption(RECORDED)


def _show_effects(comparison: Comparison) -> None:
    measure = MEASURES[comparison.judging.measure]
    about = f"{measure.label} is {measure.meaning}, on **{plain(comparison.proposition)}**."
    if len(comparison.options) > 1:
        show_chart(effects_figure(comparison), key="effects")
        about += " A change inside the grey strip is too small to count."
    st.caption(f"{about} This is a simulated rehearsal, not a forecast.")
    with st.expander("The figures"):
        st.dataframe(summary_table(comparison), hide_index=True)
