"""A survey of the crowd: the form, and the saved results."""

from functools import partial

import streamlit as st

from mirofish_core.charts.interviews import survey_figure
from mirofish_core.documents.clipping import clipped
from mirofish_core.documents.phrases import load_phrases
from mirofish_core.interview.saved import saved_surveys
from mirofish_core.interview.schema import LONGEST_QUESTION, Survey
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
    responses_table,
    survey_notes,
    survey_summary,
)
from mirofish_core.pipeline.survey import SurveyCrowd
from mirofish_core.simulation.record import RunRecord
from mirofish_core.workspace.project import Run
from pages.widgets.chart import show_chart
from pages.widgets.interview.parts import choose_hour, choose_platforms
from pages.widgets.jobs import ask_desk, show_cost
from pages.widgets.text import plain, shown_errors

KINDS = ("Yes or no", "My own choices", "A scale")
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
        if clicked:
            ask_desk(run.project, task)
    with results:
        if surveys := saved_surveys(run):
            _show_result(_choose_survey(surveys))
        else:
            st.info(
                "A sample of the crowd answers twice, at the start of the run and now. "
                "The result shows here, by segment, and is saved with the run."
            )


def _questionnaire(record: RunRecord) -> Questionnaire:
    words = load_phrases(WORDS, record.world.language)
    example = words["example"].format(proposition=record.world.proposition)
    question = st.text_area("Question", example, height=90, max_chars=LONGEST_QUESTION)
    kind = st.radio("Answers", KINDS)
    choices, scale = words["yes_or_no"], None
    if kind == "My own choices":
        choices = st.text_area("One choice on each line", "\n".join(words["degrees"]), 150)
        choices = choices.splitlines()
    elif kind == "A scale":
        choices, scale = [], st.slider("From 1 to", 2, MOST_CHOICES - 1, 5)
    with st.expander("Sample, platform and hour"):
        sample = st.number_input("People to ask", SMALLEST_SAMPLE, LARGEST_SAMPLE, USUAL_SAMPLE, 50)
        platforms, hour = choose_platforms(), choose_hour(record)
    return Questionnaire(
        question=question,
        choices=choices,
        scale=scale,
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


def _show_result(survey: Survey) -> None:
    show_chart(survey_figure(survey))
    st.dataframe(survey_summary(survey), hide_index=True)
    st.caption(plain(survey_notes(survey)))
    with st.container(horizontal=True):
        for suffix, content in SURVEY_FILES.items():
            st.download_button(
                suffix[1:].upper(),
                partial(content, survey),
                f"simulated-survey{suffix}",
                on_click="ignore",
                icon=":material/download:",
            )
    with st.expander("Each person's answer"):
        people = responses_table(survey)[list(RESPONSE_HEADINGS)]
        st.dataframe(people.rename(columns=RESPONSE_HEADINGS), hide_index=True)
