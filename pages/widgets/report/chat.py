"""The chat with the report agent. An answer shows only once it has been checked."""

import streamlit as st

from mirofish_core.interview.schema import LONGEST_QUESTION
from mirofish_core.pipeline.report import AskReport
from mirofish_core.report.exports.notes import Notes, checks_made
from mirofish_core.report.exports.webpage import Markup
from mirofish_core.report.files import ReportFiles
from mirofish_core.report.schema import Section
from pages.widgets.jobs import ask_desk, show_cost
from pages.widgets.report.text import READING_WIDTH, show_html, show_trace
from pages.widgets.text import shown_errors


@st.fragment
def show_chat(files: ReportFiles, language: str) -> None:
    run, exchanges = files.run, files.chat().exchanges
    with st.container(width=READING_WIDTH):
        if not exchanges:
            st.caption(
                "Ask about the outcome, the turning points, a group or an actor by name, the "
                "risks, or what the documents say. Answers are checked like the report."
            )
        thread = st.container()
        question = st.chat_input(
            "Ask about this run", max_chars=LONGEST_QUESTION, submit_mode="disable"
        )
        show_cost(run.project, AskReport(run_id=run.id, question="?"))
        with thread:
            for number, exchange in enumerate(exchanges):
                st.chat_message("user").text(exchange.title)
                with st.chat_message("assistant"):
                    _show_answer(exchange, number, language)
            if question:
                st.chat_message("user").text(question)
                with st.chat_message("assistant"), shown_errors():
                    answer = ask_desk(run.project, AskReport(run_id=run.id, question=question))
                    _show_answer(answer, len(exchanges), language)
        if exchanges or question:
            st.button("Clear the conversation", type="tertiary", on_click=files.clear_chat)


def _show_answer(answer: Section, number: int, language: str) -> None:
    notes = Notes([answer], language)
    markup = Markup(notes, anchor=f"answer-{number}")
    if answer.fallback:
        st.warning(notes.wording("front.fallback"))
    show_html(markup.blocks(answer.blocks))
    with st.expander("Sources and checks"):
        show_trace(answer.trace)
        st.caption(checks_made([answer.model_copy(update={"fallback": False})], notes.wording))
        if sources := markup.sources():
            show_html(sources)
