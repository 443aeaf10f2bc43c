"""Risks and what to watch. Each is told only when the run's figures show it."""

from mirofish_core.analysis.metrics import net_support
from mirofish_core.report import passages
from mirofish_core.report.evidence import Draft
from mirofish_core.report.metrics.overview import settled_by, swing
from mirofish_core.report.metrics.telling import NOTABLE, Teller, side

# In points.
LOUDER = 8
MANY_UNDECIDED = 15
STILL_MOVING = 1.0
NARROW_REACH = 70


def risks(tell: Teller) -> Draft:
    if not tell.study.groups:
        return [tell("risks.no_crowd")]
    checks = (_resistance, _undecided, _loud_side, _short_window, _unsettled, _unreached)
    return [tell.bullet(line) for check in checks if (line := check(tell))] or [tell("risks.none")]


def _resistance(tell: Teller) -> str:
    """Where opposition gained the most people, and the argument that fed it there."""
    study = tell.study
    growing = [group for group in study.groups if group.end.oppose - group.start.oppose >= NOTABLE]
    if not growing:
        return ""
    group = max(growing, key=lambda each: each.size * (each.end.oppose - each.start.oppose))
    growth = tell(
        "risks.resistance",
        about=group.name,
        group=tell.group(group),
        opposition_at_start=tell.percent(group.start.oppose),
        opposition_at_end=tell.percent(group.end.oppose),
    )
    for leading in study.why.arguments[group.index].towards_opposition[:1]:
        argument = passages.from_argument(study, study.world.arguments[leading.argument])
        return tell.paragraph(growth, tell("risks.answer_this", argument=argument))
    return growth


def _undecided(tell: Teller) -> str:
    end = tell.study.end
    if end.neutral < MANY_UNDECIDED:
        return ""
    pool = max(tell.study.groups, key=lambda group: group.size * group.end.neutral)
    return tell.paragraph(
        tell(
            "risks.decisive" if end.neutral > abs(end.lead) else "risks.undecided",
            undecided_at_end=tell.percent(end.neutral),
        ),
        tell("risks.pool", group=tell.group(pool)) if len(tell.study.groups) > 1 else "",
    )


def _loud_side(tell: Teller) -> str:
    """Among those who take a side, so that neutral posts and undecided people do not blur it."""
    last = tell.study.rounds[-1]
    posts, people = (shares.support + shares.oppose for shares in (last.voice, last.opinion))
    if not posts or not people:
        return ""
    gap = 100 * (last.voice.support / posts - last.opinion.support / people)
    if abs(gap) < LOUDER:
        return ""
    return tell(
        f"risks.loud_{side(gap)}",
        share_of_sided_posts=tell.percent(100 * getattr(last.voice, side(gap)) / posts),
        share_of_decided_people=tell.percent(100 * getattr(last.opinion, side(gap)) / people),
    )


def _short_window(tell: Teller) -> str:
    study = tell.study
    if not swing(study) or settled_by(study) > study.rounds[-1].minute / 3:
        return ""
    return tell("risks.window", settled_by_hour=tell.hour(settled_by(study)))


def _unsettled(tell: Teller) -> str:
    rounds = tell.study.rounds
    since = rounds[len(rounds) * 3 // 4 - 1]
    drift = net_support(rounds[-1].opinion) - net_support(since.opinion)
    if abs(drift) < STILL_MOVING:
        return ""
    return tell(
        f"risks.unsettled_{side(drift)}",
        late_drift=tell.number(abs(drift), 1),
        last_hours=tell.hour(rounds[-1].minute - since.minute),
    )


def _unreached(tell: Teller) -> str:
    reach = round(100 * tell.study.rounds[-1].reach)
    if reach >= NARROW_REACH:
        return ""
    return tell("risks.unreached", never_reached=tell.percent(100 - reach))
