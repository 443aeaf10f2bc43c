"""Where the named actors stand, and on what evidence. A doubtful stance counts for no side."""

from statistics import fmean

from mirofish_core.audience.offline.verdicts import FIRM
from mirofish_core.report import passages
from mirofish_core.report.evidence import Draft
from mirofish_core.report.findings.phrasing import Phraser
from mirofish_core.report.schema import CitedPassage
from mirofish_core.report.study import Study
from mirofish_core.world.schema import Argument, CastMember, Side, side_of

MOST_POSTS = 2
MOST_CLEAREST = 2
TAKEN: tuple[Side, Side] = ("support", "oppose")


def actors(tell: Phraser) -> str:
    unsure = [tell.name(m.name) for m in tell.study.world.cast if m.stance_origin == "unsure"]
    doubt = tell("actors.unsure", names=tell.names(unsure)) if unsure else ""
    return tell.paragraph(tell("actors.lead"), lineup(tell), doubt, *changes_of_side(tell))


def lineup(tell: Phraser) -> str:
    """Who began on each side, each with a link to the sentence that it was read from."""
    world = tell.study.world
    told = []
    for place, option in enumerate(world.options):
        for side in TAKEN:
            members = [m for m in world.cast if _start(tell.study, m)[place] == side]
            # Those with a sentence to show come first, as a long list is cut short.
            members.sort(key=lambda member: member.stance_origin == "inferred")
            if members:
                names = tell.names([_with_basis(tell, member, side) for member in members])
                told.append(tell("actors.began", side=_side(tell, side, option), names=names))
    return tell.paragraph(*told) or tell("actors.no_sides")


def clearest(tell: Phraser) -> str:
    """For the first page: the few whose side is firmest, and who argue it or were set by hand."""
    world, told = tell.study.world, []
    firm = [a for a in world.arguments if a.side != "neutral" and abs(a.stance or 1) >= FIRM]
    stated = [
        member
        for member in world.cast
        if member.stance_origin == "edited"
        or (member.stance_origin == "read" and any(_is_made_by(a, member) for a in firm))
    ]
    for place, option in enumerate(world.options):
        for side in TAKEN[:1] if world.is_choice else TAKEN:
            members = [m for m in stated if _start(tell.study, m)[place] == side]
            members = [m for m in members if abs(world.views(m)[place]) >= FIRM]
            members.sort(key=lambda member: -abs(world.views(member)[place]))
            if names := [_with_basis(tell, member, side) for member in members[:MOST_CLEAREST]]:
                told.append(
                    tell("actors.clearest", side=_side(tell, side, option), names=tell.names(names))
                )
    return tell.paragraph(*told)


def _is_made_by(argument: Argument, member: CastMember) -> bool:
    is_their_sentence = argument.source is not None and argument.source == member.stance_source
    return argument.speaker == member.id or is_their_sentence


def changes_of_side(tell: Phraser) -> list[str]:
    study = tell.study
    ends = [(member, _start(study, member), _end(study, member)) for member in study.world.cast]
    return [
        tell("actors.turned", side=_side(tell, side, option), names=tell.names(moved))
        for place, option in enumerate(study.world.options)
        for side in TAKEN
        # Somebody whose stance could not be read did not turn: we never knew where they stood.
        if (
            moved := [
                tell.name(member.name)
                for member, start, end in ends
                if end[place] == side != start[place] and _is_placed(member)
            ]
        )
    ]


def one_actor(tell: Phraser, member: CastMember) -> Draft:
    """Their stance and what it rests on."""
    study, name = tell.study, tell.name(member.name)
    if study.world.is_open:
        return actor_posts(tell, member)
    if not _is_placed(member):
        return [tell("actors.one_unplaced", name=name)]
    before, after = (_sides(tell, sides(study, member)) for sides in (_start, _end))
    key = "actors.one_held" if before == after else "actors.one_moved"
    course = tell(key, name=name, before=before, after=after)
    if member.stance_origin == "inferred":
        reason = tell.titled(member.stance_reason)
        return [tell.paragraph(course, tell("actors.inferred_from", reason=reason))]
    if source := _source(study, member, side_of(member.stance)):
        return [tell.paragraph(course, tell("actors.read_from")), tell.quotation(source)]
    return [course]


def actor_posts(tell: Phraser, member: CastMember) -> Draft:
    study, name = tell.study, tell.name(member.name)
    posts = [
        post
        for platform in study.record.platforms
        for post in study.record.posts(platform, author=member.id, order="moved", limit=10)
        if post.content and post.action != "REPOST"
    ]
    best = {post.content: post for post in sorted(posts, key=lambda post: abs(post.moved))}
    quoted = sorted(best.values(), key=lambda post: -abs(post.moved))[:MOST_POSTS]
    return [
        tell("actors.posts" if posts else "actors.silent", name=name),
        *(tell.quotation(passages.from_post(study, post)) for post in quoted),
    ]


def _is_placed(member: CastMember) -> bool:
    return member.stance_origin in ("read", "inferred", "edited") or bool(
        member.stance_origin != "unsure" and (member.stance or member.choices)
    )


def _start(study: Study, member: CastMember) -> list[Side]:
    views = study.world.views(member)
    return [side_of(0 if member.stance_origin == "unsure" else view) for view in views]


def _end(study: Study, member: CastMember) -> list[Side]:
    views = [study.record.agent_views(platform, member.id) for platform in study.record.platforms]
    return [
        "neutral" if option in study.withdrawn else side_of(fmean(on_each))
        for option, *on_each in zip(study.world.options, *views, strict=True)
    ]


def _side(tell: Phraser, side: Side, option: str) -> str:
    kind = "on_option" if tell.study.world.is_choice else "on_proposition"
    return tell(f"actors.{kind}.{side}", option=tell.name(option))


def _sides(tell: Phraser, sides: list[Side]) -> str:
    pairs = zip(sides, tell.study.world.options, strict=True)
    taken = [_side(tell, side, option) for side, option in pairs if side != "neutral"]
    return tell.wording.listing(taken) if taken else tell("actors.undecided")


def _with_basis(tell: Phraser, member: CastMember, side: Side) -> str:
    name = tell.name(member.name)
    if member.stance_origin == "inferred":
        return tell("actors.inferred", name=name)
    source = _source(tell.study, member, side)
    return name + (tell.ledger.cite(source) if source else "")


def _source(study: Study, member: CastMember, side: Side) -> CitedPassage | None:
    """The sentence that the stance was read from, unless it may argue for the other side."""
    span = member.stance_source
    if member.stance_origin != "read" or span is None:
        return None
    inside = [a for a in study.world.arguments if a.source and a.source.text in span.text]
    contrary = {a.side for a in inside} - {"neutral"} == set(TAKEN) - {side}
    if any(a.unsure for a in inside) or (contrary and not study.world.is_choice):
        return None
    return passages.from_span(study, span)
