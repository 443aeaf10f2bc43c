import numpy as np
import pytest
from scipy import stats

from mirofish_core.analysis.judge import judged_again
from mirofish_core.analysis.measures import Judging
from mirofish_core.analysis.sheets import effects_table, summary_table
from mirofish_core.analysis.verdict import verdict_sentences, verdict_title
from tests.support.comparisons import SUPPORT, comparison_of

BASE = np.array([30.0, 45, 38, 52, 41, 35, 48, 33])
NOISE = np.array([0.1, -0.1, 0.05, -0.05, 0.12, -0.12, 0.02, -0.02])


def told(comparison):
    return " ".join([verdict_title(comparison), *verdict_sentences(comparison)])


def test_the_interval_is_that_of_a_paired_t_test():
    option = comparison_of(SUPPORT).options[1]
    expected = stats.ttest_rel(SUPPORT["Apologise"], SUPPORT["Say nothing"]).confidence_interval()
    assert (option.low, option.high) == pytest.approx(tuple(expected))


def test_a_winner_is_told_with_its_record_and_with_the_segment_it_loses():
    comparison = comparison_of(SUPPORT)
    assert comparison.winner == "Apologise"
    assert "“Apologise” beats “Say nothing” in 6 of 6 repeats" in told(comparison)
    assert "“Rebut” does worse than “Say nothing”" in told(comparison)
    assert "with Residents (−2.0)" in told(comparison)


def test_a_winner_must_beat_every_option_and_not_only_the_baseline():
    comparison = comparison_of({"A": BASE, "B": BASE + 3, "C": BASE + 2.9 + 5 * NOISE})
    assert comparison.winner is None
    assert told(comparison).startswith("Too close to call between “B” and “C” “B” beats “C”")
    assert "“B” clearly beats “A”, by 3.0 points" in told(comparison)


def test_a_sure_but_small_lead_wins_only_under_a_smaller_margin():
    comparison = comparison_of({"A": BASE, "B": BASE + 0.3 + NOISE})
    assert (comparison.winner, comparison.verdict.kind) == (None, "small")
    assert "under the winning margin of 0.5" in told(comparison)
    assert judged_again(comparison, Judging(margin=0.2)).winner == "B"


def test_a_large_but_unsure_lead_suggests_more_repeats():
    comparison = comparison_of({"A": BASE, "B": BASE + 1 + 20 * NOISE})
    assert (comparison.winner, comparison.verdict.kind) == (None, "uncertain")
    assert "repeats may settle it" in told(comparison)


def test_equal_options_have_no_winner_even_with_no_margin():
    comparison = comparison_of({"A": BASE, "B": BASE}, margin=0)
    assert comparison.winner is None
    assert verdict_title(comparison) == "No difference between “A” and “B”"


def test_the_baseline_can_win():
    assert comparison_of({"A": BASE, "B": BASE - 2 + NOISE}).winner == "A"


@pytest.mark.parametrize(
    ("judging", "winner"),
    [
        (Judging(), "Apologise"),
        (Judging(better="lower"), "Rebut"),
        (Judging(measure="opposition"), "Apologise"),
        (Judging(measure="opposition", better="higher"), "Rebut"),
        (Judging(measure="voice"), "Apologise"),
        (Judging(measure="volume", margin=0.05), "Rebut"),
        (Judging(measure="reach"), None),
    ],
)
def test_each_measure_has_its_own_direction_which_can_be_flipped(judging, winner):
    assert judged_again(comparison_of(SUPPORT), judging).winner == winner


def test_an_effect_keeps_the_sign_of_its_measure():
    comparison = comparison_of(SUPPORT, measure="opposition")
    assert comparison.options[1].effect < 0 < comparison.verdict.lead
    assert "points less opposition" in told(comparison)


def test_a_baseline_alone_gives_its_range():
    comparison = comparison_of({"A": BASE})
    assert comparison.winner is None
    assert verdict_title(comparison).startswith("Support: 40.2%, and from 31.1% to 50.6%")
    assert "Change" not in summary_table(comparison)


def test_pure_noise_seldom_gets_a_winner():
    noise = np.random.default_rng(0).normal(40, 5, (400, 2, 10))
    winners = [comparison_of({"A": a, "B": b}).winner for a, b in noise]
    assert 0.02 < sum(winner is not None for winner in winners) / len(winners) <= 0.1


def test_the_table_has_every_option_overall_and_in_every_segment():
    table = effects_table(comparison_of(SUPPORT)).set_index(["option", "segment"])
    assert len(table) == 9
    assert table.loc[("Apologise", "(everyone)"), "winner"]
    assert table.loc[("Apologise", "Commuters"), "effect"] == pytest.approx(1.0083, abs=1e-4)
