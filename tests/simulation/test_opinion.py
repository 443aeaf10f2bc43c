"""The model of opinion itself, on seeded runs."""

import numpy as np
import pytest

from mirofish_core.analysis.metrics import headline, posts_in
from mirofish_core.simulation.persuasion import POINT, after_hearing
from mirofish_core.simulation.record import RunRecord
from mirofish_core.simulation.schema import Agent
from mirofish_core.world.schema import PLATFORMS, Event, Story
from tests.support.runs import finished_run
from tests.support.stages import Puppet, chatter, curves, shift, total, with_events
from tests.support.worlds import appraisal, judged, sample_world, statement

CROWD = 4_000


def effect(event, world):
    return shift(curves(with_events(world, event), Puppet())) - shift(curves(world, Puppet()))


@pytest.fixture(scope="module")
def default_run():
    return curves(sample_world(10_000, 72))


def test_the_crowd_starts_with_the_shares_of_its_segments(default_run):
    segments = sample_world().crowd.segments
    twitter, reddit = (default_run[platform][0] for platform in PLATFORMS)
    assert twitter == reddit
    for segment in segments:
        start = twitter.segments[segment.name]
        assert (start.support, start.oppose) == pytest.approx(
            (segment.support, segment.oppose), abs=0.01
        )
    assert twitter.opinion.support == pytest.approx(
        sum(s.share * s.support for s in segments), abs=0.003
    )


def test_opinion_moves_at_a_human_pace_and_is_not_frozen(default_run):
    assert abs(shift(default_run)) <= 10
    assert (
        max(abs(shift(default_run, segment=name)) for name in default_run["reddit"][0].segments)
        >= 2
    )


def test_a_default_run_has_four_actions_a_member_and_a_voice_unlike_opinion(default_run):
    assert total(default_run) >= 4 * 10_000
    end = default_run["reddit"][-1]
    assert end.voice.neutral < end.opinion.neutral - 0.05


def test_even_a_wholly_one_sided_story_moves_at_most_ten_points():
    world = sample_world(2_000, 72)
    for item in [*world.arguments, *world.events]:
        item.appraisal = appraisal(0.9, 0.8)
    for member in world.cast:
        member.stance = 0.9
    assert 4 < shift(curves(world, Puppet(chatter, budgeted=True))) <= 10


def test_with_no_messages_nobody_moves():
    ends = curves(sample_world(hours=8, events=[]), Puppet())
    assert total(ends) == total(ends, "DO_NOTHING")
    assert all(end.segments == ends[p][0].segments for p in PLATFORMS for end in ends[p])


def test_mirrored_stances_mirror_the_outcome():
    world = with_events(sample_world(10_000, 10), statement(1))
    mirror = world.model_copy(deep=True)
    for item in [*mirror.arguments, *mirror.events]:
        item.appraisal.stance *= -1
        item.appraisal.shifts = [-shift for shift in item.appraisal.shifts]
    for member in mirror.cast:
        member.stance *= -1
    for segment in mirror.crowd.segments:
        segment.support, segment.oppose = segment.oppose, segment.support
    plain, mirrored = curves(world, Puppet()), curves(mirror, Puppet())
    assert shift(plain) - shift(plain, "oppose") > 1
    assert shift(plain) == pytest.approx(shift(mirrored, "oppose"), abs=0.4)
    assert shift(plain, "oppose") == pytest.approx(shift(mirrored), abs=0.4)


def test_a_more_persuasive_message_moves_more_and_an_insult_backfires():
    world = sample_world(CROWD, 10)
    insult, weak, strong = (effect(statement(persuasiveness=p), world) for p in (-0.5, 0.25, 0.7))
    assert insult < 0 < weak < strong
    assert 0.5 < strong < 3


@pytest.mark.parametrize("points", [8, -5, -30])
def test_one_attentive_reading_moves_an_ordinary_reader_by_the_judged_points(points):
    world, rider = sample_world(), Agent(1_000, "Sam", "", "Bus riders", False, 0.1, (0.1,))
    [once] = after_hearing(world, rider, [judged(points, stance=0.8)])
    [twice] = after_hearing(world, rider, [judged(points, stance=0.8)] * 2)
    assert (once - 0.1) / POINT == pytest.approx(points)
    assert 1 < (twice - 0.1) / (once - 0.1) < 2


def test_a_reader_of_the_news_keeps_the_stated_share_of_its_shift(project):
    event = Event(text="An apology.", appraisal=judged(10))
    world = sample_world(2_000, 12, arguments=[], events=[event])
    for segment in world.crowd.segments:
        segment.openness = 0.5
    with RunRecord(finished_run(project, world, voice=Puppet())) as record:
        moved = record.opinions("reddit") - record.opinions("reddit", 0)
    assert moved[moved != 0].mean() / POINT == pytest.approx(10 * 0.6 * 0.5, rel=0.1)


