import numpy as np
import pytest

from mirofish_core.analysis.comparison import Figures, JudgedText, Reaction
from mirofish_core.analysis.measures import Judging
from mirofish_core.analysis.privacy import privacy_warning, without_private
from mirofish_core.analysis.ranking import effect_of, judged_again
from mirofish_core.analysis.sheets import effects_table, summary_table
from mirofish_core.analysis.verdict import limits, verdict_sentences, verdict_title
from mirofish_core.workspace.errors import UserError
from tests.support.comparisons import SUPPORT, comparison_of

BASE = np.array([30.0, 45, 38, 52, 41, 35, 48, 33])
NOISE = np.array([0.1, -0.1, 0.05, -0.05, 0.12, -0.12, 0.02, -0.02])


def told(comparison):
    return " ".join([verdict_title(comparison), *verdict_sentences(comparison)])


def said(shift, error=2, judge="offline", text="Sorry."):
    judged = JudgedText(text=text, place="events.0", shift=shift, error=error, judge=judge)
    return {"judgements": [judged], "only_statements": True}


@pytest.mark.parametrize("repeats", [10, 20, 200])
def test_an_interval_holds_the_real_outcome_however_many_repeats_there_are(repeats):
    worlds = np.random.default_rng(0).normal(3, 2, (600, repeats + 1))
    effects = [(effect_of("A", drawn[1:]), drawn[0]) for drawn in worlds]
    assert 0.91 < np.mean([e.low <= real <= e.high for e, real in effects]) < 0.98


def test_options_that_the_judge_cannot_tell_apart_have_no_winner():
    alike = {
        "A": {"alike": {"B": "They say the same."}},
        "B": {"alike": {"A": "They say the same."}},
    }
    comparison = comparison_of({"A": BASE, "B": BASE + 3}, details=alike)
    assert (comparison.winner, comparison.verdict.kind) == (None, "indistinct")
    assert all(part in told(comparison) for part in ("say the same", "rate the texts"))
    assert "paste" not in told(comparison)
    alike["B"] |= said(3)
    assert "paste" in told(comparison_of({"A": BASE, "B": BASE + 3}, details=alike))
    assert "Clearly better" not in told(comparison)


@pytest.mark.parametrize(
    ("shift", "measure", "kind"),
    [
        (1, "support", "empty"),
        (-6, "support", "empty"),
        (6, "support", "winner"),
        (6, "opposition", "winner"),
        (0, "voice", "empty"),
    ],
)
def test_a_winner_must_beat_an_empty_statement(shift, measure, kind):
    support = {"Blame": BASE - 3, "Other": BASE}
    comparison = comparison_of(support, details={"Other": said(shift)}, measure=measure)
    assert comparison.verdict.kind == kind


def test_different_judges_and_an_old_comparison_are_pointed_out():
    details = {"Apologise": said(5), "Rebut": said(-2, judge="analyst")}
    assert (
        "“Apologise”: offline; “Rebut”: analyst"
        in limits(comparison_of(SUPPORT, details=details))[0]
    )
    old = comparison_of(SUPPORT, setting={"judge_error_included": False})
    assert "leave out the judge's error" in limits(old)[0]
    assert not limits(comparison_of(SUPPORT))


def test_groups_that_differ_by_luck_alone_are_drawn_to_the_overall_effect():
    def spread_of_groups(real_gap):
        luck = np.random.default_rng(1).normal(0, 2, (10, 6)) + real_gap * np.array([1, -1] * 3)

        def repeats(table):
            sides = [[{"support": s, "opposition": 0} for s in row] for row in table]
            return [
                Figures(
                    overall={"support": row.mean(), "opposition": 0},
                    segments=dict(zip("abcdef", each, strict=True)),
                )
                for row, each in zip(table, sides, strict=True)
            ]

        details = {"A": {"repeats": repeats(0 * luck)}, "B": {"repeats": repeats(luck)}}
        groups = comparison_of({"A": [], "B": []}, details=details).options[1].segments
        return np.std([group.effect for group in groups]) / luck.mean(axis=0).std()

    assert spread_of_groups(0) < 0.5
    assert spread_of_groups(5) > 0.95


def race(*shares, **settings):
    """Options A, B… in each of whose repeats Ann, Bo and Cy get the given shares."""
    names = ["Ann", "Bo", "Cy"]
    details = {
        option: {
            "repeats": [
                Figures(overall={}, choices=dict(zip(names, row, strict=True))) for row in rows
            ]
        }
        for option, rows in zip("AB", shares, strict=False)
    }
    setting = {"choices": names, "opinion_known": settings.pop("known", True)}
    return comparison_of(dict.fromkeys(details, ()), details=details, setting=setting, **settings)


