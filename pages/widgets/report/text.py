"""The report on the page. Its text goes through the HTML export's own escaping."""

from collections.abc import Sequence
from itertools import groupby

import plotly.graph_objects as go
import streamlit as st

from mirofish_core.pipeline.report import RewriteSection
from mirofish_core.report.exports.notes import Notes, authorship, cautions, preface
from mirofish_core.report.exports.webpage import TEXT_STYLE, Markup
from mirofish_core.report.schema import MODEL_WRITTEN, Chart, Report, Section, Step
from mirofish_core.workspace.project import Run
from pages.widgets.chart import show_chart
from pages.widgets.jobs import job_button
from pages.widgets.text import plain

READING_WIDTH = 860


def use_report_style() -> None:
    st.html(TEXT_STYLE)


def show_html(markup: str) -> None:
    st.html(f'<div class="report">{markup}</div>')


def show_report(run: Run, report: Report, *, editable: bool, by_paste: bool) -> None:
    notes = Notes(report.sections, report.language)
    markup = Markup(notes)
    with st.container(width=READING_WIDTH):
        st.header(plain(report.question), anchor=False)
        st.caption(plain(" ".join(preface(report))))
        for caution in cautions(report):
            st.warning(plain(caution), icon=":material/warning:")
        for section in report.written:
            with st.container(border=section.topic == "overview"):
                st.subheader(plain(section.title), anchor=False)
                for caution in notes.section_cautions(section):
                    st.warning(caution)
                _show_blocks(section, markup, notes)
                rewritable = editable and section.key in MODEL_WRITTEN
                _show_workings(run, section, editable=rewritable, by_paste=by_paste)
        if report.written:
            st.subheader(notes.wording("notes.title"), anchor=False)
            st.caption(plain(authorship(report)))
            show_html(markup.sources())


def show_trace(trace: Sequence[Step]) -> None:
    lines = (f"**{step.tool}** · {plain(step.asked)} → {plain(step.found)}" for step in trace)
    st.caption("  \n".join(lines))


def _show_blocks(section: Section, markup: Markup, notes: Notes) -> None:
    runs = groupby(section.blocks, lambda block: block if isinstance(block, Chart) else None)
    for number, (chart, blocks) in enumerate(runs):
        if isinstance(chart, Chart):
            st.markdown(f"**{plain(notes.private_mark(chart.private) + chart.title)}**")
            figure = go.Figure(chart.figure).update_layout(template="none")
            show_chart(figure, f"report-{section.key}-{number}")
        else:
            show_html(markup.blocks(list(blocks)))


def _show_workings(run: Run, section: Section, *, editable: bool, by_paste: bool) -> None:
    with st.container(horizontal=True):
        with st.popover("Tools used", type="tertiary"):
            show_trace(section.trace)
        if editable:
            with st.popover("Rewrite this section", type="tertiary"):
                instruction = st.text_input(
                    "What should change? (optional)",
                    section.instruction,
                    max_chars=300,
                    key=f"change-{run.id}-{section.key}",
                )
                task = RewriteSection(
                    run_id=run.id,
                    section=section.key,
                    attempt=section.attempt + 1,
                    instruction=instruction,
                    by_paste=by_paste,
                )
                label = "Rewrite by paste" if by_paste else "Rewrite"
                job_button(label, run.project, task, key=f"rewrite-{section.key}")