def test_an_empty_or_harmful_statement_gains_nothing_even_when_the_debate_favours_its_side():
    world = sample_world(CROWD, 24)
    for argument in world.arguments:
        argument.appraisal.shifts = [2 * abs(points) for points in argument.appraisal.shifts]

    def gain(points):
        event = Event(hour=2, agent="Ruiz", text="Words.", appraisal=judged(points, 0.8, emotion=1))
        runs = [(curves(with_events(world, event), seed=s), curves(world, seed=s)) for s in (0, 1)]
        return np.mean([shift(said) - shift(silent) for said, silent in runs])

    assert gain(-3) < -0.1 and gain(0) < 0.15


def test_an_unsure_argument_moves_nobody_whatever_its_appraisal_says():
    world = sample_world(1_000, 8, events=[statement(0, persuasiveness=0)])
    for argument in world.arguments:
        argument.unsure = True
    ends = curves(world)
    assert total(ends, "CREATE_COMMENT") > 20
    assert all(end.segments == ends[p][0].segments for p in PLATFORMS for end in ends[p])


@pytest.mark.parametrize("reach", [0.05, 0.4, 0.9])
def test_the_size_of_the_story_is_how_many_it_reaches(reach):
    ends = headline(curves(sample_world(CROWD, 24, story=Story(reach=reach))))
    assert ends[-1].reach == pytest.approx(reach, rel=0.15)


def test_a_small_story_dies_and_a_leak_makes_it_flare():
    def third_day(reach, *events):
        world = with_events(sample_world(10_000, 60, story=Story(reach=reach)), *events)
        posts = [posts_in(end) for end in headline(curves(world, Puppet()))]
        return sum(posts[49:]) / sum(posts[:13])

    leak = Event(hour=48, text="A leak.", kind="leak", appraisal=judged(-6, emotion=0.9))
    assert 3 * third_day(0.1) < min(third_day(0.9), third_day(0.1, leak) / 3)


def test_a_better_connected_speaker_moves_more_people():
    def effect_with(influence):
        world = sample_world(CROWD, 10, events=[])
        world.cast[0].influence = influence
        return effect(statement(), world)

    assert 0 < effect_with(0.2) < 0.7 * effect_with(5)


def test_sooner_beats_later():
    world = sample_world(CROWD, 48)
    assert effect(statement(2), world) > 1.2 * effect(statement(24), world) > 0


def test_a_message_moves_the_segment_it_speaks_to():
    event = statement()
    event.appraisal.shifts = [11.5, 0, 0, 0, 0]
    ends = curves(sample_world(CROWD, 8, events=[event], arguments=[]), Puppet())
    assert shift(ends, segment="Car commuters") > 1
    assert shift(ends, segment="Parents") == 0


def test_runs_that_share_a_seed_differ_far_less_than_those_that_do_not():
    world = sample_world(2_000, 10)
    noisy = with_events(world, statement(1, stance=0, persuasiveness=0))

    def ends(world):
        runs = (curves(world, seed=seed) for seed in range(4))
        return np.array(
            [[shift(run, segment=s.name) for s in world.crowd.segments] for run in runs]
        )

    base, changed = ends(world), ends(noisy)
    assert np.std(changed - base) < 0.6 * np.std(changed - np.roll(base, 1, axis=0))


def test_the_length_of_a_round_does_not_change_the_rates():
    hourly, *others = (
        curves(sample_world(CROWD, 6, minutes_per_round=m), Puppet()) for m in (60, 15, 45, 180)
    )
    for ends in others:
        assert total(ends) == pytest.approx(total(hourly), rel=0.12)
        assert total(ends, "DO_NOTHING") == pytest.approx(total(hourly, "DO_NOTHING"), abs=2)
        assert shift(ends) == pytest.approx(shift(hourly), abs=0.3)


@pytest.mark.slow
def test_ten_thousand_and_a_hundred_thousand_agree_within_their_spread():
    def outcome(size, seed):
        ends = curves(sample_world(size, 24), seed=seed)
        return [shift(ends), shift(ends, "oppose")]

    small = np.array([outcome(10_000, seed) for seed in range(6)])
    large = np.mean([outcome(100_000, seed) for seed in range(2)], axis=0)
    assert (np.abs(large - small.mean(axis=0)) < 2 * small.std(axis=0, ddof=1)).all()


def test_an_inflamed_story_stays_bounded():
    world = sample_world(1_000, 12)
    for segment in world.crowd.segments:
        segment.activity, segment.support, segment.oppose = 10, 1, 0
    for item in [*world.arguments, *world.events]:
        item.appraisal = appraisal(1, 1, 1, 1)
    assert total(curves(world), "CREATE_POST", "REPOST", "CREATE_COMMENT") < 16 * 1_000
