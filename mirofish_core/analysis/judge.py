"""From the figures of paired repeats to effects, intervals and a verdict."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.special import stdtrit

from mirofish_core.analysis.comparison import Comparison, Effect, OptionResult, Outcome, Verdict
from mirofish_core.analysis.measures import Judging

CONFIDENCE = 0.95
BAND_QUANTILES = (0.05, 0.95)

Values = NDArray[np.float64]


def margin_of_error(samples: Values) -> Values:
    """Half the width of Student's interval for the mean of two or more independent rows."""
    count = len(samples)
    error = samples.std(axis=0, ddof=1) / np.sqrt(count)
    return np.asarray(stdtrit(count - 1, (1 + CONFIDENCE) / 2) * error)


def mean_effect(name: str, differences: Values) -> Effect:
    mean, reach = float(differences.mean()), float(margin_of_error(differences))
    return Effect(name=name, effect=mean, low=mean - reach, high=mean + reach)


def levels(outcome: Outcome, judging: Judging) -> Values:
    return np.array([figures.overall[judging.measure] for figures in outcome.repeats])


def option_results(outcomes: Sequence[Outcome], judging: Judging) -> list[OptionResult]:
    return [_result(outcome, outcomes[0], judging) for outcome in outcomes]


def verdict_on(outcomes: Sequence[Outcome], judging: Judging) -> Verdict:
    """A winner leads every other option by the margin, with every interval clear of zero."""
    gains = {outcome.name: judging.sign * levels(outcome, judging) for outcome in outcomes}
    leader = max(gains, key=lambda name: gains[name].mean())
    leads = [mean_effect(name, gains[leader] - gains[name]) for name in gains if name != leader]
    if not leads:
        return Verdict(kind="alone", leader=leader)
    tied = [lead for lead in leads if lead.low <= 0 or lead.effect < judging.margin]
    closest = min(tied or leads, key=lambda lead: lead.low if tied else lead.effect)
    differences = gains[leader] - gains[closest.name]
    verdict = Verdict(
        kind="winner",
        leader=leader,
        rival=closest.name,
        lead=closest.effect,
        low=closest.low,
        high=closest.high,
        wins=int((differences > 0).sum()),
        tied=[lead.name for lead in tied],
    )
    if not differences.any():
        verdict.kind = "same"
    elif tied:
        verdict.kind = "uncertain" if closest.low <= 0 else "small"
    return verdict


def winner_of(verdict: Verdict) -> str | None:
    return verdict.leader if verdict.kind == "winner" else None


def judged_again(comparison: Comparison, judging: Judging) -> Comparison:
    """The same repeats, by another measure, direction or margin."""
    verdict = verdict_on(comparison.options, judging)
    return comparison.model_copy(
        update={
            "judging": judging,
            "options": option_results(comparison.options, judging),
            "verdict": verdict,
            "winner": winner_of(verdict),
        }
    )


def _result(outcome: Outcome, baseline: Outcome, judging: Judging) -> OptionResult:
    values = levels(outcome, judging)
    differences = values - levels(baseline, judging)
    low, high = np.quantile(values, BAND_QUANTILES)

    def in_segment(option: Outcome, name: str) -> Values:
        return np.array([f.segments[name][judging.segment_measure] for f in option.repeats])

    return OptionResult(
        **mean_effect(outcome.name, differences).model_dump(),
        changes=outcome.changes,
        repeats=outcome.repeats,
        level=values.mean(),
        level_low=low,
        level_high=high,
        wins=int((judging.sign * differences > 0).sum()),
        segments=[
            mean_effect(name, in_segment(outcome, name) - in_segment(baseline, name))
            for name in outcome.repeats[0].segments
        ],
    )
