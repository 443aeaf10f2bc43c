import io
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest

from mirofish_core.interview.schema import Response
from mirofish_core.interview.survey.fieldwork import NO_ANSWER, conduct
from mirofish_core.interview.survey.model import ModelSurveyor, estimate_survey
from mirofish_core.interview.survey.offline import OfflineSurveyor
from mirofish_core.interview.survey.questionnaire import Questionnaire, form_of
from mirofish_core.interview.survey.sampling import draw_sample, tally
from mirofish_core.interview.tables import SURVEY_FILES, survey_summary
from mirofish_core.jobs.progress import Unwatched
from mirofish_core.simulation.record import RunRecord
from mirofish_core.workspace.errors import UserError
from mirofish_core.world.schema import FIRST_CROWD_ID
from tests.support.runs import finished_run
from tests.support.worlds import sample_world

SUPPORT = "Do you support the congestion charge?"
AGREEMENT = [
    "Strongly agree",
    "Agree",
    "Neither agree nor disagree",
    "Disagree",
    "Strongly disagree",
]
PROPOSITIONS = {"en": "the congestion charge", "es": "el peaje urbano", "zh": "拥堵费"}


def offline(run, question=SUPPORT, **options):
    return conduct(run, Questionnaire(question=question, **options), OfflineSurveyor(), Unwatched())


def overall(survey):
    return {one.choice: one for one in survey.tallies if one.segment is None}


def answers_of_a_supporter_and_an_opponent(question, choices=(), language="en", proposition=None):
    world = sample_world(language=language, proposition=proposition or PROPOSITIONS[language])
    form = form_of(Questionnaire(question=question, choices=list(choices)), language)
    people = [SimpleNamespace(world=world, opinion=opinion) for opinion in (0.9, -0.9)]
    marks = OfflineSurveyor().ask(form, people, Unwatched()).marks
    return [form.choices[mark.choice] for mark in marks]


@pytest.mark.parametrize(
    ("language", "question", "choices", "expected"),
    [
        ("en", SUPPORT, [], ["Yes", "No"]),
        ("en", "Do you still back the council's congestion charge?", [], ["Yes", "No"]),
        ("en", "are you against it", [], ["No", "Yes"]),
        ("en", "Should the charge be scrapped?", [], ["No", "Yes"]),
        ("en", "Do you oppose scrapping the charge?", [], ["Yes", "No"]),
        ("en", "Is the charge a good idea?", ["No", "Yes"], ["Yes", "No"]),
        ("en", "Would you vote for the congestion charge?", [], ["Yes", "No"]),
        ("en", "Do you support or oppose the charge?", [], ["Support", "Oppose"]),
        ("en", "Are you for or against the charge?", ["For", "Against"], ["For", "Against"]),
        ("en", "What do you think of the charge?", [], ["Support", "Oppose"]),
        ("en", "Do you agree with the charge?", [], ["Yes", "No"]),
        ("en", "Do you disagree with the charge?", [], ["No", "Yes"]),
        ("en", "The charge is unfair.", AGREEMENT, ["Strongly disagree", "Strongly agree"]),
        ("en", "Do you agree or disagree that the charge is fair?", AGREEMENT, AGREEMENT[::4]),
        ("en", "Do you agree or disagree with the charge?", AGREEMENT, AGREEMENT[::4]),
        ("en", "From 0 to 10, how much do you oppose the charge?", [], ["0", "10"]),
        ("en", "On a scale of 1-5, how do you feel about it?", [], ["5", "1"]),
        ("es", "¿Apoya usted el peaje urbano?", [], ["Sí", "No"]),
        ("es", "¿Debería retirarse el peaje?", [], ["No", "Sí"]),
        ("es", "¿Está a favor o en contra del peaje?", [], ["A favor", "En contra"]),
        ("zh", "你支持拥堵费吗？", [], ["是", "否"]),
        ("zh", "是否应该取消拥堵费？", [], ["否", "是"]),
        ("zh", "你怎么看拥堵费？", ["非常支持", "支持", "不支持"], ["非常支持", "不支持"]),
    ],
)
def test_offline_answers_follow_the_way_the_question_is_put(language, question, choices, expected):
    assert answers_of_a_supporter_and_an_opponent(question, choices, language) == expected


def test_a_proposition_that_is_itself_a_reversal_is_not_turned_round():
    asked = "Do you support the cancellation?"
    answers = answers_of_a_supporter_and_an_opponent(
        asked, proposition="the cancellation of the fair"
    )
    assert answers == ["Yes", "No"]


