"""The project's saved comparisons, each with the verdict that its intervals allow."""

from mirofish_core.analysis.comparison import Comparison, OptionResult
from mirofish_core.charts.comparison import effects_figure
from mirofish_core.report import passages
from mirofish_core.report.evidence import Draft
from mirofish_core.report.findings.phrasing import Cell, Phraser
from mirofish_core.report.schema import CitedPassage

MOST_EXPLAINED = 8


def options(tell: Phraser) -> Draft:
    return [line for each in tell.study.comparisons for line in _comparison(tell, each)]


def verdict(tell: Phraser, comparison: Comparison) -> str:
    found, baseline = comparison.verdict, comparison.options[0]
    unknown = found.kind == "alone" and not tell.study.world.opinion_is_known
    told = tell(
        f"options.verdicts.{'alone_unknown' if unknown else found.kind}",
        leader=_name(tell, comparison, found.leader),
        rival=_name(tell, comparison, found.rival),
        measure=_measure(tell, comparison),
        lead=tell.number(found.lead, 1),
        low=tell.number(found.low, 1),
        high=tell.number(found.high, 1),
        repeats=tell.number(comparison.repeats),
        margin=tell.number(comparison.judging.margin, 1),
        lowest_level=tell.number(baseline.level_low, 1),
        highest_level=tell.number(baseline.level_high, 1),
    )
    doubt = "" if comparison.judge_error_included else tell("options.no_judge_error")
    return tell.paragraph(told, _harmful(tell, comparison), doubt)


def _comparison(tell: Phraser, comparison: Comparison) -> Draft:
    baseline, *others = comparison.options
    if not others or comparison.is_open:
        return [tell.paragraph(verdict(tell, comparison), _chances(tell, baseline))]
    private = any(_is_private(tell, option) for option in comparison.options)
    method = tell(
        "options.method",
        options=tell.names([_name(tell, comparison, option.name) for option in comparison.options]),
        repeats=tell.number(comparison.repeats),
    )
    has_direct = any(option.direct for option in others)
    rows: list[list[Cell]] = [
        [
            option.name,
            *[tell.number(option.direct.effect, 1, signed=True) if option.direct else "–"]
            * has_direct,
            *(tell.number(v, 1, signed=True) for v in (option.effect, option.low, option.high)),
        ]
        for option in others
    ]
    chart = effects_figure(comparison, language=tell.wording.language)
    varying = [tell.wording("options.direct")] * has_direct
    titles = {"measure": _measure(tell, comparison), "baseline": baseline.name}
    return [
        tell.paragraph(method, verdict(tell, comparison), _chances(tell, baseline)),
        tell.chart("options", chart, private=private),
        tell.table("options", rows, varying, private, **titles),
        *(_debate(tell, comparison, option) for option in others[:MOST_EXPLAINED]),
    ]


def _debate(tell: Phraser, comparison: Comparison, option: OptionResult) -> str:
    """What the simulation added to the judge's score: who answered, and what was left standing."""
    # Answers to a statement may retell it, so they are as private as its text is.
    texts = (judged.text for judged in option.judgements)
    private = _is_private(tell, option) or tell.study.private.in_words(*texts)
    heaviest = sorted(option.judgements, key=lambda text: -abs(text.shift))
    told = [
        tell(
            "options.judged",
            shift=tell.number(text.shift, 1, signed=True),
            error=tell.number(text.error, 1),
        )
        for text in heaviest[:1]
    ]
    if doubted := dict.fromkeys(name for text in option.judgements for name in text.discredits):
        told.append(tell("timeline.discredited", names=tell.names([*map(tell.name, doubted)])))
    for backs, key in ((True, "options.backed"), (False, "options.attacked")):
        if names := [tell.name(each.name) for each in option.reactions if each.backs == backs]:
            told.append(tell(key, names=tell.names(names)))
    cast = {member.name for member in tell.study.world.cast}
    for attack in [each for each in option.reactions if not each.backs and each.name in cast][:1]:
        private_quote = private or tell.study.private.in_words(attack.quote)
        said = CitedPassage(
            origin="raised", text=attack.quote, speaker=attack.name, private=private_quote
        )
        told.append(tell("options.attack", name=tell.name(attack.name), words=said))
    if option.objection:
        world = tell.study.world
        known = [*world.arguments, *(fact for secret in world.secrets for fact in secret.facts)]
        own = next((a for a in known if a.text == option.objection), None)
        words = CitedPassage(origin="raised", text=option.objection, private=private)
        if own:
            words = passages.from_argument(tell.study, own)
        if tell.has_quoted(words):
            told.append(tell("options.same_objection", link=tell.ledger.cite(words)))
        else:
            told.append(tell("options.objection", words=words))
    lead = tell("options.lead", option=_name(tell, comparison, option.name))
    return tell.bullet(lead, *told) if told else ""


def _chances(tell: Phraser, baseline: OptionResult) -> str:
    chances = [
        tell("outcome.share_option", option=tell.name(choice), share=tell.percent(100 * chance))
        for choice, chance in sorted(baseline.first.items(), key=lambda pair: -pair[1])
    ]
    return tell("options.first", chances=tell.wording.listing(chances)) if chances else ""


def _harmful(tell: Phraser, comparison: Comparison) -> str:
    baseline, *others = comparison.options
    judging = comparison.judging
    harmful = [
        _name(tell, comparison, option.name)
        for option in others
        if option.low * option.high > 0 and judging.sign * option.effect <= -judging.margin
    ]
    if not harmful or comparison.is_open:
        return ""
    names = {"options": tell.names(harmful), "baseline": _name(tell, comparison, baseline.name)}
    return tell("options.harmful", **names)


def _measure(tell: Phraser, comparison: Comparison) -> str:
    measure, target = tell(f"measures.{comparison.judging.measure}"), comparison.judging.target
    return (
        tell("options.of_target", measure=measure, target=tell.name(target)) if target else measure
    )


def _name(tell: Phraser, comparison: Comparison, name: str) -> str:
    named = [option for option in comparison.options if option.name == name]
    return tell.titled(name, private=any(_is_private(tell, option) for option in named))


def _is_private(tell: Phraser, option: OptionResult) -> bool:
    return bool(option.private) or tell.study.private.in_words(option.name)
