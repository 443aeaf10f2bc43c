"""The first page: the answer, who and why, what comes next, how far to trust it, what to do."""

from mirofish_core.analysis.comparison import Comparison
from mirofish_core.report import passages
from mirofish_core.report.evidence import Draft
from mirofish_core.report.findings import developments, observed, secrets
from mirofish_core.report.findings.actors import clearest
from mirofish_core.report.findings.arguments import (
    SMALLEST_PULL,
    UNFORESEEN,
    causes,
    direction,
    has_backfired,
    leading_point,
)
from mirofish_core.report.findings.groups import biggest_movers, one_group_briefly
from mirofish_core.report.findings.options import verdict
from mirofish_core.report.findings.outcome import outcome, settled_by
from mirofish_core.report.findings.phrasing import Phraser
from mirofish_core.report.findings.trust import trust
from mirofish_core.report.standing import SimulatedGroup
from mirofish_core.report.study import Study

DIVIDED = 10  # Points between the warmest group and the coldest.
MOST_ASKED = 3
MOST_STEPS = 3
LARGE_SWING = 5


def overview(tell: Phraser) -> Draft:
    return [lead(tell, key, line) for key, line in summary(tell).items() if line]


def summary(tell: Phraser) -> dict[str, str]:
    is_open = tell.study.world.is_open
    steps = developments.course(tell, MOST_STEPS if is_open else 1)
    return {
        "outcome": (steps or tell("next.nothing")) if is_open else outcome(tell),
        "observed": observed.in_brief(tell),
        "who": "" if is_open else _who(tell),
        "why": _why(tell) if tell.study.has_opinion else "",
        "said": "" if tell.study.has_opinion else _most_discussed(tell),
        "new": _new_point(tell),
        "next": tell.paragraph("" if is_open else steps, developments.likeliest(tell)),
        "private": secrets.in_brief(tell),
        "trust": trust(tell),
        "verdict": verdict(tell, tested) if (tested := _tested(tell.study)) else "",
        "action": _action(tell),
    }


def lead(tell: Phraser, key: str, line: str) -> str:
    return tell.bullet(tell(f"overview.leads.{key}"), line)


def required_action(tell: Phraser) -> str:
    """What the analyst is told first, whoever writes the rest."""
    study = tell.study
    return tell("overview.ask_for_figure") if study.has_opinion and not study.has_levels else ""


def _tested(study: Study) -> Comparison | None:
    return next((each for each in study.comparisons if len(each.options) > 1), None)


def _who(tell: Phraser) -> str:
    """The groups that the question asks about and, if that leaves room, the extremes."""
    study = tell.study
    if not study.groups:
        return clearest(tell)
    asked = [g for g in study.groups_in(study.question) if g in study.groups][:MOST_ASKED]
    told = [one_group_briefly(tell, group) for group in asked]
    known = [group for group in study.groups if group.is_known]
    if len(asked) < 2 and len(known) > 1:
        told.append(_bases(tell, known) if study.world.is_choice else _extremes(tell, known))
    elif not asked:
        told.append(biggest_movers(tell) or clearest(tell))
    return tell.paragraph(*told)


def _bases(tell: Phraser, groups: list[SimulatedGroup]) -> str:
    told = []
    for option in tell.study.public.end.ranked[:MOST_ASKED]:
        best = max(groups, key=lambda group: group.end[option])
        if best.end[option]:
            fields = {"option": tell.position(option), "group": tell.group(best)}
            told.append(tell("overview.base", share=tell.percent(best.end[option]), **fields))
    return tell.paragraph(*told)


def _extremes(tell: Phraser, groups: list[SimulatedGroup]) -> str:
    coldest, *_, warmest = sorted(groups, key=lambda group: group.end.balance)
    if warmest.end.balance - coldest.end.balance < DIVIDED:
        return tell("overview.no_divide")
    return tell(
        "overview.who",
        warmest=tell.group(warmest),
        support_in_warmest=tell.percent(warmest.end["support"]),
        opposition_in_warmest=tell.percent(warmest.end["oppose"]),
        coldest=tell.group(coldest),
        support_in_coldest=tell.percent(coldest.end["support"]),
        opposition_in_coldest=tell.percent(coldest.end["oppose"]),
    )


def _most_discussed(tell: Phraser) -> str:
    for post in tell.study.most_engaging[:1]:
        words = passages.from_post(tell.study, post)
        return tell("overview.engaging", post=tell.post_by(post), words=words)
    return ""


def _why(tell: Phraser) -> str:
    study = tell.study
    best = causes(study)
    moved = any(map(study.public.change, study.public.end.ranked))
    told = [tell("overview.as_started")] if best and study.has_levels and not moved else []
    for point in best:
        words = passages.from_point(study, point)
        # The speaker of a document's sentence is a reading, which the summary does not rest on.
        speaker = tell.name(words.speaker) if words.simulated else ""
        key = "overview.why_by" if speaker else "overview.why"
        key = "overview.why_backfired" if has_backfired(point) else key
        told.append(tell(key, way=direction(tell, point), speaker=speaker, words=words))
    return tell.paragraph(*told) or tell("overview.no_cause")


def _new_point(tell: Phraser) -> str:
    """The strongest point that no document states, unless it is among the causes told already."""
    study = tell.study
    told = causes(study)
    for point in study.points if study.has_opinion else ():
        if point.origin in UNFORESEEN and point.pull >= SMALLEST_PULL and point not in told:
            words = passages.from_point(study, point)
            return tell("overview.new", way=direction(tell, point), words=words)
    return ""


def _action(tell: Phraser) -> str:
    study = tell.study
    required = required_action(tell)
    if (tested := _tested(study)) and tested.winner:
        return tell.paragraph(required, tell("overview.use_winner"))
    test = "" if tested else tell("overview.test_options")
    if study.world.is_open:
        return tell("overview.watch_signs" if study.world.developments else "overview.add_events")
    if not study.has_opinion:
        return tell("overview.add_crowd")
    if (objection := leading_point(study, -1)) is None:
        return required or tell("overview.test_options")
    answer = tell(
        "overview.answer_attack" if study.world.is_choice else "overview.answer_objection",
        option=tell.name(objection.option),
        link=tell.ledger.cite(passages.from_point(study, objection)),
    )
    group = study.strongest_with(objection)
    address = tell("overview.address", group=tell.group(group)) if group else ""
    soon = ""
    if study.public.swing <= -LARGE_SWING and not study.world.is_choice:
        soon = tell("overview.act_by", hour=tell.hour(settled_by(study)))
    return tell.paragraph(required, answer, address, soon, test)
