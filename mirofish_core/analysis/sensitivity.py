"""What would change the answer: each assumption at both ends of its range, one at a time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from pydantic import BaseModel
from scipy.special import stdtrit

from mirofish_core.analysis.assumptions import Assumption, assumptions_of
from mirofish_core.analysis.bundles import Bundle
from mirofish_core.analysis.comparison import Comparison, Figures
from mirofish_core.analysis.intervals import CONFIDENCE, Values
from mirofish_core.analysis.plan import ComparisonPlan
from mirofish_core.analysis.verdict import points
from mirofish_core.simulation.schema import RunConfig

SEEDS = 3
ENDS = {"low": -1.0, "high": 1.0}


class Condition(BaseModel):
    condition: str


class TriedAssumption(BaseModel):
    label: str
    low: Condition
    high: Condition


class Sensitivity(BaseModel):
    """`sensitivity.json`, written once all the trials are stored beside the repeats."""

    assumptions: list[TriedAssumption]


@dataclass(frozen=True)
class RangeEnd:
    """`value` is the leader's lead over the best other option; with no other, its level.

    `best` is the option that comes out ahead. It `flips` the answer when that is another one,
    by at least the margin; a winner `fades` when its lead is no longer as wide as the margin.
    """

    condition: str
    value: float
    best: str
    flips: bool
    fades: bool


@dataclass(frozen=True)
class Swing:
    label: str
    low: RangeEnd
    high: RangeEnd


@dataclass(frozen=True)
class Tornado:
    """`centre` is the comparison's own result. The widest swing comes first.

    `unclear` names the assumptions whose effect is no larger than luck's, and so have no swing.
    """

    centre: float
    swings: list[Swing]
    unclear: list[str]


def uncertain(plan: ComparisonPlan) -> list[Assumption]:
    return [
        assumption for assumption in assumptions_of(plan.world) if assumption.spread(plan.world)
    ]


def trial_count(plan: ComparisonPlan) -> int:
    return len(uncertain(plan)) * len(ENDS) * len(plan.arms) * SEEDS


def trials(plan: ComparisonPlan, configs: Sequence[RunConfig]) -> dict[str, Bundle]:
    """All share a few seeds, so that a difference between them is the assumption's doing."""
    return {
        _trial_name(index, end, option, repeat): Bundle(
            config, plan.seed(repeat), {assumption: position}
        )
        for index, assumption in enumerate(uncertain(plan))
        for end, position in ENDS.items()
        for option, config in enumerate(configs)
        for repeat in range(1, SEEDS + 1)
    }


def tested_assumptions(plan: ComparisonPlan) -> Sensitivity:
    def tried(assumption: Assumption) -> TriedAssumption:
        low, high = (Condition(condition=assumption.end(plan.world, end)) for end in ENDS.values())
        return TriedAssumption(label=assumption.label, low=low, high=high)

    return Sensitivity(assumptions=list(map(tried, uncertain(plan))))


def tornado(
    comparison: Comparison, sensitivity: Sensitivity, figures: Callable[[str], Figures]
) -> Tornado:
    """`figures` gives a trial's by its name.

    Each assumption has one slope, half of the gap between its ends, laid on either side of the
    comparison's own result. So the two ends of one range never err in the same direction.
    """
    judging, levels = comparison.judging, np.array([o.level for o in comparison.options])
    centre = _end(comparison, "", levels).value
    if not sensitivity.assumptions:
        return Tornado(centre, [], [])

    def half_gap(index: int, option: int, repeat: int) -> float:
        trial = (figures(_trial_name(index, end, option, repeat)) for end in ENDS)
        low, high = (each.value(judging.measure, judging.target) for each in trial)
        return (high - low) / 2

    shape = len(sensitivity.assumptions), len(levels), SEEDS
    slopes = np.reshape([half_gap(a, o, seed + 1) for a, o, seed in np.ndindex(shape)], shape)
    leader = [option.name for option in comparison.options].index(comparison.verdict.leader)
    swings, unclear = [], []
    for tried, slope in zip(sensitivity.assumptions, _clear_slopes(slopes, leader), strict=True):
        low = _end(comparison, tried.low.condition, levels - slope)
        high = _end(comparison, tried.high.condition, levels + slope)
        if low.value == high.value == centre:
            unclear.append(tried.label)
        else:
            swings.append(Swing(tried.label, low, high))
    swings.sort(key=lambda swing: -abs(swing.high.value - swing.low.value))
    return Tornado(centre, swings, unclear)


def tornado_sentences(comparison: Comparison, chart: Tornado) -> list[str]:
    if not chart.swings:
        if chart.unclear:
            return ["No assumption moves the answer by more than luck does."]
        return ["No assumption of this world has a range, so there is nothing to vary."]
    ends = [end for swing in chart.swings for end in (swing.low, swing.high)]
    leader, widest = comparison.verdict.leader, f"What matters most is “{chart.swings[0].label}”."
    if len(comparison.options) == 1:
        return [widest]
    flips = [
        f"If {end.condition}, “{end.best}” beats “{leader}” by {points(-end.value)} points."
        for end in ends
        if end.flips
    ]
    if fading := [end.condition for end in ends if end.fades]:
        return [*flips, f"It becomes too close to call if {'; or if '.join(fading)}."]
    holds = "stays the winner" if comparison.winner else "is never clearly overtaken"
    return flips or [f"“{leader}” {holds} at both ends of every assumption's range. {widest}"]


def _clear_slopes(slopes: Values, leader: int) -> Values:
    """By assumption and option: the mean over seeds, less the leader's, or 0 if it may be luck.

    Three seeds say little about the noise of one slope, so it is taken as the larger of its own
    and that of the option's slopes pooled. The threshold allows for testing so many.
    """
    if slopes.shape[1] > 1:
        slopes = slopes - slopes[:, [leader]]
    count, options, seeds = slopes.shape
    variance = slopes.var(axis=2, ddof=1)
    noise = np.sqrt(np.maximum(variance, variance.mean(axis=0)) / seeds)
    tests = count * max(options - 1, 1)
    threshold = stdtrit(count * (seeds - 1), 1 - (1 - CONFIDENCE) / (2 * tests))
    means = slopes.mean(axis=2)
    return np.where(np.abs(means) > threshold * noise, means, 0)


def _end(comparison: Comparison, condition: str, values: Values) -> RangeEnd:
    judging, leader = comparison.judging, comparison.verdict.leader
    levels = dict(zip((o.name for o in comparison.options), values.tolist(), strict=True))
    own = levels.pop(leader)
    if not levels:
        return RangeEnd(condition, own, leader, flips=False, fades=False)
    rival = max(levels, key=lambda name: judging.sign * levels[name])
    lead = judging.sign * (own - levels[rival])
    flips = lead < 0 and -lead >= judging.margin
    fades = comparison.winner is not None and not flips and lead < judging.margin
    return RangeEnd(condition, lead, leader if lead >= 0 else rival, flips, fades)


def _trial_name(assumption: int, end: str, option: int, repeat: int) -> str:
    return f"assuming-{assumption}-{end}-{option}-{repeat}"
