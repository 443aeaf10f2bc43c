"""Risks, and what to do about each. A risk is told only when the run's figures show it."""

from mirofish_core.analysis.metrics import net_support, side_favoured
from mirofish_core.report import passages
from mirofish_core.report.evidence import Draft
from mirofish_core.report.findings.arguments import (
    SMALLEST_PULL,
    UNFORESEEN,
    has_backfired,
    leading_point,
)
from mirofish_core.report.findings.phrasing import Phraser
from mirofish_core.report.standing import UNDECIDED

# In points.
LOUDER = 8
MANY_UNDECIDED = 15
FEWEST_POSTS = 100


def risks(tell: Phraser) -> Draft:
    study = tell.study
    if not study.has_opinion:
        return []
    checks = [_backfire, _anticipated]
    if not study.world.is_choice:
        checks += [_resistance, _unsettled, *[_stronghold, _loud_side] * study.has_levels]
    checks += [_undecided] * study.has_levels
    return [tell.bullet(line) for check in checks if (line := check(tell))]


def _backfire(tell: Phraser) -> str:
    """A statement pushed people away from the side that it took."""
    for point in tell.study.points:
        if point.pull >= SMALLEST_PULL and has_backfired(point):
            return tell("risks.backfire", words=passages.from_point(tell.study, point))
    return ""


def _anticipated(tell: Phraser) -> str:
    """The strongest objection that the documents give no warning of."""
    study = tell.study
    for point in study.points:
        unforeseen = point.origin in (*UNFORESEEN, "rumour")
        if unforeseen and point.shift < 0 and (group := study.strongest_with(point)):
            words = passages.from_point(study, point)
            return tell("risks.unforeseen", group=tell.group(group), words=words)
    return ""


def _resistance(tell: Phraser) -> str:
    """Where opposition gained the most people, and the point that fed it there."""
    study = tell.study
    growing = [group for group in study.groups if group.change("oppose") > 0]
    if not growing:
        return ""
    group = max(growing, key=lambda each: each.size * each.change("oppose"))
    gain = tell.number(group.change("oppose"))
    growth = tell("risks.resistance", group=tell.group(group), points=gain)
    point = leading_point(study, -1, group)
    cause = tell("risks.answer_this", words=passages.from_point(study, point)) if point else ""
    return tell.paragraph(growth, cause)


def _stronghold(tell: Phraser) -> str:
    against = [g for g in tell.study.groups if g.is_known and g.end["oppose"] > 50]
    if not against or tell.study.public.end["oppose"] > 50:
        return ""
    size = tell.percent(sum(group.size for group in against))
    return tell("risks.stronghold", groups=tell.groups(against), share_of_the_public=size)


def _undecided(tell: Phraser) -> str:
    study = tell.study
    end = study.public.end
    if end[UNDECIDED] < MANY_UNDECIDED or end[UNDECIDED] <= end.gap:
        return ""
    pools = sorted(study.groups, key=lambda group: -group.size * group.end[UNDECIDED])
    return tell.paragraph(
        tell("risks.decisive", undecided_at_end=tell.percent(end[UNDECIDED])),
        tell("risks.pool", group=tell.group(pools[0])) if len(pools) > 1 else "",
    )


def _loud_side(tell: Phraser) -> str:
    """Among those who take a side, so that neutral posts and undecided people do not blur it."""
    last = tell.study.rounds[-1]
    posts, people = (shares.support + shares.oppose for shares in (last.voice, last.opinion))
    if not posts or not people or sum(p.posts for p in tell.study.why.platforms) < FEWEST_POSTS:
        return ""
    gap = 100 * (last.voice.support / posts - last.opinion.support / people)
    if abs(gap) < LOUDER:
        return ""
    side = side_favoured(gap)
    return tell(
        f"risks.loud_{side}",
        share_of_sided_posts=tell.percent(100 * getattr(last.voice, side) / posts),
        share_of_decided_people=tell.percent(100 * getattr(last.opinion, side) / people),
    )


def _unsettled(tell: Phraser) -> str:
    rounds = tell.study.rounds
    since = rounds[len(rounds) * 3 // 4 - 1]
    drift = net_support(rounds[-1].opinion) - net_support(since.opinion)
    if abs(drift) < tell.study.public.smallest_change / 2:
        return ""
    return tell(
        f"risks.unsettled_{side_favoured(drift)}",
        late_drift=tell.number(abs(drift), 1),
        last_hours=tell.hour(rounds[-1].minute - since.minute),
    )
