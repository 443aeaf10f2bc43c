"""Turns on a platform, as occasions on which agents are asked."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path

from mirofish_core.agents.asking import OfflineResponder, Responder
from mirofish_core.agents.briefing import Briefing, briefing_for, size
from mirofish_core.agents.persona import persona_of
from mirofish_core.agents.points import PointIndex
from mirofish_core.agents.standpoint import Standpoint
from mirofish_core.models.prompts import Prompt, Request
from mirofish_core.simulation.schema import Action, Agent
from mirofish_core.simulation.voice import Decision, Turn
from mirofish_core.simulation.voices import briefing
from mirofish_core.simulation.voices.habits import ByHabit, EarlierTurns
from mirofish_core.simulation.voices.moves import ChosenAction, chosen_among, menu
from mirofish_core.world.schema import World

ANSWER_TOKENS = 300
# Sizes in bytes. With the instructions and a usual persona, a request is about 550 tokens.
STORY, RECORD, NEWS, MEMORY, FEED = 240, 200, 160, 200, 560
WORLDS_KEPT = 4
FAILED = Decision(Action.DO_NOTHING, failed=True)


@cache
def _prompt(allowed: tuple[Action, ...]) -> Prompt[ChosenAction]:
    path = Path(__file__).parent / "prompts" / "agent_turn.txt"
    return Prompt(path, chosen_among(allowed), ANSWER_TOKENS, temperature=0.8, boost=True)


@dataclass
class PreparedWorld:
    """What is worked out once for all the turns of one world."""

    world: World
    _briefings: dict[tuple[int, float], Briefing] = field(default_factory=dict)

    @cached_property
    def index(self) -> PointIndex:
        return PointIndex(self.world)

    def briefing(self, agent: Agent, scale: float) -> Briefing:
        if (agent.id, scale) not in self._briefings:
            persona = persona_of(self.world, agent)
            made = briefing_for(persona, story=STORY, record=RECORD, scale=scale)
            self._briefings[agent.id, scale] = made
        return self._briefings[agent.id, scale]


@dataclass
class PlatformTurn:
    """`shown` counts the posts of the feed that the last request had room for."""

    prepared: PreparedWorld
    turn: Turn
    earlier: EarlierTurns = field(default_factory=EarlierTurns)
    shown: int = 0

    def request(self, scale: float = 1) -> Request[ChosenAction]:
        turn, world = self.turn, self.prepared.world
        told = self.prepared.briefing(turn.agent, scale)
        news = briefing.news_lines(turn, told.shared, int(NEWS * scale))
        memory = briefing.memory_lines(turn, int(MEMORY * scale))
        room = int((NEWS + MEMORY + FEED) * scale) - size("\n".join([*news, *memory]))
        feed = briefing.feed_lines(turn, room)
        self.shown = len(feed)
        return _prompt(turn.allowed).request(
            salt=(turn.seed, turn.platform, turn.agent.id, turn.round, turn.ordinal),
            briefing=told,
            platform=turn.platform.title(),
            actions=menu(turn.allowed),
            hour=turn.minute // 60,
            standpoint=self._standpoint.text,
            news=news,
            memory=memory,
            feed=feed,
            has_sides=not world.is_open,
        )

    def understood(self, answer: ChosenAction | None) -> Decision:
        return answer.decision(self.shown) if answer else FAILED

    def composed(self) -> Decision:
        return ByHabit(self.prepared.index, self.turn, self._standpoint, self.earlier).decide()

    @property
    def _standpoint(self) -> Standpoint:
        return Standpoint(self.prepared.world, self.turn.views or [self.turn.opinion])


class PlatformVoice:
    """The engine's `Voice`. It works offline unless it is given a responder with a model."""

    def __init__(self, responder: Responder | None = None) -> None:
        self._responder = responder or OfflineResponder()
        self._prepared: list[PreparedWorld] = []

    @property
    def budgeted(self) -> bool:
        return self._responder.uses_model

    def decide(self, world: World, turns: Sequence[Turn]) -> list[Decision]:
        prepared = next((each for each in self._prepared if each.world is world), None)
        if prepared is None:  # Each platform has a world of its own once arguments are added.
            prepared = PreparedWorld(world)
            self._prepared = [prepared, *self._prepared][:WORLDS_KEPT]
        earlier = defaultdict[tuple[str, int], EarlierTurns](EarlierTurns)
        return self._responder.respond(
            [PlatformTurn(prepared, turn, earlier[turn.platform, turn.agent.id]) for turn in turns]
        )
