"""Changes to a world, each with whatever else must change for it to hold together."""

from collections.abc import Sequence
from typing import Any

from mirofish_core.workspace.errors import UserError
from mirofish_core.world.appraisal import rated
from mirofish_core.world.publics import MARGINS, with_borrowed_lines
from mirofish_core.world.schema import (
    MAX_CAST,
    MAX_SEGMENTS,
    Argument,
    CastMember,
    Segment,
    World,
    side_of,
)


def changed(world: World, **parts: Any) -> World:
    """A checked copy of `world` with these parts replaced."""
    return World.model_validate(dict(world) | parts)


def with_second_choices(world: World, shares: dict[str, dict[str, float]]) -> World:
    for first, seconds in shares.items():
        if sum(seconds.values()) > 1 + 1e-6:
            raise UserError(f"The second choices of “{first}” add up to more than 100%.")
    return changed(world, crowd=dict(world.crowd) | {"second_choices": shares})


def free_id(cast: Sequence[CastMember]) -> int:
    """From the top down, so that it is never the id of a built member who has been removed."""
    free = set(range(MAX_CAST)) - {member.id for member in cast}
    if not free:
        raise UserError(f"The cast is at its limit of {MAX_CAST} members.")
    return max(free)


def amended(member: CastMember, **fields: Any) -> CastMember:
    """A checked copy. A stance that the analyst sets no longer rests on a sentence."""
    sided = [name for name in ("stance", "choices") if name in fields]
    is_moved = any(fields[name] != getattr(member, name) for name in sided)
    if is_moved or fields.get("stance_origin") == "edited" != member.stance_origin:
        fields |= {
            "stance_origin": "edited",
            "stance_source": None,
            "stance_reason": "",
            "guess": {},
        }
    return CastMember.model_validate(dict(member) | fields)


def with_member(world: World, member: CastMember) -> World:
    """Add the member, or replace the one that has its id."""
    return with_cast(world, list(({m.id: m for m in world.cast} | {member.id: member}).values()))


def with_cast(world: World, cast: Sequence[CastMember]) -> World:
    """Whoever has gone takes their arguments with them. Events follow a change of name."""
    for member in cast:
        world = _with_points_following(world, member)
    names = {member.id: member.name for member in cast}
    if world.cast and not names:
        raise UserError("The cast needs at least one member.")
    events = []
    for event in world.events:
        author = world.member(event.agent) if event.agent else None
        if author and author.id not in names:
            raise UserError(
                f"{author.name} posts an event. Remove it, or change its author, first."
            )
        events.append(event.model_copy(update={"agent": names[author.id]}) if author else event)
    return changed(
        world,
        cast=[amended(m, follows=[other for other in m.follows if other in names]) for m in cast],
        arguments=[a for a in world.arguments if a.speaker is None or a.speaker in names],
        developments=[d for d in world.developments if d.actor in names],
        secrets=[
            secret.model_copy(update={"insiders": [i for i in secret.insiders if i in names]})
            for secret in world.secrets
        ],
        events=events,
    )


def _with_points_following(world: World, member: CastMember) -> World:
    """A point that was read as on its speaker's side moves when the analyst corrects that side."""
    before = next((each for each in world.cast if each.id == member.id), member)
    if before.stance == member.stance or side_of(member.stance) == "neutral":
        return world
    was = side_of(next(iter(before.guess.values()), before.stance))
    for place, argument in enumerate(world.arguments):
        is_theirs = argument.speaker == member.id or (
            argument.source is not None and argument.source == before.stance_source
        )
        is_alike = was != "neutral" and side_of(argument.stance or 0) == was
        if is_theirs and (argument.unsure or (is_alike and was != side_of(member.stance))):
            world = with_argument(world, place, stance=member.stance)
    return world


def with_argument(
    world: World, place: int | None, *, shift: float | None = None, **fields: Any
) -> World:
    """Change the argument at `place`, or with None add one. Either way its side is now settled.

    `shift` is the analyst's own rating of it, in points; without one, it is judged.
    """
    before = Argument(text="", origin="analyst") if place is None else world.arguments[place]
    argument = Argument.model_validate(dict(before) | fields | {"unsure": False, "appraisal": None})
    if not argument.text.strip():
        raise UserError("Write the point that it makes.")
    if argument.text != before.text:
        # Nobody is made to say, and no source is cited for, words that the analyst wrote.
        argument.origin, argument.speaker, argument.source = "analyst", None, None
    if (argument.text, argument.side) != (before.text, before.side):
        spoken = argument.speaker is not None
        text = argument.source.text if spoken and argument.source else argument.text
        argument.lines = {segment.name: [text] for segment in world.crowd.segments}
    if shift is not None:
        argument.appraisal = rated(world, shift, stance=argument.stance, option=argument.option)
    at = len(world.arguments) if place is None else place
    return changed(world, arguments=[*world.arguments[:at], argument, *world.arguments[at + 1 :]])


def with_opinion(world: World, **shares: Any) -> World:
    """The analyst's own starting opinion, for every group that has no better one."""
    own = {"origin": "analyst", "margin": MARGINS["analyst"], "reason": "", "source": None}
    segments = [
        s if s.origin in ("poll", "analyst") else Segment.model_validate(dict(s) | shares | own)
        for s in world.crowd.segments
    ]
    return with_segments(world, segments)


def with_segments(world: World, segments: Sequence[Segment]) -> World:
    """Shares are scaled to add up to 1, and a new segment borrows wording until it has its own."""
    if not 1 <= len(segments) <= MAX_SEGMENTS:
        raise UserError(f"The crowd needs from 1 to {MAX_SEGMENTS} groups, not {len(segments)}.")
    total = sum(segment.share for segment in segments)
    if abs(total - 1) > 1e-6:
        segments = [s.model_copy(update={"share": s.share / total}) for s in segments]
    arguments = [
        argument.model_copy(update={"lines": with_borrowed_lines(argument.lines, segments)})
        for argument in world.arguments
    ]
    return changed(world, crowd=dict(world.crowd) | {"segments": segments}, arguments=arguments)


def with_segment(world: World, segment: Segment, replacing: str | None = None) -> World:
    """The segment gets exactly its share, and the others divide the rest as they did before."""
    names = [each.name for each in world.crowd.segments]
    others = [each for each in world.crowd.segments if each.name != replacing]
    if others and segment.share >= 1:
        raise UserError("A group's share must be under 100%, to leave room for the others.")
    scale = (1 - segment.share) / (sum(other.share for other in others) or 1)
    segments = [o.model_copy(update={"share": round(o.share * scale, 9)}) for o in others]
    segments.insert(names.index(replacing) if replacing else len(others) - 1, segment)
    return with_segments(world, segments)
