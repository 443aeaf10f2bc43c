"""The chat with the report agent. An answer shows only once it has been checked."""

import streamlit as st

from mirofish_core.interview.schema import LONGEST_QUESTION
from mirofish_core.pipeline.report import AskReport
from mirofish_core.report.chat.questions import offered
from mirofish_core.report.exports.notes import Notes, checks_made
from mirofish_core.report.exports.webpage import Markup
from mirofish_core.report.files import ReportFiles
from mirofish_core.report.schema import Section
from mirofish_core.simulation.runs import load_config
from mirofish_core.workspace.project import Run
from pages.widgets.jobs import ask_desk, show_cost
from pages.widgets.paste import offer_paste
from pages.widgets.report.text import READING_WIDTH, show_html, show_trace
from pages.widgets.text import plain, shown_errors

MENU, PICKED = "report_question_menu", "report_question_picked"


@st.fragment
def show_chat(files: ReportFiles, *, has_model: bool) -> None:
    run, exchanges = files.run, files.chat().exchanges
    world = load_config(run).world
    with st.container(width=READING_WIDTH):
        thread = st.container()
        typed = st.chat_input(
            "Ask about this run", max_chars=LONGEST_QUESTION, submit_mode="disable"
        )
        st.selectbox(
            "Or pick a question" if has_model else "Or pick one that needs no model",
            [question.text(world.language) for question in offered(world)],
            index=None,
            key=MENU,
            on_change=_pick_from_menu,
        )
        show_cost(run.project, AskReport(run_id=run.id, question="?"))
        question = typed or st.session_state.pop(PICKED, None)
        with thread:
            for number, exchange in enumerate(exchanges):
                st.chat_message("user").text(exchange.title)
                with st.chat_message("assistant"):
                    _show_answer(exchange, number, world.language)
                    if number == len(exchanges) - 1 and not question:
                        _offer_choices(run, exchange, number)
            if question:
                st.chat_message("user").text(question)
                with st.chat_message("assistant"), shown_errors():
                    answer = ask_desk(run.project, AskReport(run_id=run.id, question=question))
                    _show_answer(answer, len(exchanges), world.language)
                    _offer_choices(run, answer, len(exchanges))
        if exchanges or question:
            st.button("Clear the conversation", type="tertiary", on_click=files.clear_chat)


def _pick(question: str) -> None:
    st.session_state[PICKED] = question


def _pick_from_menu() -> None:
    _pick(st.session_state[MENU])
    st.session_state[MENU] = None


def _offer_choices(run: Run, answer: Section, number: int) -> None:
    for place, choice in enumerate(answer.choices):
        st.button(plain(choice), key=f"choice-{number}-{place}", on_click=_pick, args=(choice,))
    if answer.choices:
        task = AskReport(run_id=run.id, question=answer.title)
        offer_paste(run.project, "answer this question as it was asked", task, key=str(number))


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
