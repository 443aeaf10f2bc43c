"""The answer in five lines: the outcome, when, who, why, and how far to trust it."""

from mirofish_core.analysis.metrics import net_support, side_favoured, turning_points
from mirofish_core.report import passages
from mirofish_core.report.evidence import Draft
from mirofish_core.report.metrics.groups import cast_lineup
from mirofish_core.report.metrics.options import verdict
from mirofish_core.report.metrics.telling import NOTABLE, Teller
from mirofish_core.report.metrics.timeline import sharp_shifts
from mirofish_core.report.study import Study

DIVIDED = 10  # Points between the warmest group and the coldest.
MOST_ASKED = 3
UNEQUAL = 2
MOST_OF_IT = 0.75


def overview(tell: Teller) -> Draft:
    lines = {
        "outcome": _outcome(tell),
        "timing": _timing(tell),
        "who": _who(tell),
        "why": _why(tell),
        "options" if _has_options(tell.study) else "trust": _trust(tell),
    }
    return [tell.bullet(tell(f"overview.leads.{key}"), line) for key, line in lines.items()]


def swing(study: Study) -> int:
    """The change in support minus opposition, or 0 when it is too small to tell."""
    change = study.end.lead - study.start.lead
    return change if abs(change) > NOTABLE else 0


def settled_by(study: Study) -> int:
    """The minute from which most of the final swing stayed in place."""
    start, end = (net_support(study.rounds[at].opinion) for at in (0, -1))
    short = [
        r for r in study.rounds if (net_support(r.opinion) - start) / (end - start) < MOST_OF_IT
    ]
    return study.rounds[study.rounds.index(short[-1]) + 1].minute


def starting_margin(study: Study) -> float:
    """How far a starting share may be off, in points, over the whole crowd."""
    return sum(group.size * group.segment.margin for group in study.groups)


def _has_options(study: Study) -> bool:
    return any(len(comparison.options) > 1 for comparison in study.comparisons[:1])


def _outcome(tell: Teller) -> str:
    start, end = tell.study.start, tell.study.end
    changes = {
        "support": _change(tell, "support", start.support, end.support),
        "oppose": _change(tell, "oppose", start.oppose, end.oppose),
    }
    if not tell.study.groups:
        counted = tell("overview.speakers", **changes) if end.support or end.oppose else ""
        return tell.paragraph(tell("overview.no_crowd"), counted)
    hardened = min(end.support - start.support, end.oppose - start.oppose) >= NOTABLE
    shift = swing(tell.study)
    movement: str = side_favoured(shift) if shift else "hardened" if hardened else "steady"
    if abs(end.lead) < NOTABLE:
        standing = "level"
    else:
        standing = "majority" if max(end.support, end.oppose) > 50 else "ahead"
        standing = f"{side_favoured(end.lead)}_{standing}"
    if shift * end.lead < 0 and standing != "level":
        movement += "_behind"
    return tell.paragraph(
        tell(f"overview.standing.{standing}"), tell(f"overview.movement.{movement}", **changes)
    )


def _change(tell: Teller, way: str, before: int, after: int) -> str:
    verb = "held" if before == after else "rose" if after > before else "fell"
    return tell(
        f"overview.{way}_{verb}", way, at_start=tell.percent(before), at_end=tell.percent(after)
    )


def _timing(tell: Teller) -> str:
    study = tell.study
    points = turning_points(study.curves)
    peak = next((point for point in points if point.kind == "peak"), None)
    if peak is None:
        return tell("overview.silent")
    if not swing(study) or not study.groups:
        key = "overview.timing_steady" if study.groups else "overview.timing_peak"
        return tell(key, busiest_hour=tell.hour(peak.minute))
    settled = tell.hour(settled_by(study))
    turn = max(sharp_shifts(points), key=lambda point: point.value * swing(study), default=None)
    if turn is None or turn.value * swing(study) < 0:
        return tell("overview.timing_gradual", settled_by_hour=settled)
    return tell(
        "overview.timing" if turn.since else "overview.timing_at_once",
        from_hour=tell.hour(turn.since),
        to_hour=tell.hour(turn.minute),
        settled_by_hour=settled,
    )


