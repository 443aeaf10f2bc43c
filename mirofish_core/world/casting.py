"""From the graph's actors to cast members: habits by role, and who follows whom."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import Any

from mirofish_core.world.material import ActorRecord, Material
from mirofish_core.world.schema import CastMember, Role, side_of

MOST_FACTS = 8
LEADING_ACTORS = 5


def _habits(
    activity: float, hours: Iterable[int], delay: tuple[int, int], reach: float
) -> dict[str, Any]:
    return {
        "activity": activity,
        "active_hours": [*hours],
        "reply_delay": delay,
        "influence": reach,
    }


HABITS: dict[Role, dict[str, Any]] = {
    "institution": _habits(0.2, range(9, 18), (60, 240), 3.0),
    "media": _habits(0.5, range(7, 24), (5, 30), 2.5),
    "person": _habits(0.8, [*range(8, 13), *range(18, 24)], (1, 15), 0.8),
    "expert": _habits(0.4, range(8, 22), (15, 90), 2.0),
}


def new_member(number: int, name: str, role: Role = "person", **details: Any) -> CastMember:
    """A cast member with its role's habits, unless `details` say otherwise."""
    return CastMember(id=number, name=name, role=role, **(HABITS[role] | details))


def member_for(number: int, actor: ActorRecord, role: Role, **details: Any) -> CastMember:
    entity = actor.entity
    known = {
        "entity": entity.id,
        "aliases": entity.aliases,
        "type": entity.type,
        "is_person": entity.kind == "person",
        "bio": entity.summary,
        "facts": actor.spans[:MOST_FACTS],
    }
    return new_member(number, entity.name, role, **(known | details))


def told_apart(cast: Sequence[CastMember]) -> list[CastMember]:
    """A person and a firm may share a name in the graph, but events name their authors."""
    taken: set[str] = set()
    members = []
    for member in cast:
        names = (member.name, f"{member.name} ({member.type})", f"{member.name} ({member.id})")
        name = next(name for name in names if name.casefold() not in taken)
        taken.add(name.casefold())
        members.append(member.model_copy(update={"name": name}))
    return members


def with_follows(cast: Sequence[CastMember], material: Material) -> list[CastMember]:
    """Related actors follow each other. Everyone follows the news and the story's main actor.

    The media follow the leading actors, and whoever takes a side follows the other side's leader.
    """
    ids = {member.entity: member.id for member in cast}
    pairs = [(fact.source, fact.target) for fact in material.facts if fact.current]
    related = [(ids[a], ids[b]) for a, b in pairs if a in ids and b in ids]
    related += [(a.id, b.id) for a, b in combinations(cast, 2) if set(a.facts) & set(b.facts)]
    follows: dict[int, set[int]] = {member.id: set() for member in cast}
    for first, second in related:
        follows[first].add(second)
        follows[second].add(first)
    leaders = {side_of(member.stance): member.id for member in reversed(cast)}
    for member in cast:
        watched = cast[:LEADING_ACTORS] if member.role == "media" else cast[:1]
        follows[member.id] |= {m.id for m in cast if m.role == "media" or m in watched}
        if side_of(member.stance) != "neutral":
            follows[member.id] |= {leader for side, leader in leaders.items() if side != "neutral"}
    return [m.model_copy(update={"follows": sorted(follows[m.id] - {m.id})}) for m in cast]
