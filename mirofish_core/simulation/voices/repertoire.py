"""Which of the world's arguments each agent could put forward, and what each is about."""

import math
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from mirofish_core.documents.words import keywords
from mirofish_core.simulation.cast import cast_member, speaker_name
from mirofish_core.simulation.schema import Agent
from mirofish_core.simulation.voices.persona import concerns
from mirofish_core.world.schema import Argument, CastMember, Role, Side, World

# own: its own words. record: what the sources say about it. fact: anything else they state.
# cited: somebody else's words.
Kind = Literal["own", "record", "fact", "cited"]
APPEAL: dict[Kind, float] = {"own": 6.0, "record": 1.5, "fact": 1.0, "cited": 0.4}
FEWEST_RESTATED = 3
RESTATED_SHARE = 0.7
KINDS: dict[Role, tuple[Kind, ...]] = {
    "institution": ("own", "record"),
    "media": ("own", "fact", "cited"),
    "expert": ("own", "record", "fact", "cited"),
    "person": ("own", "record", "fact", "cited"),
}


@dataclass(frozen=True)
class Point:
    """`argument` indexes the world's arguments. `appeal` is how readily the agent raises it."""

    argument: int
    kind: Kind
    side: Side
    appeal: float
    topics: frozenset[str]

    def restates(self, topics: frozenset[str]) -> bool:
        """Whether a text on these topics already says much the same."""
        shared = len(self.topics & topics)
        return shared >= FEWEST_RESTATED and shared > RESTATED_SHARE * min(
            len(self.topics), len(topics)
        )


@dataclass(frozen=True)
class Profile:
    """`manner` names the wordings that suit it: its role, or "group" where it says "we"."""

    role: Role
    manner: str
    points: tuple[Point, ...]


@lru_cache(maxsize=20_000)
def topics_in(text: str, language: str) -> frozenset[str]:
    return frozenset(keywords(text, language))


class Repertoire:
    """Reads a world once, so that choosing what to say is a few set operations."""

    def __init__(self, world: World) -> None:
        self.world = world
        # Every post is about the proposition, so sharing its words makes no two posts alike.
        self._everywhere = topics_in(world.proposition, world.language)
        self._hot = self.topics(" ".join(world.hot_topics))
        self._uses = Counter(topic for a in world.arguments for topic in self.topics(a.text))
        self.argument_with_text = {a.text: index for index, a in enumerate(world.arguments)}
        self._profiles: dict[int | str, Profile] = {}

    def topics(self, text: str) -> frozenset[str]:
        return topics_in(text, self.world.language) - self._everywhere

    def kinship(self, point: Point, topics: frozenset[str]) -> float:
        """How far they share a subject. A word that many arguments use counts for little."""
        return math.fsum(1 / self._uses[topic] for topic in point.topics & topics)

    def argument(self, point: Point) -> Argument:
        return self.world.arguments[point.argument]

    def source_of(self, point: Point) -> str:
        return speaker_name(self.world, point.argument)

    def words(self, point: Point, agent: Agent, turn: int = 0) -> str:
        """One of its segment's ways of putting the point, or else the argument as it stands."""
        argument = self.argument(point)
        lines = argument.lines.get(agent.segment or "") or [argument.text]
        return lines[(agent.id + turn) % len(lines)]

    def profile(self, agent: Agent) -> Profile:
        key = agent.id if agent.segment is None else agent.segment
        if key not in self._profiles:
            member = cast_member(self.world, agent)
            self._profiles[key] = self._of_member(member) if member else self._of_segment(agent)
        return self._profiles[key]

    def _of_member(self, member: CastMember) -> Profile:
        about = " ".join([member.bio, member.goals, *(fact.text for fact in member.facts)])
        interests = self.topics(about)
        points = []
        for index, argument in enumerate(self.world.arguments):
            if (kind := _kind(argument, member)) in KINDS[member.role]:
                points.append(self._point(index, kind, interests))
        own = [point.topics for point in points if point.kind == "own"]
        points = [p for p in points if p.kind == "own" or not any(map(p.restates, own))]
        is_group = not member.is_person and member.role in ("person", "expert")
        return Profile(member.role, "group" if is_group else member.role, tuple(points))

    def _of_segment(self, agent: Agent) -> Profile:
        interests = self.topics(" ".join(concerns(self.world, agent)))
        points = []
        for index, argument in enumerate(self.world.arguments):
            borrowed: Kind = "fact" if argument.speaker is None else "cited"
            kind: Kind = "own" if argument.lines.get(agent.segment or "") else borrowed
            points.append(self._point(index, kind, interests))
        return Profile("person", "person", tuple(points))

    def _point(self, index: int, kind: Kind, interests: frozenset[str]) -> Point:
        argument = self.world.arguments[index]
        topics = self.topics(argument.text)
        closeness = len(topics & interests) / (len(topics) + 1)
        appeal = APPEAL[kind] * (0.3 + 2 * closeness) * (1.5 if topics & self._hot else 1)
        side = argument.side
        return Point(index, kind, side, appeal, topics)


def _kind(argument: Argument, member: CastMember) -> Kind:
    if argument.speaker is not None:
        return "own" if argument.speaker == member.id else "cited"
    named = any(name in argument.text for name in (member.name, *member.aliases) if name)
    return "record" if named else "fact"