def test_each_choice_has_a_chance_of_finishing_first_unless_opinion_is_assumed():
    shares = [(40, 30, 10), (38, 31, 10), (30, 35, 10), (33, 33, 10)]
    assert race(shares).options[0].first == {"Ann": 0.625, "Bo": 0.375, "Cy": 0}
    assert verdict_title(race(shares)) == "Ann finishes first in 2.5 of 4 repeats"
    assumed = race(shares, known=False)
    assert not assumed.options[0].first and "Ann" not in told(assumed)


def test_a_choice_can_gain_share_and_lose_its_lead():
    before, withdrawn = [(40, 30, 20)] * 3, [(43, 45, 0)] * 3
    assert race(before, withdrawn, target="ann").winner == "B"
    assert race(before, withdrawn, target="ann", measure="lead").options[1].effect == -12
    with pytest.raises(UserError, match="Choose from: Ann, Bo, Cy"):
        race(before, target="Di")
    with pytest.raises(UserError, match="names no choices"):
        comparison_of(SUPPORT, target="Ann")


def test_an_open_question_is_answered_by_its_developments():
    details = {"A": {"developments": {"An inquiry opens.": 0.25, "Staff strike.": 0.75}}}
    comparison = comparison_of(
        {"A": BASE, "B": BASE + 3}, details=details, setting={"is_open": True}
    )
    assert comparison.winner is None
    assert verdict_title(comparison) == "Likeliest under “A”, in 6 of 8 repeats: Staff strike"


def test_private_material_can_be_left_out_and_the_figures_stay():
    leak = said(-9, text="Listeria was found.") | {
        "changes": ["Hour 2, a leak: “Listeria was found.”"],
        "reactions": [Reaction(name="Tom", backs=False, repeats=2, quote="Listeria!")],
        "objections": {"": "Listeria was hidden."},
        "private": ["memo.txt"],
    }
    comparison = comparison_of(SUPPORT, details={"Rebut": leak}, setting={"private": ["memo.txt"]})
    public = without_private(comparison)
    assert "memo.txt" in privacy_warning(comparison) and not privacy_warning(public)
    assert not any(word in public.model_dump_json() for word in ("Listeria", "memo.txt"))
    assert public.options[2].effect == comparison.options[2].effect


def test_a_winner_is_told_with_its_record_and_with_the_segment_it_loses():
    comparison = comparison_of(SUPPORT)
    assert comparison.winner == "Apologise"
    assert "“Apologise” beats “Say nothing” in 6 of 6 repeats" in told(comparison)
    assert "Clearly worse than “Say nothing”: “Rebut” (−0.75)" in told(comparison)
    assert "with “Residents” (−2.0)" in told(comparison)


def test_a_winner_must_beat_every_option_and_not_only_the_baseline():
    comparison = comparison_of({"A": BASE, "B": BASE + 3, "C": BASE + 2.9 + 5 * NOISE})
    assert comparison.winner is None
    assert told(comparison).startswith("Too close to call between “B” and “C” “B” beats “C”")
    assert "Clearly better than “A”: “B” (+3.0), “C” (+2.9)" in told(comparison)


def test_a_sure_but_small_lead_wins_only_under_a_smaller_margin():
    comparison = comparison_of({"A": BASE, "B": BASE + 0.3 + NOISE})
    assert (comparison.winner, comparison.verdict.kind) == (None, "small")
    assert "under the winning margin of 0.5" in told(comparison)
    assert judged_again(comparison, Judging(margin=0.2)).winner == "B"


def test_a_large_but_unsure_lead_has_no_winner():
    comparison = comparison_of({"A": BASE, "B": BASE + 1 + 20 * NOISE})
    assert (comparison.winner, comparison.verdict.kind) == (None, "uncertain")
    assert "within what is not known" in told(comparison)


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
        (Judging(measure="lead"), "Apologise"),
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
    assert sum(winner is not None for winner in winners) / len(winners) <= 0.01


def test_the_table_has_every_option_overall_and_in_every_segment():
    table = effects_table(comparison_of(SUPPORT)).set_index(["option", "segment"])
    assert len(table) == 9
    assert table.loc[("Apologise", "(everyone)"), "winner"]
    assert table.loc[("Apologise", "Commuters"), "effect"] == pytest.approx(1.01, abs=0.01)


def test_error_that_gains_more_than_it_loses_is_not_taken_for_a_gain():
    errors = np.linspace(-2, 2, 21)
    effect = effect_of("A", np.where(errors > 0, 3 * errors, errors))
    assert effect.effect == 0
    assert effect.high > -2 * effect.low > 0


def test_an_option_that_nearly_always_helps_is_named_even_with_no_winner():
    gains = np.array([-0.2, 0.2, 0.6, 0.9, 1.0, 1.1, 1.4, 1.8, 2.2, 2.6])
    comparison = comparison_of({"A": 0 * gains, "B": gains, "C": gains[::-1], "D": -gains})
    assert "Probably better than “A”: “B” (+1.1), “C” (+1.1)." in told(comparison)
    assert "Probably worse than “A”: “D” (−1.1)." in told(comparison)
