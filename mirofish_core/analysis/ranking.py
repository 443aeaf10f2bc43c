"""From the figures of paired repeats to effects, intervals and a verdict."""

from collections.abc import Sequence

import numpy as np

from mirofish_core.analysis.comparison import (
    Comparison,
    ComparisonSetting,
    ComparisonVerdict,
    Effect,
    OptionRepeats,
    OptionResult,
)
from mirofish_core.analysis.intervals import (
    BAND_QUANTILES,
    Values,
    middle_and_interval,
    shrunk_to,
)
from mirofish_core.analysis.measures import Judging
from mirofish_core.analysis.spelling import chosen
from mirofish_core.workspace.errors import UserError


def ranked(
    setting: ComparisonSetting, options: Sequence[OptionRepeats], judging: Judging
) -> Comparison:
    judging = with_target(judging, setting.choices)
    verdict = (
        ComparisonVerdict(kind="open", leader=options[0].name)
        if setting.is_open
        else verdict_on(options, judging)
    )
    gains = np.array([judging.sign * levels(option, judging) for option in options])
    return Comparison(
        **{field: getattr(setting, field) for field in ComparisonSetting.model_fields},
        judging=judging,
        options=[
            _result(option, options[0], judging, best, setting.opinion_known)
            for option, best in zip(options, _shares_of_first_place(gains), strict=True)
        ],
        winner=verdict.leader if verdict.kind == "winner" else None,
        verdict=verdict,
    )


def judged_again(comparison: Comparison, judging: Judging) -> Comparison:
    """The same repeats, by another measure, direction, margin or target."""
    if judging == comparison.judging:
        return comparison
    return ranked(comparison, comparison.options, judging)


def with_target(judging: Judging, choices: Sequence[str]) -> Judging:
    """With its target spelled as the question spells it. The first choice stands in for none."""
    if judging.target and not choices:
        raise UserError(
            f"“{judging.target}” cannot be a target: this question names no choices to pick among."
        )
    if not choices:
        return judging
    target = chosen(judging.target or choices[0], choices, "one of the choices")
    return judging.model_copy(update={"target": target})


def levels(option: OptionRepeats, judging: Judging) -> Values:
    return np.array([each.value(judging.measure, judging.target) for each in option.repeats])


def effect_of(name: str, differences: Values, middle: Values | None = None) -> Effect:
    effect, low, high = map(float, middle_and_interval(differences, middle))
    return Effect(name=name, effect=effect, low=low, high=high)


def verdict_on(options: Sequence[OptionRepeats], judging: Judging) -> ComparisonVerdict:
    """A winner leads every other option by the margin, with every interval clear of zero.

    The judge must also tell it from each of them, and from a statement that says nothing.
    """
    gains = {option.name: judging.sign * levels(option, judging) for option in options}
    usual = {name: np.median(own - gains[options[0].name]) for name, own in gains.items()}
    leader = max(options, key=lambda option: usual[option.name])
    leads = [
        effect_of(name, gains[leader.name] - own, np.asarray(usual[leader.name] - usual[name]))
        for name, own in gains.items()
        if name != leader.name
    ]
    if not leads:
        return ComparisonVerdict(kind="alone", leader=leader.name)
    alike = [lead for lead in leads if lead.name in leader.alike]
    tied = [
        lead for lead in leads if lead in alike or lead.low <= 0 or lead.effect < judging.margin
    ]
    closest = min(alike or tied or leads, key=lambda lead: (lead.low > 0, lead.effect))
    differences = gains[leader.name] - gains[closest.name]
    verdict = ComparisonVerdict(
        kind="winner",
        leader=leader.name,
        rival=closest.name,
        lead=closest.effect,
        low=closest.low,
        high=closest.high,
        wins=int((differences > 0).sum()),
        tied=[lead.name for lead in tied],
    )
    if alike:
        verdict.kind, verdict.reason = "indistinct", leader.alike[closest.name]
    elif not differences.any():
        verdict.kind = "same"
    elif tied:
        verdict.kind = "uncertain" if closest.low <= 0 else "small"
    elif leader.only_statements and not beats_an_empty_statement(leader, judging):
        verdict.kind = "empty"
    return verdict


def beats_an_empty_statement(option: OptionRepeats, judging: Judging) -> bool:
    """An empty statement moves nobody, so the option's must do so by more than the judge errs."""
    texts = option.judgements
    shift = sum(text.shift * (1 if text.choice in ("", judging.target) else -1) for text in texts)
    if judging.measure in ("volume", "reach"):
        gain = abs(shift)
    else:
        gain = shift * judging.sign * (-1 if judging.measure == "opposition" else 1)
    return bool(gain > np.linalg.norm([text.error for text in texts]))


def _result(
    option: OptionRepeats, baseline: OptionRepeats, judging: Judging, best: float, known: bool
) -> OptionResult:
    values = levels(option, judging)
    differences = values - levels(baseline, judging)
    low, high = np.quantile(values, BAND_QUANTILES)
    effect = effect_of(option.name, differences)
    return OptionResult(
        **effect.model_dump(exclude={"name"}),
        **{field: getattr(option, field) for field in OptionRepeats.model_fields},
        level=levels(baseline, judging).mean() + effect.effect,
        level_low=low,
        level_high=high,
        wins=int((judging.sign * differences > 0).sum()),
        segments=_segment_effects(option, baseline, judging),
        best=best,
        direct=_direct_effect(option, baseline, judging),
        objection=option.objections.get(judging.target, ""),
        first=_chances_of_first(option) if known else {},
    )


def _segment_effects(
    option: OptionRepeats, baseline: OptionRepeats, judging: Judging
) -> list[Effect]:
    names = list(option.repeats[0].segments)
    if not names:
        return []
    by = judging.segment_measure, judging.target

    def table(of: OptionRepeats) -> Values:
        return np.array(
            [[f.value(*by), *(f.in_segment(n, *by) for n in names)] for f in of.repeats]
        )

    differences = table(option) - table(baseline)
    return list(map(effect_of, names, shrunk_to(differences[:, 0], differences[:, 1:]).T))


def _direct_effect(
    option: OptionRepeats, baseline: OptionRepeats, judging: Judging
) -> Effect | None:
    """Only opinion has one, and only where one of the two posts something of its own."""
    by = judging.segment_measure, judging.target
    differences = [
        own.direct.value(*by) - other.direct.value(*by)
        for own, other in zip(option.repeats, baseline.repeats, strict=True)
        if own.direct and other.direct
    ]
    posts = option is not baseline and (option.judgements or baseline.judgements)
    if not (differences and posts and judging.measure == judging.segment_measure):
        return None
    return effect_of(option.name, np.array(differences))


def _chances_of_first(option: OptionRepeats) -> dict[str, float]:
    names = list(option.repeats[0].choices)
    if not names:
        return {}
    shares = np.array([[figures.choices[name] for figures in option.repeats] for name in names])
    return dict(zip(names, _shares_of_first_place(shares), strict=True))


def _shares_of_first_place(scores: Values) -> list[float]:
    """How often each row is highest in its column. A tie is split evenly."""
    first = scores == scores.max(axis=0)
    shares: list[float] = (first / first.sum(axis=0)).mean(axis=1).tolist()
    return shares
