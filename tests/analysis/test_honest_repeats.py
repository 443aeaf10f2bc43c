"""Whole comparisons: the judge's error, silence, what the debate added, leaks and choices."""

import numpy as np
import pytest

from mirofish_core.analysis.arms import Arm
from mirofish_core.analysis.bundles import play
from mirofish_core.analysis.debate import debate_of
from mirofish_core.analysis.drafts import disclose_or_leak
from mirofish_core.analysis.explaining import judgement_in_words
from mirofish_core.analysis.misjudging import Misjudging
from mirofish_core.analysis.options import Option
from mirofish_core.analysis.options_file import read_options
from mirofish_core.analysis.printout import printout
from mirofish_core.analysis.saved import ComparisonFolder
from mirofish_core.api.comparison import comparison_table, comparison_task
from mirofish_core.question.schema import Question
from mirofish_core.simulation.events import leak_event
from mirofish_core.simulation.rehearsal import rehearse
from mirofish_core.simulation.schema import RunConfig
from mirofish_core.simulation.voices.turns import PlatformVoice
from mirofish_core.world.files import save_world
from mirofish_core.world.schema import Event
from tests.support.commands import invoke
from tests.support.comparisons import CONCEDE, NOTHING
from tests.support.pasting import by_paste
from tests.support.worlds import (
    CHARGE,
    MEMO,
    PARKING,
    PLANTED,
    TRAM,
    choice_world,
    judged,
    sample_world,
    secret_world,
)


def saying(name, shift, error=0, text=None, hour=1):
    score = judged(shift, 0.7, error=error, judge="a judge")
    return Option(
        name=name, events=[Event(hour=hour, agent="Ruiz", text=text or name, appraisal=score)]
    )


@pytest.mark.parametrize("repeats", [5, 40])
def test_draws_of_the_judges_error_average_nothing_and_follow_the_text(repeats):
    def shifts(*options):
        config = RunConfig(world=sample_world(events=[]))
        for option in options:
            config.world = option.applied_to(config.world)
        drawn = (Misjudging(0, k + 1, repeats).applied_to(config) for k in range(repeats))
        return np.array([each.world.events[-1].appraisal.shifts[0] for each in drawn])

    sorry, refund = shifts(saying("Sorry.", 6, 4)), shifts(saying("A refund.", 6, 4))
    assert list(sorry) == list(shifts(saying("Other", 1, 4), saying("Sorry.", 6, 4, hour=9)))
    assert list(sorry) != list(refund)
    assert (sorry.mean(), np.median(sorry)) == pytest.approx((6, 6))
    assert sorry.std(ddof=1) == pytest.approx(4)


def test_the_judges_error_widens_the_interval_and_more_repeats_do_not_undo_it(compare):
    def width(error, repeats):
        option = compare(
            [NOTHING, saying("Sorry", 5, error)], repeats, hours=2, crowd=3000
        ).options[1]
        return option.high - option.low

    few, many = width(12, 6), width(12, 24)
    assert many > 0.6 * few
    assert many > 2 * width(0, 6)


def test_two_wordings_within_the_judges_error_have_no_winner_until_rated(compare):
    options = [saying("Sorry", 12, 9), saying("So sorry", 4, 9)]
    assert compare(options, hours=3).verdict.kind == "indistinct"
    rated = [o.rated("events.0", points) for o, points in zip(options, (-15, 15), strict=True)]
    result = compare(rated, 6, hours=3, crowd=2000)
    assert result.winner == "So sorry"
    assert "Judged by you: one reading moves support by +15.0" in "".join(printout(result))


def test_saying_nothing_is_silence_and_a_statement_is_all_that_is_said(compare, built):
    world = sample_world(crowd=100, hours=12)
    world.cast[0].activity = 3
    save_world(built, world)
    result = compare([NOTHING, CONCEDE], 2)
    assert result.silent == ["Elena Ruiz"]
    for option, posts in (("Say nothing", 1), ("Concede", 2)):
        config = ComparisonFolder.of(built, result.id).repeat_config(option, 1)
        played = rehearse(config, PlatformVoice())
        assert not any(act.agent == 0 for act in played.speech.acts)
        assert sum(happening.agent == 0 for happening in played.happenings) == posts


def test_a_speaker_whose_silence_is_itself_an_option_is_left_alone(built):
    options = [NOTHING, CONCEDE, Option(name="Quiet", silence=["Ruiz"])]
    assert comparison_task(options).plan(built).silent == []


def test_the_direct_effect_stands_beside_what_the_debate_made_of_it(compare, built):
    result = compare([NOTHING, CONCEDE], 6, hours=12, crowd=1500)
    nothing, concede = result.options
    assert nothing.direct is None and not nothing.reactions
    assert 0 < concede.effect < concede.direct.effect
    stances = {member.name: member.stance for member in sample_world().cast}
    stances |= {"Car commuters": -1, "Bus riders": 1}
    known = [each for each in concede.reactions if each.name in stances]
    assert {each.backs for each in known} == {True, False}
    assert all(each.quote and each.backs == (stances[each.name] > 0) for each in known)
    against = [each.text for each in sample_world().arguments if each.side == "oppose"]
    assert concede.objection in against


