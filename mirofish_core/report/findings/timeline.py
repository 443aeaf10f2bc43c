"""How it unfolded: the spread of the story, what happened on the way, and the turning points."""

from dataclasses import replace

from mirofish_core.analysis.metrics import TurningPoint, posts_in, side_favoured, turning_points
from mirofish_core.charts.curves import activity_figure, opinion_figure
from mirofish_core.report import passages
from mirofish_core.report.evidence import Draft
from mirofish_core.report.findings.arguments import direction
from mirofish_core.report.findings.outcome import firmness
from mirofish_core.report.findings.phrasing import Phraser
from mirofish_core.report.study import Study
from mirofish_core.simulation.schema import Happening

DAY = 24 * 60
SMALLEST_PULL = 0.01
MOST_LEAD_CHANGES = 2
MOST_EVENTS = 6


def timeline(tell: Phraser) -> Draft:
    study, language = tell.study, tell.wording.language
    if not sum(map(posts_in, study.rounds)):
        return []
    events = _events(study)
    lines = [tell.paragraph(reach(tell), attention(tell))]
    if study.has_opinion:
        public = [e for e in events if not passages.from_happening(study, e).private]
        marks = [(event.minute / 60, event.name) for event in public if event.name]
        chart = opinion_figure(
            study.rounds, marks=marks, language=language, as_change=not study.has_levels
        )
        lines.append(tell.chart("opinion" if study.has_levels else "opinion_assumed", chart))
    activity = tell.chart("activity", activity_figure(study.rounds, language=language))
    return [*lines, *course(tell), activity]


def course(tell: Phraser) -> Draft:
    """The events and the turning points, in order."""
    told = [(event.minute, _event(tell, event)) for event in _events(tell.study)] + _turns(tell)
    return [line for _, line in sorted(told, key=lambda pair: pair[0])]


def reach(tell: Phraser) -> str:
    study = tell.study
    if not study.has_crowd:
        return ""
    return tell("timeline.reach", reach=tell.percent(100 * study.rounds[-1].reach))


def attention(tell: Phraser) -> str:
    rounds = tell.study.rounds
    peak = next((p for p in turning_points(tell.study.curves) if p.kind == "peak"), None)
    if peak is None:
        return tell("timeline.silent")
    total, last = sum(map(posts_in, rounds)), rounds[-1].minute
    volume = tell("timeline.volume", posts=tell.number(total), hour=tell.hour(peak.minute))
    if last < 2 * DAY:
        return volume
    first_day = sum(posts_in(end) for end in rounds if end.minute <= DAY)
    last_day = sum(posts_in(end) for end in rounds if end.minute > last - DAY)
    trend = "faded" if last_day < 0.6 * first_day else "grew" if last_day > first_day else "held"
    days = tell(
        f"timeline.{trend}",
        first_day=tell.percent(100 * first_day / total),
        last_day=tell.percent(100 * last_day / total),
    )
    return tell.paragraph(volume, days)


def _turns(tell: Phraser) -> list[tuple[int, str]]:
    """Each with its minute. A change of lead counts only from a known start, by a clear gap."""
    study = tell.study
    if not study.has_opinion:
        return []
    points = turning_points(study.curves)
    smallest = study.public.smallest_change / 2
    shifts = _joined([p for p in points if p.kind == "shift" and abs(p.value) >= smallest])
    decided = study.has_levels and firmness(study) != "close"
    leads = [p for p in points if p.kind == "lead" and decided][-MOST_LEAD_CHANGES:]
    return [(point.minute, tell.bullet(_turn(tell, point))) for point in [*shifts, *leads]]


def _turn(tell: Phraser, point: TurningPoint) -> str:
    way: str = side_favoured(point.value)
    if point.option:
        way = "option" if point.kind == "lead" else "gain" if point.value > 0 else "loss"
    return tell(
        f"timeline.{point.kind}_{way}",
        option=tell.name(point.option),
        hour=tell.hour(point.minute),
        from_hour=tell.hour(point.since),
        to_hour=tell.hour(point.minute),
        shift=tell.number(abs(point.value), 1),
    )


def _joined(shifts: list[TurningPoint]) -> list[TurningPoint]:
    """Shifts that follow on from each other, the same way, are one."""
    joined: list[TurningPoint] = []
    for shift in shifts:
        follows = joined and (joined[-1].minute, joined[-1].option) == (shift.since, shift.option)
        if follows and joined[-1].value * shift.value > 0:
            last = joined.pop()
            shift = replace(shift, since=last.since, value=last.value + shift.value)
        joined.append(shift)
    return joined


def _events(study: Study) -> list[Happening]:
    """What happened after the news broke. Where there is too much, plain posts give way."""
    later = [each for each in study.happenings if each.minute or each.kind != "post"]
    kept = sorted(later, key=lambda each: each.kind == "post")[:MOST_EVENTS]
    return sorted(kept, key=lambda each: each.minute)


def _event(tell: Phraser, event: Happening) -> str:
    study = tell.study
    kind = "news" if event.kind == "post" and not event.name else event.kind
    what = tell(
        f"timeline.events.{kind}",
        name=tell.name(event.name),
        option=tell.name(event.option),
        words=passages.from_happening(study, event),
    )
    point = next((each for each in study.points if each.text == event.text), None)
    effect = ""
    if study.has_opinion and point and point.pull >= SMALLEST_PULL:
        pull = tell.percent(100 * point.pull)
        effect = tell("timeline.effect", way=direction(tell, point), share=pull)
    elif study.has_opinion and event.kind == "post":
        effect = tell("timeline.no_effect")
    doubted = [tell.name(name) for name in event.discredited]
    cost = tell("timeline.discredited", names=tell.names(doubted)) if doubted else ""
    return tell.bullet(tell("timeline.at", hour=tell.hour(event.minute)), what, effect, cost)
