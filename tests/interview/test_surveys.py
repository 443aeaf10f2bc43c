import io

import numpy as np
import pandas as pd
import pytest

from mirofish_core.charts.curves import position_colours
from mirofish_core.charts.interviews import survey_figure
from mirofish_core.interview.saved import delete_survey, saved_surveys
from mirofish_core.interview.schema import Response
from mirofish_core.interview.survey.fieldwork import conduct
from mirofish_core.interview.survey.meaning import meaning_of
from mirofish_core.interview.survey.model import DOES_NOT_APPLY
from mirofish_core.interview.survey.offline import (
    OfflineSurveyor,
    Respondent,
    offline_questions,
    rule_for,
)
from mirofish_core.interview.survey.questionnaire import Questionnaire, form_of
from mirofish_core.interview.survey.sampling import draw_sample, tally
from mirofish_core.interview.tables import SURVEY_FILES, survey_summary, survey_text
from mirofish_core.pipeline.survey import SurveyCrowd
from mirofish_core.simulation.record import RunRecord
from mirofish_core.workspace.errors import UserError
from mirofish_core.world.schema import FIRST_CROWD_ID
from tests.support.answers.world import numbered
from tests.support.local import WordEmbedder
from tests.support.pasting import by_paste
from tests.support.runs import finished_run
from tests.support.worlds import PLANS, PLANTED, choice_world, sample_world, secret_world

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
    return conduct(
        run, Questionnaire(question=question, **options), OfflineSurveyor(WordEmbedder())
    )


def overall(survey):
    return {one.choice: one for one in survey.tallies if one.segment is None}


def answers_of_a_supporter_and_an_opponent(question, choices=(), language="en", proposition=None):
    world = sample_world(language=language, proposition=proposition or PROPOSITIONS[language])
    form = form_of(Questionnaire(question=question, choices=list(choices)), world)
    meaning = meaning_of(question, world, WordEmbedder())
    rule = meaning and rule_for(meaning, form, world)
    return rule and [form.choices[rule.choose(Respondent([v], [v]))] for v in (0.95, -0.95)]


@pytest.mark.parametrize(
    ("language", "question", "choices", "expected"),
    [
        ("en", SUPPORT, [], ["Yes", "No"]),
        ("en", "Do you still support the charge?", [], ["Yes", "No"]),
        ("en", "are you against it", [], ["No", "Yes"]),
        ("en", "Should the charge be scrapped?", [], ["No", "Yes"]),
        ("en", "Should the city bring in the charge?", [], ["Yes", "No"]),
        ("en", "Is the charge a good idea?", ["No", "Yes"], ["Yes", "No"]),
        ("en", "Would you vote for the congestion charge?", [], ["Yes", "No"]),
        ("en", "Do you support or oppose the charge?", [], ["Support", "Oppose"]),
        ("en", "Are you for or against the charge?", ["For", "Against"], ["For", "Against"]),
        ("en", "What do you think of the charge?", [], ["Support", "Oppose"]),
        ("en", "Do you agree with the charge?", [], ["Yes", "No"]),
        ("en", "Do you disagree with the charge?", [], ["No", "Yes"]),
        ("en", "The charge is a bad idea.", AGREEMENT, ["Strongly disagree", "Strongly agree"]),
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
        ("Will the charge be scrapped?", []),
        ("Is it bad for the poor?", []),
        ("Do you approve of the police's handling?", []),
        ("Do you oppose scrapping the charge?", []),
        ("Should the charge be scrapped?", ["Support", "Oppose"]),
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
    assert not answers_of_a_supporter_and_an_opponent(question, choices)


def test_the_thing_that_a_proposition_acts_on_is_not_the_proposition():
    assert not answers_of_a_supporter_and_an_opponent(
        "Do you support the pool?", proposition="closing the pool"
    )


@pytest.mark.parametrize("language", PROPOSITIONS)
@pytest.mark.parametrize("make", [sample_world, choice_world])
def test_every_question_on_offer_is_answered(language, make):
    world = make().model_copy(update={"language": language})
    for question in offline_questions(world):
        form = form_of(Questionnaire(question=question), world)
        assert rule_for(meaning_of(question, world, WordEmbedder()), form, world), question


def test_every_step_of_a_scale_is_used_and_the_sides_add_up(shared_run):
    steps = ["Strongly support", "Support", "Somewhat support", "Neither support nor oppose"]
    steps += ["Somewhat oppose", "Oppose", "Strongly oppose"]
    shares = [each.after for each in overall(offline(shared_run, choices=steps)).values()]
    assert min(shares) > 0.02
    assert sum(shares[:3]) == pytest.approx(overall(offline(shared_run))["Yes"].after)


def test_a_choice_is_surveyed_by_the_names_of_its_options(project):
    run = finished_run(project, choice_world(600, 4))
    shares = overall(offline(run, "Which do you prefer?", sample=2_000, platform="reddit"))
    with RunRecord(run) as record:
        last = record.curves()["reddit"][-1].opinion
    assert list(shares) == [*PLANS, "Undecided"]
    assert {name: shares[name].after for name in PLANS} == pytest.approx(last.choices, abs=1e-3)


def test_the_chart_of_a_choice_has_the_options_own_colours(project):
    world = choice_world(100, 1)
    chart = survey_figure(offline(finished_run(project, world), "Which do you prefer?"), world)
    assert list(chart.data[1].marker.color[:3]) == [position_colours(world)[p] for p in PLANS]


def test_a_survey_can_ask_one_group(shared_run):
    survey = offline(shared_run, groups=["parents"], sample=60)
    assert ({r.segment for r in survey.responses}, len(survey.responses)) == ({"Parents"}, 60)
    assert "(Parents only)" in survey_text(survey)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"question": " "}, "question is empty"),
        ({"choices": ["Yes", " Yes "]}, "from 2 to 11"),
        ({"choices": ["Yes", "No"], "scale": 5}, "not both"),
        ({"question": "Why do you care?"}, "needs your choices"),
        ({"question": "From 1 to 100, do you support it?"}, "at most 11 points"),
        ({"groups": ["Martians"]}, "Choose from: "),
        ({"question": "Would you move house?"}, "Paste mode can.*you can ask: “Do you support"),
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
        strata = draw_sample(segments, [0, 1, 2], 200, seed)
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