def test_exports_warn_of_a_leak_and_can_leave_it_out(model, compare, built):
    world = secret_world(600, 6, turn_budget=6)
    save_world(built, world)
    result = compare([NOTHING, *disclose_or_leak(world, "Elena Ruiz", MEMO)])
    assert [option.private for option in result.options] == [[], [MEMO], [MEMO]]
    whole = invoke("comparisons", built.id, result.id, "--json")
    assert PLANTED[0] in whole.stdout and MEMO in whole.stderr
    bare = invoke("comparisons", built.id, result.id, "--json", "--without-private")
    assert not any(word in bare.stdout + bare.stderr for word in (*PLANTED, MEMO))
    for table in ("effects", "judgements", "reactions", "chances"):
        text = comparison_table(built.id, result, table, private=False).to_csv()
        assert not any(word in text for word in PLANTED)


def test_a_leak_that_belies_a_statement_costs_trust_and_its_readers_back_no_option():
    denial = Event(hour=1, agent="Elena Ruiz", text="There is no deal.", appraisal=judged(0.5))
    world = secret_world(1_500, 8)
    exposure = {"appraisal": judged(-9, discredits=["Elena Ruiz"])}
    leak = leak_event(world, 2, MEMO).model_copy(update=exposure)
    arm = Arm.of(Option(name="Deny", events=[denial, leak]), RunConfig(world=world), [])
    assert "contradicts Elena Ruiz, who loses trust" in judgement_in_words(arm.judgements()[1])
    played, world = rehearse(arm.config, PlatformVoice()), arm.config.world
    options = [denial, leak], [denial], [leak]
    both, said, leaked = (debate_of(played, world, own, []).replies for own in options)
    assert leaked and both == said


def test_a_rated_leak_can_still_discredit_someone():
    event = f"{{hour: 2, leak: {MEMO}, rating: -9, discredits: Ruiz}}"
    [option] = read_options(f"options: [{{name: Leak, events: {event}}}]".encode())
    for each in option, option.rated("events.0", -4, ["Elena Ruiz"]):
        assert each.applied_to(secret_world()).events[-1].appraisal.discredits == ["Elena Ruiz"]


def test_options_that_share_an_endpoint_are_expected_to_take_longer(model, built):
    save_world(built, sample_world(200, 72))
    more = [Option(name=name) for name in "ABCD"]
    one, four = (comparison_task(each).estimate(built).seconds(2) for each in (more[:1], more))
    assert four > 3 * one


def test_an_open_question_with_no_crowd_is_answered_by_counting_developments(compare, built):
    save_world(
        built, secret_world(0, 24, question=Question(asked="the congestion charge", kind="open"))
    )
    result = compare([NOTHING], 12)
    court, delay = result.options[0].developments.values()
    assert (result.verdict.kind, result.winner) == ("open", None)
    assert 1 > court > delay
    assert "review the charge" in printout(result)[0]


def test_a_withdrawal_changes_who_finishes_first(compare, built):
    save_world(built, choice_world(1000, 4))
    options = read_options(
        b"options: [All stand, {name: Out, events: [{hour: 1, withdraw: charge, rating: 0}]}]"
    )
    result = compare(options, 8, target="the tram", measure="lead")
    before, after = result.options
    assert result.winner == "Out"
    assert after.first[CHARGE] == 0 and after.first[TRAM] > before.first[TRAM]
    assert 0 < max(before.first.values()) < 1
    assert PARKING in "".join(printout(result))
    assert f"share: {TRAM}" in set(comparison_table(built.id, result, "bands")["curve"])


def test_a_withdrawal_is_not_judged_by_the_share_of_whoever_withdraws(built):
    world = choice_world(50, 2)
    save_world(built, world)
    first, second, _ = world.options
    out = {"name": "Out", "events": [{"hour": 1, "kind": "withdrawal", "option": first}]}
    assert comparison_task([NOTHING, out], repeats=2).plan(built).judging.target == second


def test_a_comparison_takes_one_paste(compare, built):
    texts = ("We are sorry.", "We stand by it.", "Everybody gets a free bus pass.")
    options = [{"name": t, "events": [{"hour": 1, "agent": "Ruiz", "text": t}]} for t in texts]
    task = comparison_task([NOTHING, *options], repeats=2, hours=2, crowd=50)
    done, [message] = by_paste(built, task)
    assert all(text in str(message) for text in texts)
    assert ComparisonFolder.of(built, done).result().speech == "fresh"


@pytest.mark.parametrize(
    ("world", "events"),
    [
        (
            secret_world,
            [
                "{hour: 3.5, leak: cabinet_memo",
                "{hour: 1, who: Ruiz, text: Sorry.",
                "{hour: 0, rumour: No.",
                "{hour: 2, text: Late., trigger: {above: 10%}",
            ],
        ),
        (choice_world, ["{hour: 2, withdraw: tram", "{hour: 3, who: Ruiz, text: Sorry."]),
    ],
)
def test_sharing_the_hours_before_options_differ_changes_no_figure(built, world, events):
    save_world(built, world(400, 6))
    listed = [f"{{name: {n}, events: {event}, rating: -6}}}}" for n, event in enumerate(events)]
    options = read_options(f"options: [Nothing, {', '.join(listed)}]".encode())
    plan = comparison_task(options).plan(built)
    bundles = [plan.bundle(index, arm.config, 1) for index, arm in enumerate(plan.arms)]
    assert play(bundles) == [play([bundle])[0] for bundle in bundles]
