"""Risks and what to watch. Each is told only when the run's figures show it."""

from mirofish_core.analysis.metrics import net_support, side_favoured
from mirofish_core.report import passages
from mirofish_core.report.evidence import Draft
from mirofish_core.report.metrics.overview import settled_by, swing
from mirofish_core.report.metrics.telling import NOTABLE, Teller
from mirofish_core.world.schema import side_of

# In points.
LOUDER = 8
LARGE_SWING = 5
MANY_UNDECIDED = 15
STILL_MOVING = 1.0
NARROW_REACH = 70


def risks(tell: Teller) -> Draft:
    if not tell.study.groups:
        return [tell("risks.no_crowd")]
    checks = (
        _backfire,
        _resistance,
        _stronghold,
        _undecided,
        _loud_side,
        _short_window,
        _unsettled,
        _unreached,
    )
    return [tell.bullet(line) for check in checks if (line := check(tell))] or [tell("risks.none")]


def _resistance(tell: Teller) -> str:
    """Where opposition gained the most people, and the argument that fed it there."""
    study = tell.study
    growing = [group for group in study.groups if group.end.oppose - group.start.oppose >= NOTABLE]
    if not growing:
        return _objection(tell)
    group = max(growing, key=lambda each: each.size * (each.end.oppose - each.start.oppose))
    growth = tell(
        "risks.resistance",
        about=group.name,
        group=tell.group(group),
        opposition_at_start=tell.percent(group.start.oppose),
        opposition_at_end=tell.percent(group.end.oppose),
    )
    for leading in study.why.arguments[group.index].towards_opposition[:1]:
        argument = passages.from_argument(study, leading.argument)
        return tell.paragraph(growth, tell("risks.answer_this", argument=argument))
    return growth


def _objection(tell: Teller) -> str:
    for push in tell.study.pushes(-1)[:1]:
        argument = passages.from_argument(tell.study, push.argument)
        return tell("risks.objection", group=tell.group(push.strongest_with), argument=argument)
    return ""


def _backfire(tell: Teller) -> str:
    """One of the most effective posts pushed people away from the side that it took."""
    for each in tell.study.persuasive:
        if each.post.stance * each.shift < 0 and side_of(each.post.stance) != "neutral":
            passage = passages.from_post(tell.study, each.post)
            return tell("risks.backfire", post=tell.post_by(each.post), words=passage)
    return ""


def _stronghold(tell: Teller) -> str:
    against = [group for group in tell.study.groups if group.end.oppose > 50]
    if not against or tell.study.end.oppose > 50:
        return ""
    size = tell.percent(sum(group.size for group in against))
    return tell("risks.stronghold", groups=tell.groups(against), share_of_the_public=size)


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
        f"risks.loud_{side_favoured(gap)}",
        share_of_sided_posts=tell.percent(100 * getattr(last.voice, side_favoured(gap)) / posts),
        share_of_decided_people=tell.percent(
            100 * getattr(last.opinion, side_favoured(gap)) / people
        ),
    )


def _short_window(tell: Teller) -> str:
    study = tell.study
    if abs(swing(study)) < LARGE_SWING or settled_by(study) > study.rounds[-1].minute / 3:
        return ""
    return tell("risks.window", settled_by_hour=tell.hour(settled_by(study)))


def _unsettled(tell: Teller) -> str:
    rounds = tell.study.rounds
    since = rounds[len(rounds) * 3 // 4 - 1]
    drift = net_support(rounds[-1].opinion) - net_support(since.opinion)
    if abs(drift) < STILL_MOVING:
        return ""
    return tell(
        f"risks.unsettled_{side_favoured(drift)}",
        late_drift=tell.number(abs(drift), 1),
        last_hours=tell.hour(rounds[-1].minute - since.minute),
    )


def _unreached(tell: Teller) -> str:
    reach = round(100 * tell.study.rounds[-1].reach)
    if reach >= NARROW_REACH:
        return ""
    return tell("risks.unreached", never_reached=tell.percent(100 - reach))