def survey_task(run, **options):
    asked = Questionnaire(question="Would you sell your car?", **options)
    return SurveyCrowd(run_id=run.id, questionnaire=asked)


def test_a_model_answers_for_each_group_before_and_after(model, kit, run):
    shares = [[20, 10, 70, 0], [40, 10, 50, 0], [0, 0, 10, 90], [0, 0, 10, 90]]
    model.answers["audience_answers"] = lambda _: numbered(
        {"why": "Few own one.", "shares": each} for each in shares
    )
    survey = survey_task(run, groups=["Shop owners", "Parents"]).run(kit)
    [request] = model.requests
    first, second = survey.groups
    found = {(one.segment, one.choice): one for one in survey.tallies}
    assert (found[first, "Yes"].before, found[first, "Yes"].after) == (0.2, 0.4)
    assert found[second, DOES_NOT_APPLY].after == 0.9
    weight = found[first, "Yes"].asked / found[None, "Yes"].asked
    assert found[None, "Yes"].after == pytest.approx(0.4 * weight)
    assert found[first, "Yes"].after_margin > 0.1
    assert "Most moved by: “" in request.user
    assert "Bus riders (" not in request.user
    assert "Few own one." in survey_text(survey)
    assert SURVEY_FILES[".xlsx"](survey)


@pytest.mark.parametrize(("origin", "is_said"), [("assumed", True), ("poll", False)])
def test_answers_that_rest_on_an_assumed_start_say_so(project, origin, is_said):
    world = sample_world(100, 1)
    for segment in world.crowd.segments:
        segment.origin = origin
    assert ("only assumed" in offline(finished_run(project, world)).method) == is_said


def test_a_group_with_no_usable_answer_is_left_out_and_named(model, kit, run):
    shares = [[50, 0, 50, 0]] * 3 + [[100]]
    model.answers["audience_answers"] = lambda _: numbered({"why": "", "shares": s} for s in shares)
    survey = survey_task(run, groups=["Shop owners", "Parents"]).run(kit)
    assert f"no usable answer for {survey.groups[1]}" in survey.method
    assert [one.after for one in overall(survey).values()] == [0.5, 0, 0.5]


def test_a_survey_takes_one_paste_keeps_secrets_and_can_be_deleted(project):
    run = finished_run(project, secret_world(300, 4))
    survey, [message] = by_paste(project, survey_task(run))
    assert not any(word in message for word in PLANTED)
    assert saved_surveys(run) == [survey]
    delete_survey(run, survey.id)
    assert not saved_surveys(run)
