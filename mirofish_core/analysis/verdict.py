"""A comparison's result in plain words. Names are as typed: escape them before rendering."""

from collections.abc import Iterable

from mirofish_core.analysis.comparison import Comparison, Effect, OptionResult
from mirofish_core.analysis.measures import MEASURES, Judging
from mirofish_core.audience.error import OFFLINE

FEW_REPEATS = 10
NEARLY_ALWAYS = 0.9


def points(value: float, signed: bool = False) -> str:
    """Two decimals where one would hide a difference."""
    decimals = 2 if 0 < abs(value) < 1 else 1
    return f"{value:{'+' if signed and value else ''}z.{decimals}f}".replace("-", "−")


def interval(low: float, high: float) -> str:
    return f"{points(low, signed=True)} to {points(high, signed=True)}"


def verdict_title(comparison: Comparison) -> str:
    verdict = comparison.verdict
    match verdict.kind:
        case "winner":
            return f"“{verdict.leader}” does best"
        case "open":
            return _likeliest_development(comparison)
        case "alone":
            return _range_of_outcomes(comparison)
        case "same":
            return f"No difference between “{verdict.leader}” and “{verdict.rival}”"
        case "indistinct":
            alike = {verdict.leader, *comparison.option(verdict.leader).alike}
            names = [option.name for option in comparison.options if option.name in alike]
            return f"The judge cannot tell {listed(names)} apart"
        case "empty":
            return f"“{verdict.leader}” is ahead, but not clearly better than an empty statement"
    if len(verdict.tied) < len(comparison.options) - 1:
        return f"Too close to call between {listed([verdict.leader, *verdict.tied])}"
    return "Too close to call"


def verdict_sentences(comparison: Comparison) -> list[str]:
    """The evidence for the title, then what a reader should not miss."""
    verdict = comparison.verdict
    if verdict.kind == "open":
        return [
            "The question has no sides, so no option wins. The result is how often each "
            f"development happened in {comparison.repeats} repeats."
        ]
    if verdict.kind == "alone":
        return [
            f"That comes from {comparison.repeats} repeats, each with its own luck and its own "
            "draw of what is not known."
        ]
    return [*_evidence(comparison), *_against_baseline(comparison), *_side_effects(comparison)]


def limits(comparison: Comparison) -> list[str]:
    """What the result rests on, where a reader might assume otherwise."""
    notes = []
    if not comparison.judge_error_included:
        notes.append(
            "This comparison was made by an earlier version, whose intervals leave out the "
            "judge's error and are far too narrow. Run it again before relying on it."
        )
    judges: dict[str, list[str]] = {}
    for option in comparison.options:
        for judge in dict.fromkeys(text.judge for text in option.judgements):
            judges.setdefault(judge, []).append(option.name)
    if len(judges) > 1:
        each = "; ".join(f"{listed(names)}: {judge}" for judge, names in judges.items())
        notes.append(f"The texts had different judges, who may not score alike. {each}.")
    if comparison.silent:
        notes.append(
            f"In every option, nothing is posted by {' or '.join(comparison.silent)} beyond that "
            "option's texts and the world's planned posts."
        )
    if not comparison.opinion_known and not comparison.is_open:
        notes.append("Starting opinion is assumed, so only the changes mean anything.")
    if comparison.speech == "recorded":
        notes.append(
            "The cast's speech was written once for each option, and only the crowd was "
            "repeated. The intervals leave out how else the cast might have spoken."
        )
    return notes


def listed(names: Iterable[str]) -> str:
    *first, last = (f"“{name}”" for name in names)
    return f"{', '.join(first)} and {last}" if first else last


def times(share: float, comparison: Comparison) -> str:
    """A count rather than a percentage, which would hide how few repeats it rests on."""
    return f"{round(share * comparison.repeats, 1):g} of {comparison.repeats}"


def _likeliest_development(comparison: Comparison) -> str:
    shares = comparison.options[0].developments
    if not any(shares.values()):
        return "No development happened in any repeat"
    text = max(shares, key=shares.__getitem__)
    under = f" under “{comparison.options[0].name}”" if len(comparison.options) > 1 else ""
    return f"Likeliest{under}, in {times(shares[text], comparison)} repeats: {text.rstrip('.。')}"


