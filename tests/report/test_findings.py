import re
from types import SimpleNamespace

import pytest

from mirofish_core.question.schema import Question
from mirofish_core.report.schema import Citation
from mirofish_core.report.standing import starting_margin
from mirofish_core.simulation.events import withdrawal_event
from mirofish_core.world.polls.overall import with_overall
from mirofish_core.world.schema import Argument, Event, Observed, ObservedPoint, Story
from tests.report.support import faults, line_of, polled, rows_of, text_of
from tests.support.comparisons import SUPPORT, sample_comparison
from tests.support.runs import finished_run
from tests.support.worlds import PLANS, TRAM, choice_world, judged, sample_world, secret_world


@pytest.fixture
def report_on(project, write):
    def report_on(world):
        report = write(finished_run(project, world))
        assert not faults(report)
        return report

    return report_on


def cited(section):
    return [part.passage for part in section.inlines() if isinstance(part, Citation)]


def test_without_a_starting_figure_no_side_is_ahead_and_the_figure_is_asked_for(report_on):
    report = report_on(sample_world(600, 12))
    assert "cannot say which side is ahead" in line_of(report, "Answer")
    assert "import a poll" in line_of(report, "What to do")
    assert "%" not in text_of(report.sections[0])
    assert not any("%" in cell for row in rows_of(report.section("groups")) for cell in row[2:])


@pytest.mark.parametrize(
    ("oppose", "margin", "words"),
    [(0.6, 0.04, "clearly against"), (0.45, 0.2, "leans against"), (0.33, 0.2, "too close")],
)
def test_the_headline_is_as_sure_as_the_margin_allows(report_on, oppose, margin, words):
    world = polled(sample_world(1_000, 2), margin)
    for segment in world.crowd.segments:
        segment.support, segment.oppose = 0.3, oppose
    report = report_on(world)
    assert words in line_of(report, "Answer")
    given = f"30% in favour and {100 * oppose:.0f}% against, based on a poll"
    assert given in line_of(report, "How far")


def test_groups_fitted_to_one_total_share_its_whole_margin():
    segments = polled(sample_world()).crowd.segments

    def margin(**fields):
        fitted = (segment.model_copy(update=fields) for segment in segments)
        return starting_margin([SimpleNamespace(segment=s, size=100 / 5) for s in fitted])

    assert margin() < 2 < margin(size_assumed=True) == pytest.approx(4)


@pytest.mark.parametrize(("before", "is_told"), [("assumed", False), ("analyst", True)])
def test_a_polls_total_does_not_make_guesses_about_groups_findings(report_on, before, is_told):
    world = sample_world(600, 2)
    groups = [each.model_copy(update={"origin": before}) for each in world.crowd.segments]
    total = {"support": 0.2, "oppose": 0.6}
    world.crowd.segments = with_overall(groups, total, origin="poll", margin=0.04)
    report = report_on(world)
    assert "clearly against" in line_of(report, "Answer")
    assert ("%" in line_of(report, "Who")) == is_told
    assert "scaled to a poll's total" in rows_of(report.section("limits"))[-1][-1]


def test_inputs_are_printed_as_given_and_a_handful_of_agents_makes_no_finding(report_on):
    world = polled(sample_world(200, 6))
    shops = world.crowd.segments[1]
    shops.share, shops.support, shops.oppose, shops.size_assumed = 0.02, 0.06, 0.88, True
    report = report_on(world)
    assert ["Shop owners", "2%", "6%", "88%", "4", "Poll; size assumed"] in rows_of(
        report.section("limits")
    )
    assert "shop" not in text_of(report.sections[0]) + text_of(report.section("risks"))
    assert re.search("too few people among.*shop owners", text_of(report.section("groups")))


def test_the_judge_its_error_and_the_size_of_the_story_are_stated(report_on):
    world = polled(sample_world(300, 3, story=Story(reach=0.2, origin="analyst")))
    for argument in world.arguments:
        argument.appraisal.judge, argument.appraisal.error = "model-7", 4.25
    report = report_on(world)
    assert re.search(r"language model \(model-7\).*give or take 4\.2", line_of(report, "How far"))
    assert "The analyst assumed that 20%" in text_of(report.section("limits"))


def test_what_is_doubtful_is_cited_for_no_side_and_what_is_inferred_is_labelled(report_on):
    world = polled(sample_world(600, 12, events=[]))
    world.cast[3].stance_origin = "unsure"
    world.cast[7].stance_origin = "inferred"
    world.cast[0].stance_source = world.arguments[3].source  # It attacks the mayor's plan.
    world.arguments[10].unsure = True
    report = report_on(world)
    actors = report.section("groups").prose()[-1]
    assert re.search(r"against: (?!.*Becker.*Khan).*Khan \(inferred", actors)
    assert "unsure: Tom Becker" in actors
    parts = report.section("groups").blocks[-1].parts
    assert not isinstance(parts[1], Citation) and not parts[1].text.endswith("Elena Ruiz")
    assert world.arguments[10].text not in report.model_dump_json()


def test_a_point_read_as_against_its_own_speaker_stays_off_the_first_page(report_on):
    world = polled(sample_world(600, 12, events=[]))
    strongest = cited(report_on(world).sections[0])[0].text
    [argument] = [each for each in world.arguments if each.text == strongest]
    argument.speaker = 0 if argument.side == "oppose" else 3
    assert strongest not in [passage.text for passage in cited(report_on(world).sections[0])]


