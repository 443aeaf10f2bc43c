import numpy as np
import pytest
from scipy import stats

from mirofish_core.analysis.assumptions import assuming, assumptions_of, draw, repeat_seed
from mirofish_core.analysis.measures import MEASURES, Judging
from mirofish_core.analysis.ranking import judged_again
from mirofish_core.analysis.sensitivity import Sensitivity, tornado, tornado_sentences
from mirofish_core.world.schema import World
from tests.support.comparisons import SUPPORT, comparison_of
from tests.support.worlds import sample_world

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
    world.crowd.openness_range = world.crowd.activity_range = 1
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


def sensitivity(**assumptions):
    """Each is the shift of every option at the low end, then at the high end."""

    def shifted(condition, shifts):
        return {"condition": condition, "shifts": [dict.fromkeys(MEASURES, s) for s in shifts]}

    return Sensitivity(
        assumptions=[
            {
                "label": name,
                "low": shifted(f"{name} is low", low),
                "high": shifted(f"{name} is high", high),
            }
            for name, (low, high) in assumptions.items()
        ]
    )


def test_the_tornado_names_the_assumption_that_flips_the_winner():
    comparison = comparison_of(SUPPORT)
    tested = sensitivity(
        mood=([-9, -9, -9], [9, 9, 9]),
        activity=([0, -1.8, 0], [0, 0.5, 0]),
        openness=([0, -1, 3], [0, 1, 0]),
    )
    chart = tornado(comparison, tested)
    assert [swing.label for swing in chart.swings] == ["openness", "activity", "mood"]
    assert chart.centre == pytest.approx(comparison.verdict.lead)
    assert tornado_sentences(comparison, chart) == [
        "If openness is low, “Rebut” beats “Apologise” by 1.2 points.",
        "It becomes too close to call if activity is low.",
    ]


def test_the_tornado_follows_the_judging_and_says_when_nothing_flips():
    comparison = judged_again(comparison_of(SUPPORT), Judging(better="lower"))
    chart = tornado(comparison, sensitivity(openness=([0, -1, -1], [0, 1, 0])))
    assert chart.swings[0].low.value == pytest.approx(chart.centre + 1)
    assert tornado_sentences(comparison, chart)[0].startswith("“Rebut” stays the winner")