def _range_of_outcomes(comparison: Comparison) -> str:
    option, measure = comparison.options[0], MEASURES[comparison.judging.measure]
    if option.first:
        name = max(option.first, key=option.first.__getitem__)
        return f"{name} finishes first in {times(option.first[name], comparison)} repeats"
    if not comparison.opinion_known and comparison.judging.measure not in ("volume", "reach"):
        return "Who ends ahead cannot be told until starting opinion is known"
    unit = measure.level_unit
    return (
        f"{measure.label}: {option.level:.1f}{unit}, and from {option.level_low:.1f}{unit} to "
        f"{option.level_high:.1f}{unit} in 9 repeats out of 10"
    )


def _evidence(comparison: Comparison) -> list[str]:
    verdict, judging = comparison.verdict, comparison.judging
    measure = MEASURES[judging.measure].label.lower()
    measure += f" for {judging.target}" if judging.target else ""
    if verdict.kind == "same":
        return [f"They gave exactly the same {measure} in all {comparison.repeats} repeats."]
    if verdict.kind == "indistinct":
        return [verdict.reason, _ways_to_tell(comparison)]
    record = (
        f"“{verdict.leader}” beats “{verdict.rival}” in {verdict.wins} of {comparison.repeats} "
        f"repeats, typically with {points(verdict.lead)} points "
        f"{'more' if judging.higher_is_better else 'less'} {measure} "
        f"(95% interval {points(verdict.low)} to {points(verdict.high)})."
    )
    if verdict.kind == "winner":
        return [record]
    return [record, _why_no_winner(comparison)]


def _ways_to_tell(comparison: Comparison) -> str:
    ways = "More repeats will not change that. To tell them apart, rate the texts yourself"
    if any(text.judge == OFFLINE for option in comparison.options for text in option.judgements):
        return (
            f"{ways}, or have a capable model judge them: paste mode needs only a chat assistant."
        )
    return f"{ways}, or test them on real people."


def _why_no_winner(comparison: Comparison) -> str:
    verdict, margin = comparison.verdict, comparison.judging.margin
    if verdict.kind == "empty":
        return "Its own words were not judged to win anybody over, beyond the judge's error."
    if verdict.kind == "small":
        return f"That is under the winning margin of {margin:g} points."
    if verdict.high < margin:
        return f"Any real difference is under the winning margin of {margin:g} points."
    if comparison.repeats < FEW_REPEATS:
        return "That is within what is not known. With so few repeats, more would help a little."
    return "That is within what is not known, and more repeats would hardly narrow it."


def _against_baseline(comparison: Comparison) -> list[str]:
    """Even with no winner, some options may help and others harm."""
    baseline, *others = comparison.options
    verdict, found = comparison.verdict, dict[str, list[Effect]]()
    told = {verdict.leader, verdict.rival} if verdict.kind != "indistinct" else set()
    for option in sorted(others, key=lambda option: -comparison.judging.sign * option.effect):
        if option.name in baseline.alike or {option.name, baseline.name} == told:
            continue
        if standing := _standing(option, comparison):
            found.setdefault(standing, []).append(option)
    return [f"{how} than “{baseline.name}”: {_with_effects(who)}." for how, who in found.items()]


def _standing(option: OptionResult, comparison: Comparison) -> str:
    judging = comparison.judging
    direction, word = (1, "better") if judging.sign * option.effect > 0 else (-1, "worse")
    if _is_clear(option, direction, judging):
        return f"Clearly {word}"
    agreeing = option.wins if direction > 0 else comparison.repeats - option.wins
    is_steady = comparison.repeats >= FEW_REPEATS and agreeing >= NEARLY_ALWAYS * comparison.repeats
    is_large = abs(option.effect) >= judging.margin and option.effect
    return f"Probably {word}" if is_steady and is_large else ""


def _side_effects(comparison: Comparison) -> list[str]:
    """An option that leads overall may still lose a segment."""
    judging, baseline = comparison.judging, comparison.options[0]
    leader = comparison.option(comparison.verdict.leader)
    lost = [segment for segment in leader.segments if _is_clear(segment, -1, judging)]
    if not lost or judging.measure != judging.segment_measure:
        return []
    return [f"“{leader.name}” does worse than “{baseline.name}” with {_with_effects(lost)}."]


def _is_clear(effect: Effect, direction: int, judging: Judging) -> bool:
    """Whether it is a gain (1) or a loss (-1) by the margin, with its interval clear of zero."""
    sign = direction * judging.sign
    return min(sign * effect.low, sign * effect.high) > 0 and abs(effect.effect) >= judging.margin


def _with_effects(effects: Iterable[Effect]) -> str:
    ordered = sorted(effects, key=lambda effect: -abs(effect.effect))
    return ", ".join(f"“{e.name}” ({points(e.effect, signed=True)})" for e in ordered)