def test_why_names_the_tables_first_row_even_if_it_backfired(report_on):
    boast = Event(hour=1, agent="0", text="You will thank me.", appraisal=judged(-30, stance=0.8))
    report = report_on(polled(sample_world(600, 8, events=[boast])))
    assert rows_of(report.section("arguments"))[0][0] == boast.text
    assert re.search(f"^[^“]*backfired: .?{boast.text}", line_of(report, "Why"))


def test_the_answer_says_when_a_withdrawal_rests_on_assumed_second_choices(report_on):
    world = choice_world(300, 3)
    world.events = [withdrawal_event(world, 1, TRAM).model_copy(update={"appraisal": judged(0)})]
    assert "only assumed" not in line_of(report_on(world), "Answer")
    world.crowd.second_choices = {}
    assert "went is only assumed" in line_of(report_on(world), "Answer")


def test_points_that_are_in_no_document_are_labelled_and_a_rewording_names_its_sentence(report_on):
    world = polled(sample_world(600, 12))
    source = world.arguments[10].source.text
    world.arguments[10].text = "Commuters would lose a small fortune."
    world.arguments[10].appraisal, world.arguments[10].weight = judged(-10), 3
    joke = "They will be charging us to breathe next."
    world.arguments.append(
        Argument(text=joke, origin="anticipated", appraisal=judged(-15), weight=3)
    )
    report = report_on(world)
    rows = {row[0]: row for row in rows_of(report.section("arguments"))}
    assert rows[joke][1] == "anticipated" and int(rows[joke][4]) > 0
    assert joke in text_of(report.section("risks"))
    reworded = [p for p in cited(report.section("arguments")) if p.origin == "argument"]
    assert source in reworded[0].locator


def test_developments_are_told_with_their_chance_their_sign_and_how_often_they_repeat(
    project, report_on
):
    world = polled(secret_world(600, 12, secrets=[]))
    court, delay = world.developments
    court.chance, delay.chance = 1, 0
    sample_comparison(project, details={"Say nothing": {"developments": {court.text: 0.5}}})
    report = report_on(world)
    first, second = rows_of(report.section("next"))
    assert (first[0], first[1], first[3], first[4]) == (court.text, "100%", "50%", court.sign)
    assert first[2].startswith("hour ") and second[2] == "did not happen"
    assert all(words in line_of(report, "What comes next") for words in (court.text, delay.sign))


def test_an_open_question_is_answered_by_what_the_actors_did(report_on):
    world = secret_world(0, 12, secrets=[], question=Question(asked="What next?", kind="open"))
    world.developments[0].chance, world.developments[1].chance = 1, 0
    report = report_on(world)
    assert world.developments[0].text in line_of(report, "Answer") and "open one" in report.scope
    assert not re.search("support|oppos|in favour", " ".join(map(text_of, report.sections)))


@pytest.mark.parametrize("language", ["en", "es", "zh"])
def test_a_choice_is_told_by_name_with_who_switched_to_what(report_on, language):
    world = choice_world(1_000, 8, language=language)
    world.events.append(
        withdrawal_event(world, 3, TRAM).model_copy(update={"appraisal": judged(0)})
    )
    report = report_on(world)
    assert all(plan in report.sections[0].prose()[0].lower() for plan in PLANS)
    assert not re.search(r"\b0\s?%", report.sections[0].prose()[0])
    assert rows_of(report.section("groups"), 1)[0][:2] == ["The tram", "The charge"]
    assert not re.search("support|oppos", " ".join(map(text_of, report.sections)))


def test_observed_posts_are_told_apart_from_simulated_ones(project, report_on):
    point = ObservedPoint(text="No bus runs after six.", side="oppose", posts=70)
    posts = Observed(
        file="export.csv", measured="", posts=200, read=150, support=0.1, oppose=0.8, points=[point]
    )
    report = report_on(sample_world(300, 3, observed=posts))
    assert "200 real posts in export.csv" in line_of(report, "Observed")
    assert rows_of(report.section("observed")) == [[point.text, "against", "70"]]
    assert "(from real posts)[^O1]" in project.runs()[0].report_path.read_text("utf-8")


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({}, "“Apologise” did best"),
        (
            {"details": {n: {"alike": dict.fromkeys(SUPPORT, "Same.")} for n in SUPPORT}},
            "No winner",
        ),
        ({"setting": {"judge_error_included": False}}, "looks surer than it is"),
    ],
)
def test_a_comparison_is_told_with_its_own_verdict(run, write, settings, words):
    sample_comparison(run.project, **settings)
    report = write(run)
    assert words in line_of(report, "The options") and words in text_of(report.section("options"))


def test_a_comparison_says_who_answered_each_option_and_what_remained(run, write):
    reaction = {"name": "Tom Becker", "backs": False, "repeats": 5, "quote": "Too late."}
    details = {"reactions": [reaction], "objections": {"": "It is still a tax."}}
    details["objections"]["the congestion charge"] = "It is still a tax."
    sample_comparison(run.project, details={"Apologise": details})
    told = text_of(write(run).section("options"))
    assert "Attacked in the simulation by Tom Becker" in told and "It is still a tax." in told
    assert "Tom Becker wrote Too late." in told