@pytest.mark.parametrize(
    ("question", "choices"),
    [
        ("Do you support the death penalty?", []),
        ("Do you support Elena Ruiz?", []),
        ("Do you like congestion?", []),
        ("Do you support exemptions from the charge?", []),
        ("Will you pay the charge?", []),
        ("Don't you support the charge?", []),
        ("Do you support the charge only?", ["Cheaper buses", "Cleaner air"]),
        ("Do you support or oppose the charge?", ["Yes", "No"]),
        ("Did you post against the charge?", []),
        ("Do others support the charge?", []),
        ("Does he support the charge?", []),
        ("Did you support the charge before?", []),
        ("Rate the charge from 1 to 5, where 1 is good and 5 is bad", []),
    ],
)
def test_offline_refuses_what_the_state_cannot_answer(question, choices):
    with pytest.raises(UserError, match="Offline, the crowd cannot answer"):
        answers_of_a_supporter_and_an_opponent(question, choices)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"question": " "}, "question is empty"),
        ({"choices": ["Yes", " Yes "]}, "from 2 to 11"),
        ({"choices": ["Yes", "No"], "scale": 5}, "not both"),
        ({"question": "Why do you care?"}, "needs your choices"),
        ({"question": "From 1 to 100, do you support it?"}, "at most 11 points"),
        ({"hour": 99}, "reached hour 36"),
    ],
)
def test_a_survey_that_cannot_be_run_says_why(shared_run, options, message):
    with pytest.raises(UserError, match=message):
        offline(shared_run, **options)


def test_a_run_with_no_crowd_has_nobody_to_survey(project):
    with pytest.raises(UserError, match="no crowd"):
        offline(finished_run(project, sample_world(0, 2)))


def test_asking_everyone_gives_the_runs_own_figures_with_no_margin(run):
    shares = overall(offline(run, sample=2_000, platform="reddit"))
    with RunRecord(run) as record:
        first, *_, last = record.curves()["reddit"]
    assert shares["Yes"].before == pytest.approx(first.opinion.support, abs=1e-4)
    assert shares["No"].after == pytest.approx(last.opinion.oppose, abs=1e-4)
    assert shares["Yes"].after_margin == 0


def test_whether_people_posted_is_read_from_the_log(shared_run, record):
    survey = offline(shared_run, "Did you post anything about the charge?", platform="twitter")
    posts = record.post_table("twitter")
    authors = set(posts[posts.action != "REPOST"].author_id)
    assert {r.agent_id for r in survey.responses if r.after == "Yes"} == authors & {
        r.agent_id for r in survey.responses
    }
    assert overall(survey)["Yes"].before == 0 < overall(survey)["Yes"].after


def test_small_segments_are_oversampled_and_the_margins_cover_the_truth():
    segments = np.repeat([0, 1, 2], [18_000, 1_700, 300])
    agrees = np.random.default_rng(0).random(len(segments)) < np.array([0.3, 0.6, 0.95])[segments]
    covered = []
    for seed in range(150):
        strata = draw_sample(segments, 200, seed)
        responses = [
            Response(
                agent_id=agent,
                agent="",
                segment=str(stratum.segment),
                platform="reddit",
                weight=stratum.size / len(stratum.agents),
                before="False",
                after=str(agrees[agent - FIRST_CROWD_ID]),
            )
            for stratum in strata
            for agent in stratum.agents
        ]
        everyone = tally(responses, ["True"], platforms=1)[0]
        covered.append(abs(everyone.after - agrees.mean()) <= everyone.after_margin)
    assert [len(stratum.agents) for stratum in strata] == [120, 40, 40]
    assert 0.9 < np.mean(covered) < 1


def test_exports_are_marked_as_simulated_and_keep_text_as_text(shared_run):
    survey = offline(shared_run, f"={SUPPORT}", scale=5)
    table = pd.read_csv(io.BytesIO(SURVEY_FILES[".csv"](survey)))
    assert "simulated_answer" in table and table.question[0].startswith("'=")
    sheets = pd.read_excel(io.BytesIO(SURVEY_FILES[".xlsx"](survey)), sheet_name=None)
    assert sheets["Responses"].weight.sum() == pytest.approx(3_000, abs=1)
    means = survey_summary(survey).set_index("")["Mean"]
    assert means["Bus riders"] > means["Everyone"] > means["Shop owners"]


def with_model(run, gateway, sample):
    asked = Questionnaire(question="Would you take the bus?", sample=sample)
    return conduct(run, asked, ModelSurveyor(gateway), Unwatched())


def test_a_model_answers_any_question_within_the_estimate_and_only_once(model, gateway, shared_run):
    survey = with_model(shared_run, gateway, 120)
    calls = len(model.requests)
    assert 0 < calls <= estimate_survey(120, 5).calls
    yes = {one.segment: one.after for one in survey.tallies if one.choice == "Yes"}
    assert yes["Bus riders"] > yes["Shop owners"]
    assert with_model(shared_run, gateway, 120).tallies == survey.tallies
    assert len(model.requests) == calls


def test_answers_that_cannot_be_used_are_counted_and_not_guessed(model, gateway, shared_run):
    competent = model.answers["survey_answers"]
    unwilling = "One of: Parents. Cares about: air near schools; safe streets. Is undecided,"
    model.answers["survey_answers"] = lambda a: "No." if unwilling in a.user else competent(a)
    survey = with_model(shared_run, gateway, 50)
    assert {r.segment for r in survey.responses if r.before == NO_ANSWER} == {"Parents"}
    assert sum(one.before for one in overall(survey).values()) == pytest.approx(1)
