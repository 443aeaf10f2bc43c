"""A survey of the crowd: the form, and the saved results."""

from functools import partial

import streamlit as st

from mirofish_core.charts.interviews import survey_figure
from mirofish_core.documents.clipping import clipped
from mirofish_core.documents.phrases import load_phrases
from mirofish_core.interview.saved import delete_survey, saved_surveys
from mirofish_core.interview.schema import LONGEST_QUESTION, Survey
from mirofish_core.interview.survey.offline import DECLINED, offline_questions
from mirofish_core.interview.survey.questionnaire import (
    LARGEST_SAMPLE,
    MOST_CHOICES,
    SMALLEST_SAMPLE,
    USUAL_SAMPLE,
    WORDS,
    Questionnaire,
)
from mirofish_core.interview.tables import (
    SURVEY_FILES,
    reasons_table,
    responses_table,
    survey_notes,
    survey_summary,
)
from mirofish_core.models.errors import needs_model
from mirofish_core.pipeline.survey import SurveyCrowd
from mirofish_core.report.exports.hearings import screened_survey
from mirofish_core.simulation.record import RunRecord
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.project import Run
from mirofish_core.workspace.settings import load_settings
from pages.widgets.chart import show_chart
from pages.widgets.interview.parts import choose_hour, choose_platforms
from pages.widgets.jobs import ask_desk, show_cost
from pages.widgets.paste import offer_paste
from pages.widgets.sharing import copy_to_download
from pages.widgets.text import plain, shown_errors

KINDS = ("To suit the question", "My own choices", "A scale")
RESPONSE_HEADINGS = {
    "agent": "Person",
    "segment": "Segment",
    "simulated_before": "Before",
    "simulated_after": "After",
    "simulated_reason": "Why",
}


def show_survey(run: Run, record: RunRecord) -> None:
    if not len(record.segment_index()):
        st.info("This run has no crowd to survey. Ask the cast under **Side by side** instead.")
        return
    form, results = st.columns([4, 8], gap="medium")
    with form, shown_errors():
        task = SurveyCrowd(run_id=run.id, questionnaire=_questionnaire(record))
        clicked = st.button("Run the survey", type="primary")
        show_cost(run.project, task)
        _run_or_offer_paste(run, task, clicked=clicked)
    with results, shown_errors():
        if surveys := saved_surveys(run):
            _show_result(run, record, _choose_survey(surveys))
        else:
            st.info(
                "The crowd answers twice, at the start of the run and now. "
                "The result shows here, by segment, and is saved with the run."
            )


def _run_or_offer_paste(run: Run, task: SurveyCrowd, *, clicked: bool) -> None:
    """A declined survey is remembered, so that the offer is still there when it is clicked."""
    if clicked:
        st.session_state.pop("declined survey", None)
        try:
            ask_desk(run.project, task)
        except UserError as error:
            if needs_model(DECLINED) not in str(error):
                raise
            st.session_state["declined survey"] = task
    if st.session_state.get("declined survey") == task:
        offer_paste(run.project, DECLINED, task)


def _questionnaire(record: RunRecord) -> Questionnaire:
    world, is_offline = record.world, not load_settings().llm_model_name
    words, offered = load_phrases(WORDS, world.language), offline_questions(world)
    label = "Questions that offline mode can answer" if is_offline else "Start from"
    example = st.selectbox(label, offered)
    question = st.text_area("Question", example, height=90, max_chars=LONGEST_QUESTION)
    kind = st.radio("Answers", KINDS)
    choices: list[str] = []
    scale = None
    if kind == "My own choices":
        typed = st.text_area("One choice on each line", "\n".join(words["degrees"]), 150)
        choices = typed.splitlines()
    elif kind == "A scale":
        scale = st.slider("From 1 to", 2, MOST_CHOICES - 1, 5)
    names = [segment.name for segment in world.crowd.segments]
    groups = st.multiselect("Ask only these groups", names, placeholder="Everyone")
    with st.expander("Sample, platform and hour" if is_offline else "Platform and hour"):
        sample = USUAL_SAMPLE
        if is_offline:
            sample = st.number_input("People to ask", SMALLEST_SAMPLE, LARGEST_SAMPLE, sample, 50)
        platforms, hour = choose_platforms(record), choose_hour(record)
    return Questionnaire(
        question=question,
        choices=choices,
        scale=scale,
        groups=groups,
        sample=sample,
        hour=hour,
        platform=platforms[0] if len(platforms) == 1 else None,
    )


def _choose_survey(surveys: list[Survey]) -> Survey:
    if len(surveys) == 1:
        st.subheader(plain(surveys[0].question), anchor=False)
        return surveys[0]
    titles = {
        f"{len(surveys) - place}. {clipped(survey.question, 90)}": survey
        for place, survey in enumerate(surveys)
    }
    return titles[st.selectbox("Saved surveys", titles)]


def _show_result(run: Run, record: RunRecord, survey: Survey) -> None:
    show_chart(survey_figure(survey, record.world))
    st.dataframe(survey_summary(survey), hide_index=True)
    st.caption(plain(survey_notes(survey)))
    with st.container(horizontal=True):
        _offer_files(survey)
        if st.popover("Delete", icon=":material/delete:").button("Delete this survey"):
            delete_survey(run, survey.id)
            st.rerun()
    with st.expander("Each person's answer" if survey.responses else "The model's reasons"):
        table = responses_table(survey) if survey.responses else reasons_table(survey)
        shown = [column for column in RESPONSE_HEADINGS if column in table and table[column].any()]
        st.dataframe(table[shown].rename(columns=RESPONSE_HEADINGS), hide_index=True)


def _offer_files(survey: Survey) -> None:
    with shown_errors():
        shared = copy_to_download(screened_survey(survey), survey.id)
        for suffix, content in SURVEY_FILES.items():
            st.download_button(
                suffix[1:].upper(),
                partial(content, shared),
                f"simulated-survey{suffix}",
                on_click="ignore",
                icon=":material/download:",
            )