def _who(tell: Teller) -> str:
    """The groups that the question asks about and, if that leaves room, the extremes."""
    asked = [
        tell(
            "overview.asked",
            group.name,
            group=tell.group(group),
            support_at_end=tell.percent(group.end.support),
            opposition_at_end=tell.percent(group.end.oppose),
        )
        for group in tell.study.groups_in(tell.study.question)[:MOST_ASKED]
    ]
    return tell.paragraph(*asked, _extremes(tell) if len(asked) < 2 else "")


def _extremes(tell: Teller) -> str:
    groups = tell.study.groups
    if len(groups) < 2:
        return cast_lineup(tell)
    leads = [group.end.lead for group in groups]
    by_support = sorted(groups, key=lambda group: (group.end.support, group.size))
    by_opposition = sorted(groups, key=lambda group: (group.end.oppose, group.size))
    key, warmest, coldest = "who", by_support[-1], by_opposition[-1]
    if max(leads) <= 0:
        key, warmest = "who_oppose", by_opposition[0]
    elif min(leads) >= 0:
        key, coldest = "who_support", by_support[0]
    if max(leads) - min(leads) < DIVIDED or warmest == coldest:
        return tell(
            "overview.no_divide",
            least_opposition=tell.percent(by_opposition[0].end.oppose),
            most_opposition=tell.percent(by_opposition[-1].end.oppose),
        )
    return tell(
        f"overview.{key}",
        warmest=tell.group(warmest),
        support_in_warmest=tell.percent(warmest.end.support),
        opposition_in_warmest=tell.percent(warmest.end.oppose),
        coldest=tell.group(coldest),
        support_in_coldest=tell.percent(coldest.end.support),
        opposition_in_coldest=tell.percent(coldest.end.oppose),
    )


def _why(tell: Teller) -> str:
    study = tell.study
    if not study.groups:
        if not study.most_engaging:
            return tell("arguments.unanswered")
        post = passages.from_post(study, study.most_engaging[0])
        return tell("overview.engaging", post=tell.post_by(study.most_engaging[0]), words=post)
    sign = 1 if (swing(study) or study.end.lead) > 0 else -1
    if not swing(study) and (stalemate := _stalemate(tell)):
        return stalemate
    causes = (_cause(tell, way) for way in (sign, -sign))
    return next(filter(None, causes), tell("overview.no_cause"))


def _stalemate(tell: Teller) -> str:
    """When each side's arguments moved people about as far as the other's."""
    study = tell.study
    for_it, against = study.pushes(1), study.pushes(-1)
    weaker, stronger = sorted(sum(push.shift for push in each) for each in (for_it, against))
    if stronger >= UNEQUAL * weaker:
        return ""
    return tell(
        "overview.stalemate",
        best_for=passages.from_argument(study, for_it[0].argument),
        best_against=passages.from_argument(study, against[0].argument),
    )


def _cause(tell: Teller, sign: int) -> str:
    """The argument that moved people most that way, unless one actor's own words did more."""
    study = tell.study
    own = [p for p in study.persuasive if p.post.argument is None and p.shift * sign > 0]
    shift = sum(abs(each.shift) for each in own if each.post.content == own[0].post.content)
    for push in study.pushes(sign)[:1]:
        if push.shift >= shift:
            argument = passages.from_argument(study, push.argument)
            return tell(f"overview.why_{side_favoured(sign)}", argument=argument)
    if not own:
        return ""
    post = passages.from_post(study, own[0].post)
    return tell(f"overview.voice_{side_favoured(sign)}", post=tell.post_by(own[0].post), words=post)


def _trust(tell: Teller) -> str:
    study = tell.study
    if study.comparisons:
        return verdict(tell, study.comparisons[0])
    if not study.groups:
        return tell("overview.one_run")
    margin = starting_margin(study)
    polled = all(group.segment.origin == "poll" for group in study.groups)
    doubt = "fragile" if abs(study.end.lead) <= 2 * margin else "firm"
    return tell.paragraph(
        tell(f"overview.{'polled' if polled else 'estimated'}_{doubt}", margin=tell.number(margin)),
        tell(f"overview.tilted_{side_favoured(study.tilt)}")
        if study.tilt * swing(study) > 0
        else "",
    )
