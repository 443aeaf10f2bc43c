"""Who stands where: the public by group, then the named actors."""

from statistics import fmean

from mirofish_core.analysis.metrics import side_favoured
from mirofish_core.charts.curves import segments_figure
from mirofish_core.report import passages
from mirofish_core.report.evidence import Draft
from mirofish_core.report.metrics.telling import NOTABLE, Cell, Teller
from mirofish_core.report.study import Group, Study
from mirofish_core.world.schema import PLATFORMS, SIDES, CastMember, Side, side_of

CLEAR_LEAD = 5  # Points.
WORTH_DRAWING = 8  # Points. Smaller swings draw as flat lines.
MOST_POSTS = 2


def groups(tell: Teller) -> Draft:
    return [*(_public(tell) if tell.study.groups else []), _cast(tell)]


def one_group(tell: Teller, group: Group) -> Draft:
    study, name = tell.study, tell.group(group)
    lines = [_shares(tell, group)]
    leading = study.why.arguments[group.index]
    for way, best in (("support", leading.towards_support), ("oppose", leading.towards_opposition)):
        for argument in best[:1]:
            words = passages.from_argument(study, argument.argument)
            lines += [tell(f"groups.moved_{way}", group=name), tell.quotation(words)]
    return lines


def one_actor(tell: Teller, member: CastMember) -> Draft:
    study = tell.study
    posts = [
        post
        for platform in PLATFORMS
        for post in study.record.posts(platform, author=member.id, order="moved", limit=10)
        if post.content
    ]
    best = {post.content: post for post in sorted(posts, key=lambda post: abs(post.moved))}
    before, after = side_of(member.stance), _final_side(study, member)
    course = tell(
        "groups.actor_held" if before == after else "groups.actor",
        name=tell.name(member.name),
        before=tell(f"positions.{before}"),
        after=tell(f"positions.{after}"),
    )
    quoted = sorted(best.values(), key=lambda post: -abs(post.moved))[:MOST_POSTS]
    return [
        tell.paragraph(course, tell("groups.actor_posts" if posts else "groups.actor_silent")),
        *(tell.quotation(passages.from_post(study, post)) for post in quoted),
        *_stance_source(tell, member),
    ]


def _public(tell: Teller) -> Draft:
    study = tell.study
    ranked = sorted(study.groups, key=lambda group: -group.end.lead)
    camps = {
        "support": [group for group in ranked if group.end.lead >= CLEAR_LEAD],
        "oppose": [group for group in reversed(ranked) if group.end.lead <= -CLEAR_LEAD],
        "split": [group for group in ranked if abs(group.end.lead) < CLEAR_LEAD],
    }
    lineup = [
        tell(f"groups.all_{camp}")
        if len(members) == len(ranked) > 1
        else tell(f"groups.camp_{camp}", groups=tell.groups(members))
        for camp, members in camps.items()
        if members
    ]
    rows: list[list[Cell]] = [
        [
            group.name,
            *map(
                tell.percent, (group.size, group.end.support, group.end.neutral, group.end.oppose)
            ),
            tell.number(group.swing, signed=True),
        ]
        for group in ranked
    ]
    lines = [tell.paragraph(*lineup, *_movement(tell)), tell.table("groups", rows)]
    if any(abs(group.swing) >= WORTH_DRAWING for group in ranked):
        chart = segments_figure(study.rounds, language=tell.wording.language)
        lines.append(tell.chart("groups", chart))
    return lines


def _movement(tell: Teller) -> list[str]:
    moved = [group for group in tell.study.groups if abs(group.swing) >= NOTABLE]
    if not moved:
        return [tell("groups.still")]
    most = max(moved, key=lambda group: abs(group.swing))
    contrary = [group for group in moved if group.swing * most.swing < 0]
    crossed = [g for g in moved if g.start.lead * g.end.lead < 0 and abs(g.end.lead) >= NOTABLE]
    biggest = tell(
        f"groups.swing_{side_favoured(most.swing)}",
        about=most.name,
        group=tell.groups([group for group in moved if group.swing == most.swing]),
        swing=tell.number(abs(most.swing)),
    )
    return [
        biggest,
        tell("groups.contrary", groups=tell.groups(contrary)) if contrary else "",
        tell("groups.crossed", groups=tell.groups(crossed)) if crossed else "",
    ]


def _shares(tell: Teller, group: Group) -> str:
    return tell(
        "groups.one",
        about=group.name,
        group=tell.group(group),
        size=tell.percent(group.size),
        support_at_start=tell.percent(group.start.support),
        support_at_end=tell.percent(group.end.support),
        opposition_at_start=tell.percent(group.start.oppose),
        opposition_at_end=tell.percent(group.end.oppose),
    )


def cast_lineup(tell: Teller) -> str:
    """Who began on each side, each with a link to the sentence that it was read from."""
    cast = tell.study.world.cast
    camps = {
        way: [tell.name(m.name) + _cited(tell, m) for m in cast if side_of(m.stance) == way]
        for way in ("support", "oppose")
    }
    if not any(camps.values()):
        return tell("groups.cast_undecided")
    lines = (
        tell(f"groups.cast_{way}", names=tell.names(names))
        if names
        else tell(f"groups.nobody_{way}")
        for way, names in sorted(camps.items(), key=lambda camp: -len(camp[1]))
    )
    return tell.paragraph(*lines)


def _cast(tell: Teller) -> str:
    ends = [(member, _final_side(tell.study, member)) for member in tell.study.world.cast]
    moves = [
        tell(f"groups.cast_to_{way}", names=tell.names(moved))
        for way in SIDES
        if (moved := [tell.name(m.name) for m, end in ends if end == way != side_of(m.stance)])
    ]
    held = [tell("groups.cast_held")] if tell.study.has_crowd else []
    return tell.paragraph(tell("groups.cast"), cast_lineup(tell), *moves or held)


def _cited(tell: Teller, member: CastMember) -> str:
    if member.stance_origin != "read" or member.stance_source is None:
        return ""
    return tell.ledger.cite(passages.from_span(tell.study, member.stance_source))


def _stance_source(tell: Teller, member: CastMember) -> Draft:
    if member.stance_origin != "read" or member.stance_source is None:
        return []
    source = passages.from_span(tell.study, member.stance_source)
    return [tell("groups.actor_source"), tell.quotation(source)]


def _final_side(study: Study, member: CastMember) -> Side:
    histories = [study.record.opinion_changes(platform, member.id) for platform in PLATFORMS]
    return side_of(fmean(past[-1].opinion if past else member.stance for past in histories))
