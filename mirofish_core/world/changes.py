"""Changes to a world, each with whatever else must change for it to hold together."""

from collections.abc import Sequence
from typing import Any

from mirofish_core.workspace.errors import UserError
from mirofish_core.world.publics import with_borrowed_lines
from mirofish_core.world.schema import MAX_CAST, MAX_SEGMENTS, CastMember, Segment, World


def changed(world: World, **parts: Any) -> World:
    """A checked copy of `world` with these parts replaced."""
    return World.model_validate(dict(world) | parts)


def free_id(cast: Sequence[CastMember]) -> int:
    """From the top down, so that it is never the id of a built member who has been removed."""
    free = set(range(MAX_CAST)) - {member.id for member in cast}
    if not free:
        raise UserError(f"The cast is at its limit of {MAX_CAST} members.")
    return max(free)


def amended(member: CastMember, **fields: Any) -> CastMember:
    """A checked copy. A stance that the analyst sets no longer rests on a sentence."""
    if fields.get("stance", member.stance) != member.stance:
        fields |= {"stance_origin": "edited", "stance_source": None}
    return CastMember.model_validate(dict(member) | fields)


def with_member(world: World, member: CastMember) -> World:
    """Add the member, or replace the one that has its id."""
    return with_cast(world, list(({m.id: m for m in world.cast} | {member.id: member}).values()))


def with_cast(world: World, cast: Sequence[CastMember]) -> World:
    """Whoever has gone takes their arguments with them. Events follow a change of name."""
    names = {member.id: member.name for member in cast}
    if not names:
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
        events=events,
    )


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
