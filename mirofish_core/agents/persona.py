"""Who an agent is, the same on a platform, in a room and in an interview."""

from dataclasses import dataclass
from typing import Protocol

from mirofish_core.agents.lives import Life, life_of, segment_named
from mirofish_core.documents.clipping import clipped
from mirofish_core.world.schema import CastMember, Role, Segment, World

PERSONA_CHARACTERS = 2_100


class NamedAgent(Protocol):
    """Anyone in a run or a room. The crowd has a `segment`; the cast does not."""

    @property
    def id(self) -> int: ...
    @property
    def name(self) -> str: ...
    @property
    def segment(self) -> str | None: ...


@dataclass(frozen=True)
class Persona:
    """One of the cast is a `member`. One of the crowd has a `segment` and a `life`."""

    world: World
    id: int
    name: str
    member: CastMember | None = None
    segment: Segment | None = None
    life: Life | None = None

    @property
    def role(self) -> Role:
        return self.member.role if self.member else "person"

    @property
    def says_we(self) -> bool:
        return self.member is not None and not self.member.is_person

    @property
    def interests(self) -> str:
        """Text about what it cares for, to tell which points are close to it."""
        if self.member:
            return " ".join([self.member.bio, self.member.goals])
        return " ".join(self.segment.concerns if self.segment else [])

    def text(self, characters: int = PERSONA_CHARACTERS) -> str:
        """A few labelled lines for a prompt. A long biography is cut before goals or voice are."""
        name, about, details = self.name, "", {}
        if member := self.member:
            name, about = f"{name} ({member.type})", member.bio
            details = {"Goals": member.goals, "Way of speaking": member.voice}
        elif self.segment and self.life:
            name, about = f"{name} (member of the public: {self.segment.name})", self.life.text
            details = {"People like you care about": "; ".join(self.segment.concerns)}
        head = f"Name: {clipped(name, 120)}"
        tail = [
            f"{label}: {clipped(text, characters // 5)}" for label, text in details.items() if text
        ]
        room = characters - sum(len(line) + 1 for line in (head, *tail)) - len("About: ")
        lines = [f"About: {clipped(about, room)}"] if about and room > 0 else []
        return "\n".join([head, *lines, *tail])


def persona_of(world: World, agent: NamedAgent) -> Persona:
    if agent.segment is None:
        return Persona(world, agent.id, agent.name, member_with_id(world, agent.id))
    segment, life = segment_named(world, agent.segment), life_of(world, agent.id, agent.segment)
    return Persona(world, agent.id, agent.name, segment=segment, life=life)


def member_with_id(world: World, agent: int | None) -> CastMember | None:
    return next((member for member in world.cast if member.id == agent), None)
