import numpy as np
import pytest
from scipy import stats

from mirofish_core.analysis.assumptions import assuming, assumptions_of, draw, repeat_seed
from mirofish_core.analysis.measures import Judging
from mirofish_core.analysis.ranking import judged_again
from mirofish_core.analysis.sensitivity import Sensitivity, tornado, tornado_sentences
from mirofish_core.world.schema import World
from tests.support.comparisons import SUPPORT, comparison_of, figures
from tests.support.worlds import TRAM, choice_world, sample_world

WORLD = sample_world()


def test_draws_fill_each_range_evenly_and_segments_err_together():
    draws = np.array([list(draw(WORLD, repeat_seed(0, k)).values()) for k in range(600)])
    assert all(stats.kstest(column, "uniform", (-1, 2)).pvalue > 0.001 for column in draws.T)
    together = np.corrcoef(draws.T)
    assert together[0, 1] == pytest.approx(0.5, abs=0.12)
    assert together[0, -1] == pytest.approx(0, abs=0.12)


@pytest.mark.parametrize("position", [-1, 1])
def test_a_drawn_world_is_valid_at_the_ends_of_the_widest_ranges(position):
    world = sample_world()
    world.crowd.openness_range = world.crowd.activity_range = world.story.reach_range = 1
    for segment in world.crowd.segments:
        segment.margin, segment.activity = 0.7, 9
    drawn = assuming(world, dict.fromkeys(assumptions_of(world), position))
    assert World.model_validate(drawn.model_dump()) == drawn != world


def test_a_poll_keeps_its_narrow_margin_and_nothing_drawn_changes_nothing():
    world = sample_world()
    world.crowd.segments[0].margin = 0.02
    drawn = assuming(world, dict.fromkeys(assumptions_of(world), 1)).crowd.segments[0]
    assert (drawn.support, drawn.oppose) == pytest.approx((0.17, 0.53))
    assert assuming(world, {}) == world


def test_repeats_vary_the_size_of_the_story_and_each_choices_polled_share():
    world = choice_world()
    drawn = [assuming(world, draw(world, repeat_seed(0, k))) for k in range(200)]
    reaches = [each.story.reach / world.story.reach for each in drawn]
    assert (min(reaches), max(reaches)) == pytest.approx((0.6, 1.4), abs=0.02)
    trams = [each.crowd.segments[-1].choices[TRAM] for each in drawn]
    assert (min(trams), max(trams)) == pytest.approx((0.05, 0.35), abs=0.02)
    assert all(sum(s.choices.values()) < 1.000001 for each in drawn for s in each.crowd.segments)


def test_a_choices_draw_does_not_depend_on_the_order_of_the_choices():
    world = choice_world()
    assert draw(choice_world(order=world.options[::-1]), 7) == draw(world, 7)


def tried(comparison, luck=0.0, seed=0, **slopes):
    """Each assumption moves each option's support by its slope at the high end, and back."""
    names, chance = list(slopes), np.random.default_rng(seed)
    ends = [{end: {"condition": f"{n} is {end}"} for end in ("low", "high")} for n in names]
    sensitivity = Sensitivity(
        assumptions=[{"label": n} | e for n, e in zip(names, ends, strict=True)]
    )

    def trial(name):
        _, index, end, option, _ = name.split("-")
        slope = slopes[names[int(index)]][int(option)]
        return figures(40 + (slope if end == "high" else -slope) + chance.normal(0, luck))

    return tornado(comparison, sensitivity, trial)


def test_the_tornado_names_the_assumption_that_flips_the_winner():
    comparison = comparison_of(SUPPORT)
    chart = tried(comparison, mood=[9, 9, 9], activity=[1.8, 3.6, 3.6], openness=[0, 1, -3])
    assert ([swing.label for swing in chart.swings], chart.unclear) == (
        ["openness", "activity"],
        ["mood"],
    )
    assert chart.centre == pytest.approx(comparison.verdict.lead)
    assert tornado_sentences(comparison, chart) == [
        "If openness is low, “Rebut” beats “Apologise” by 1.3 points.",
        "It becomes too close to call if activity is low.",
    ]


def test_the_tornado_follows_the_judging_and_says_when_nothing_flips():
    comparison = judged_again(comparison_of(SUPPORT), Judging(better="lower"))
    chart = tried(comparison, openness=[0, 0, 0.2])
    assert chart.swings[0].low.value == pytest.approx(chart.centre + 0.2)
    assert tornado_sentences(comparison, chart)[0].startswith("“Rebut” stays the winner")


def test_the_tornado_seldom_blames_an_assumption_for_luck():
    comparison, flat = comparison_of(SUPPORT), {name: [0, 0, 0] for name in "abcdefg"}
    assert sum(bool(tried(comparison, 2, seed, **flat).swings) for seed in range(100)) <= 8
    chart = tried(comparison, 0.3, **flat, real=[0, 2, 0])
    assert [swing.label for swing in chart.swings] == ["real"]
