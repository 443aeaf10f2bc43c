"""Which of the world's arguments each agent could put forward, and what each is about."""

import math
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from mirofish_core.agents.knowledge import is_insider, is_private
from mirofish_core.agents.persona import NamedAgent, Persona, persona_of
from mirofish_core.agents.standpoint import side_taken
from mirofish_core.documents.words import keywords
from mirofish_core.world.schema import Argument, Role, World

# own: its own words. record: what the sources say about it. fact: anything else they state.
# cited: somebody else's words. view: what people are saying, which no source vouches for.
PointKind = Literal["own", "record", "fact", "cited", "view"]
APPEAL: dict[PointKind, float] = {"own": 6, "record": 1.5, "fact": 1, "cited": 0.4, "view": 1}
FEWEST_RESTATED = 3
RESTATED_SHARE = 0.7
KINDS: dict[Role, tuple[PointKind, ...]] = {
    "institution": ("own", "record"),
    "media": ("own", "fact", "cited"),
    "expert": ("own", "record", "fact", "cited"),
    "person": ("own", "record", "fact", "cited", "view"),
}


@dataclass(frozen=True)
class TalkingPoint:
    """`number` indexes the world's arguments. `appeal` is how readily the agent raises it."""

    number: int
    argument: Argument
    kind: PointKind
    stance: float
    option: str
    appeal: float
    topics: frozenset[str]

    def restates(self, topics: frozenset[str]) -> bool:
        """Whether a text on these topics already says much the same."""
        shared, fewer = len(self.topics & topics), min(len(self.topics), len(topics))
        return shared >= FEWEST_RESTATED and shared > RESTATED_SHARE * fewer


@lru_cache(maxsize=20_000)
def _topics_in(text: str, language: str) -> frozenset[str]:
    return frozenset(keywords(text, language))


class PointIndex:
    """Reads a world once, so that choosing what to say is a few set operations."""

    def __init__(self, world: World) -> None:
        self.world = world
        # Every post is about the question, so sharing its words makes no two posts alike. In a
        # choice, though, an option's name does tell what a post is about.
        about = "" if world.is_choice else world.proposition
        self._everywhere = _topics_in(about, world.language)
        self._hot = self.topics(" ".join(world.hot_topics))
        self._uses = Counter(topic for a in world.arguments for topic in self.topics(a.text))
        self.argument_with_text = {a.text: index for index, a in enumerate(world.arguments)}
        self._personas: dict[int, Persona] = {}
        self._points: dict[int | str, list[TalkingPoint]] = {}

    def topics(self, text: str) -> frozenset[str]:
        return _topics_in(text, self.world.language) - self._everywhere

    def kinship(self, point: TalkingPoint, topics: frozenset[str]) -> float:
        """How far they share a subject. A word that many arguments use counts for little."""
        return math.fsum(1 / self._uses[topic] for topic in point.topics & topics)

    def persona(self, agent: NamedAgent) -> Persona:
        if agent.id not in self._personas:
            self._personas[agent.id] = persona_of(self.world, agent)
        return self._personas[agent.id]

    def points_of(self, persona: Persona) -> list[TalkingPoint]:
        key = persona.segment.name if persona.segment else persona.id
        if key not in self._points:
            interests = self.topics(persona.interests)
            points = [
                self._point(number, kind, interests)
                for number, argument in enumerate(self.world.arguments)
                if (kind := _kind(argument, persona)) and kind in KINDS[persona.role]
            ]
            own = [point.topics for point in points if point.kind == "own"]
            self._points[key] = [
                p for p in points if p.kind == "own" or not any(map(p.restates, own))
            ]
        return self._points[key]

    def _point(self, number: int, kind: PointKind, interests: frozenset[str]) -> TalkingPoint:
        argument = self.world.arguments[number]
        topics = self.topics(argument.text)
        closeness = len(topics & interests) / (len(topics) + 1)
        appeal = APPEAL[kind] * (0.3 + 2 * closeness) * (1.5 if topics & self._hot else 1)
        stance, option = side_taken(argument)
        return TalkingPoint(
            number, argument, kind, stance, option, appeal * argument.weight, topics
        )


def _kind(argument: Argument, persona: Persona) -> PointKind | None:
    """None for an argument that this agent would never bring up."""
    leaked = is_private(persona.world, argument.source)
    if not argument.weight or (leaked and is_insider(persona)):
        return None
    if argument.speaker == persona.id:
        return None if leaked else "own"
    # Whoever repeats a point seems to back it, so one of unsure side is left to reporters.
    if argument.unsure and persona.role != "media":
        return None
    if persona.segment and argument.lines.get(persona.segment.name):
        return "own"
    if argument.speaker is not None:
        return "cited"
    if argument.origin != "source":
        return "view"
    names = (persona.name, *persona.member.aliases) if persona.member else ()
    return "record" if any(name and name in argument.text for name in names) else "fact"
