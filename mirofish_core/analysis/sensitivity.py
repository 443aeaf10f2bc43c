"""What would change the answer: each assumption at both ends of its range, one at a time."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from pydantic import BaseModel

from mirofish_core.analysis.assumptions import Assumption, Draw, assumptions_of
from mirofish_core.analysis.comparison import Comparison, Figures
from mirofish_core.analysis.measures import MEASURES, MeasureName
from mirofish_core.analysis.plan import Bundle, Plan
from mirofish_core.analysis.verdict import points
from mirofish_core.simulation.schema import RunConfig

SEEDS = 3
ENDS = {"low": -1.0, "high": 1.0}
CENTRE = "centre"


class Shifted(BaseModel):
    """How far each option's figures move when an assumption is as `condition` says."""

    condition: str
    shifts: list[dict[MeasureName, float]]


class Tested(BaseModel):
    label: str
    low: Shifted
    high: Shifted


class Sensitivity(BaseModel):
    """`sensitivity.json`. It holds every measure, so the judging can still be changed."""

    assumptions: list[Tested]


@dataclass(frozen=True)
class End:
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
    low: End
    high: End


@dataclass(frozen=True)
class Tornado:
    """`centre` is the comparison's own result. The widest swing comes first."""

    centre: float
    swings: list[Swing]


def uncertain(plan: Plan) -> list[Assumption]:
    world = plan.arms[0].config.world
    return [assumption for assumption in assumptions_of(world) if assumption.spread(world)]


def trial_count(plan: Plan) -> int:
    return len(_settings(plan)) * len(plan.arms) * SEEDS


def trials(plan: Plan, configs: Sequence[RunConfig]) -> dict[str, Bundle]:
    """All share a few seeds, so that a difference between them is the assumption's doing."""
    return {
        _name(setting, arm, repeat): Bundle(config, plan.seed(repeat), positions)
        for setting, positions in _settings(plan).items()
        for arm, config in enumerate(configs)
        for repeat in range(1, SEEDS + 1)
    }


def measured(plan: Plan, figures: Mapping[str, Figures]) -> Sensitivity:
    def level(setting: str, arm: int, measure: MeasureName) -> float:
        names = (_name(setting, arm, repeat) for repeat in range(1, SEEDS + 1))
        return fmean(figures[name].value(measure) for name in names)

    def shifted(index: int, assumption: Assumption, end: str) -> Shifted:
        return Shifted(
            condition=assumption.end(plan.arms[0].config.world, ENDS[end]),
            shifts=[
                {m: level(f"{index}-{end}", arm, m) - level(CENTRE, arm, m) for m in MEASURES}
                for arm in range(len(plan.arms))
            ],
        )

    return Sensitivity(
        assumptions=[
            Tested(label=a.label, low=shifted(index, a, "low"), high=shifted(index, a, "high"))
            for index, a in enumerate(uncertain(plan))
        ]
    )


def tornado(comparison: Comparison, sensitivity: Sensitivity) -> Tornado:
    swings = [
        Swing(tested.label, _end(comparison, tested.low), _end(comparison, tested.high))
        for tested in sensitivity.assumptions
    ]
    unshifted = Shifted(
        condition="", shifts=[dict.fromkeys(MEASURES, 0.0)] * len(comparison.options)
    )
    centre = _end(comparison, unshifted).value

    def width(swing: Swing) -> float:
        values = (swing.low.value, centre, swing.high.value)
        return max(values) - min(values)

    return Tornado(centre, sorted(swings, key=width, reverse=True))


def tornado_sentences(comparison: Comparison, chart: Tornado) -> list[str]:
    if not chart.swings:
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


def _end(comparison: Comparison, shifted: Shifted) -> End:
    judging, leader = comparison.judging, comparison.verdict.leader
    levels = {
        option.name: option.level + shift[judging.measure]
        for option, shift in zip(comparison.options, shifted.shifts, strict=True)
    }
    own = levels.pop(leader)
    if not levels:
        return End(shifted.condition, own, leader, flips=False, fades=False)
    rival = max(levels, key=lambda name: judging.sign * levels[name])
    lead = judging.sign * (own - levels[rival])
    flips = lead < 0 and -lead >= judging.margin
    fades = comparison.winner is not None and not flips and lead < judging.margin
    return End(shifted.condition, lead, leader if lead >= 0 else rival, flips, fades)


def _settings(plan: Plan) -> dict[str, Draw]:
    return {CENTRE: {}} | {
        f"{index}-{end}": {assumption: position}
        for index, assumption in enumerate(uncertain(plan))
        for end, position in ENDS.items()
    }


def _name(setting: str, arm: int, repeat: int) -> str:
    return f"assuming-{setting}-{arm}-{repeat}"
