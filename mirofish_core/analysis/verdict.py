"""A comparison's result in plain words. Names are as typed: escape them before rendering."""

import math

from mirofish_core.analysis.comparison import Comparison, OptionResult
from mirofish_core.analysis.measures import MEASURES
from mirofish_core.analysis.plan import MAX_REPEATS

RECORDED = (
    "The cast's speech was written once for each option, and only the crowd was repeated. The "
    "intervals leave out how else the cast might have spoken, or answered a different crowd."
)


def points(value: float, signed: bool = False) -> str:
    """Two decimals where one would hide a difference."""
    decimals = 2 if 0 < abs(value) < 1 else 1
    return f"{value:{'+' if signed and value else ''}z.{decimals}f}".replace("-", "−")


def interval(low: float, high: float) -> str:
    return f"{points(low, signed=True)} to {points(high, signed=True)}"


def verdict_title(comparison: Comparison) -> str:
    verdict = comparison.verdict
    if verdict.kind == "winner":
        return f"“{verdict.leader}” does best"
    if verdict.kind == "alone":
        return _level(comparison, comparison.options[0])
    if verdict.kind == "same":
        return f"No difference between “{verdict.leader}” and “{verdict.rival}”"
    if len(verdict.tied) < len(comparison.options) - 1:
        return f"Too close to call between {_listed([verdict.leader, *verdict.tied])}"
    return "Too close to call"


def verdict_sentences(comparison: Comparison) -> list[str]:
    """The evidence for the title, then what a reader should not miss."""
    verdict = comparison.verdict
    if verdict.kind == "alone":
        return [
            f"That is the mean of {comparison.repeats} repeats, each with its own luck and its "
            "own draw of the uncertain assumptions."
        ]
    sentences = [_evidence(comparison)]
    if verdict.kind == "uncertain":
        sentences.append(_what_would_settle_it(comparison))
    elif verdict.kind == "small":
        margin = comparison.judging.margin
        sentences.append(f"That is under the winning margin of {margin:g} points.")
    return [*sentences, *_rest_of_field(comparison), *_side_effects(comparison)]


def _level(comparison: Comparison, option: OptionResult) -> str:
    measure = MEASURES[comparison.judging.measure]
    unit = measure.level_unit
    return (
        f"{measure.label}: {option.level:.1f}{unit}, and from {option.level_low:.1f}{unit} to "
        f"{option.level_high:.1f}{unit} in 9 repeats out of 10"
    )


def _evidence(comparison: Comparison) -> str:
    verdict, judging = comparison.verdict, comparison.judging
    measure = MEASURES[judging.measure].label.lower()
    if verdict.kind == "same":
        return f"They gave exactly the same {measure} in all {comparison.repeats} repeats."
    direction = "more" if judging.higher_is_better else "less"
    return (
        f"“{verdict.leader}” beats “{verdict.rival}” in {verdict.wins} of {comparison.repeats} "
        f"repeats, with {points(verdict.lead)} points {direction} {measure} on average "
        f"(95% interval {points(verdict.low)} to {points(verdict.high)})."
    )


def _what_would_settle_it(comparison: Comparison) -> str:
    verdict, margin = comparison.verdict, comparison.judging.margin
    if verdict.high < margin:
        return f"Any real difference is under the winning margin of {margin:g} points."
    if verdict.lead >= margin and verdict.lead > 0:
        # An interval narrows with the root of the repeats. Doubled, as the lead is uncertain too.
        needed = 2 * comparison.repeats * ((verdict.high - verdict.lead) / verdict.lead) ** 2
        if needed <= MAX_REPEATS:
            return f"That could be luck; about {10 * math.ceil(needed / 10)} repeats may settle it."
    return "That could be luck."


def _rest_of_field(comparison: Comparison) -> list[str]:
    verdict, baseline = comparison.verdict, comparison.options[0]
    leader = _leader(comparison)
    sentences = []
    if baseline.name not in (leader.name, verdict.rival, *verdict.tied):
        sentences.append(
            f"“{leader.name}” {'also' if comparison.winner else 'clearly'} beats "
            f"“{baseline.name}”, by {points(abs(leader.effect))} points."
        )
    judging = comparison.judging
    worse = [
        option.name
        for option in comparison.options
        if _is_clearly_worse(option.effect, option.low, option.high, judging.sign, judging.margin)
        and option.name != verdict.rival
    ]
    if worse:
        verb = "does" if len(worse) == 1 else "do"
        sentences.append(f"{_listed(worse)} {verb} worse than “{baseline.name}”.")
    return sentences


def _side_effects(comparison: Comparison) -> list[str]:
    """An option that leads overall may still lose a segment."""
    judging = comparison.judging
    if judging.measure != judging.segment_measure:
        return []
    lost = [
        f"{segment.name} ({points(segment.effect, signed=True)})"
        for segment in _leader(comparison).segments
        if _is_clearly_worse(
            segment.effect, segment.low, segment.high, judging.sign, judging.margin
        )
    ]
    leader, baseline = comparison.verdict.leader, comparison.options[0].name
    return [f"“{leader}” does worse than “{baseline}” with {', '.join(lost)}."] if lost else []


def _is_clearly_worse(effect: float, low: float, high: float, sign: int, margin: float) -> bool:
    return max(sign * low, sign * high) < 0 and abs(effect) >= margin


def _leader(comparison: Comparison) -> OptionResult:
    return next(o for o in comparison.options if o.name == comparison.verdict.leader)


def _listed(names: list[str]) -> str:
    *first, last = (f"“{name}”" for name in names)
    return f"{', '.join(first)} and {last}" if first else last
