"""The judge's track record: scoring it on the analyst's own past results."""

import streamlit as st

from mirofish_core.audience.backtest.reading import read_results
from mirofish_core.audience.backtest.record import (
    forget_backtest,
    save_backtest,
    saved_id,
    track_record,
)
from mirofish_core.audience.backtest.schema import Backtest, TestKind
from mirofish_core.audience.backtest.tables import (
    error_summary,
    record_table,
    rows_table,
    scores_table,
    summary,
)
from mirofish_core.audience.error import OFFLINE
from mirofish_core.charts.backtest import backtest_figure
from mirofish_core.documents.grids import TABLE_SUFFIXES
from mirofish_core.documents.sheets import to_csv
from mirofish_core.pipeline.audience import judge_name
from mirofish_core.pipeline.backtest import RunBacktest, backtests_project, latest_backtest
from mirofish_core.workspace.project import Project
from mirofish_core.workspace.settings import load_settings
from mirofish_core.workspace.wording import counted
from pages.widgets.chart import show_chart
from pages.widgets.jobs import ask_desk, show_cost
from pages.widgets.paste import offer_paste, paste_panel
from pages.widgets.text import plain, shown_errors

FORMS = """
| Your results | Columns |
|---|---|
| A message test | `proposition`, `text`, `effect` |
| A poll | `proposition`, `group`, `support` |
| An A/B test | `a`, `b`, `winner` |
"""
NONE_SAVED = (
    "None yet, so that error is the one measured on public studies. Upload a table of your own "
    "past results to see how close the judge comes, and save it to use your error instead."
)
SUPPORT: dict[TestKind, str] = {
    "share": "The percentage in favour",
    "rating": "Average support, from 0 to 100",
}


def show_upload(project: Project, judge: str) -> None:
    st.markdown(FORMS)
    upload = st.file_uploader("Past results", list(TABLE_SUFFIXES))
    if upload is None:
        return
    past = read_results(upload.name, upload.getvalue())
    if past.kind in SUPPORT:
        kinds = list(SUPPORT)
        kind = st.radio("“Support” is", kinds, kinds.index(past.kind), SUPPORT.__getitem__)
        past = past.model_copy(update={"kind": kind})
        if judge == OFFLINE:
            offer_paste(project, "predict a poll", RunBacktest(past=past))
            return
    task = RunBacktest(past=past)
    clicked = st.button(f"Predict {counted(len(past.cases), 'row')}", type="primary")
    show_cost(project, task)
    if clicked:
        ask_desk(project, task)


def show_result(result: Backtest) -> None:
    st.markdown(plain(summary(result)))
    if result.scores:
        st.dataframe(scores_table(result.scores), hide_index=True)
        show_chart(backtest_figure(result))
    is_saved = any(each.id == saved_id(result) for each in track_record())
    with st.container(horizontal=True):
        label = "Saved" if is_saved else "Save, to set this judge's error"
        if st.button(label, disabled=is_saved or result.error is None):
            save_backtest(result)
            st.rerun()
        table = rows_table(result)
        st.download_button("CSV", to_csv(table), "backtest.csv", icon=":material/download:")
    with st.expander("Each row"):
        st.dataframe(table, hide_index=True)


def show_record(judge: str) -> None:
    st.subheader("Saved results", anchor=False)
    st.markdown(plain(error_summary(judge)))
    if saved := {each.id: each for each in track_record()}:
        st.dataframe(record_table(list(saved.values())), hide_index=True)
        with st.container(horizontal=True, vertical_alignment="bottom"):
            chosen = st.selectbox("Result", saved, format_func=lambda i: f"{i}: {saved[i].file}")
            if st.button("Forget it"):
                forget_backtest(chosen)
                st.rerun()
    else:
        st.info(NONE_SAVED)


def main() -> None:
    project, judge = backtests_project(), judge_name(load_settings())
    paste_panel(project)
    st.title("Track record", anchor=False)
    st.caption(
        "The judge predicts how people take a message. Test it on results that you already have: "
        "it never sees the outcomes."
    )
    form, results = st.columns([4, 8], gap="medium")
    with form, shown_errors():
        show_upload(project, judge)
    with results, shown_errors():
        if result := latest_backtest():
            show_result(result)
        show_record(judge)


main()
