"""A voiced agent played by a language model: one compact request a turn."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Self

from mirofish_core.documents.clipping import clipped
from mirofish_core.documents.language import language_name
from mirofish_core.models.meter import chat_tokens
from mirofish_core.models.prompts import Prompt, Request
from mirofish_core.simulation.schema import Action, Agent
from mirofish_core.simulation.voice import Decision, Turn
from mirofish_core.simulation.voices import briefing
from mirofish_core.simulation.voices.moves import Move, menu, move_among
from mirofish_core.simulation.voices.persona import PERSONA_CHARACTERS, own_record, persona_text
from mirofish_core.world.schema import World

if TYPE_CHECKING:
    from mirofish_core.models.gateway import Gateway

ANSWER_TOKENS = 300
# Of a body of 5,500 characters, what the instructions, the schema and a second try leave over.
ROOM = 3_600
SCALES = (1.0, 0.6, 0.35)
RECORD_SHARE = 0.25
MEMORY_SHARE = 0.3
RECORD_TEXT = 260
FAILED = Decision(Action.DO_NOTHING, failed=True)


@cache
def _prompt(allowed: tuple[Action, ...]) -> Prompt[Move]:
    path = Path(__file__).parent / "prompts" / "agent_turn.txt"
    return Prompt(path, move_among(allowed), ANSWER_TOKENS, temperature=0.8, boost=True)


@dataclass(frozen=True)
class _Character:
    """What stays the same on all of an agent's turns, and the `room` it leaves for the rest."""

    proposition: str
    persona: str
    record: list[str]
    room: int

    @classmethod
    def of(cls, world: World, agent: Agent, scale: float) -> Self:
        proposition = clipped(world.proposition, 200)
        persona = persona_text(world, agent, int(PERSONA_CHARACTERS * scale))
        room = int(ROOM * scale) - briefing.size(persona) - briefing.size(proposition)
        sources = (clipped(line, RECORD_TEXT) for line in own_record(world, agent))
        record = briefing.fitting(sources, int(room * RECORD_SHARE))
        return cls(proposition, persona, record, room - briefing.size("- \n".join(record)))


class Briefer:
    """Writes the requests of one world's turns."""

    def __init__(self, world: World, context_tokens: int) -> None:
        self.world = world
        self._most_tokens = context_tokens - 2 * ANSWER_TOKENS
        self._character = cache(partial(_Character.of, world))

    def request(self, turn: Turn) -> tuple[Request[Move], int]:
        """The request, and how many posts of the feed it shows. It shrinks for a small context."""
        for scale in SCALES:
            request, shown = self._request(turn, self._character(turn.agent, scale))
            if chat_tokens(request.chat) <= self._most_tokens:
                break
        return request, shown

    def _request(self, turn: Turn, character: _Character) -> tuple[Request[Move], int]:
        memory = briefing.memory_lines(turn, int(character.room * MEMORY_SHARE))
        feed = briefing.feed_lines(turn, character.room - briefing.size("- \n".join(memory)))
        request = _prompt(turn.allowed).request(
            salt=(turn.seed, turn.platform, turn.agent.id, turn.round, turn.ordinal),
            platform=turn.platform.title(),
            language=language_name(self.world.language),
            actions=menu(turn.allowed),
            proposition=character.proposition,
            persona=character.persona,
            record=character.record,
            time=briefing.local_time(self.world.clock, turn.minute),
            view=briefing.view_of(turn.opinion),
            memory=memory,
            feed=feed,
        )
        return request, len(feed)


class ModelVoice:
    budgeted = True

    def __init__(self, gateway: "Gateway") -> None:
        self._gateway = gateway
        self._briefer: Briefer | None = None

    def decide(self, world: World, turns: Sequence[Turn]) -> list[Decision]:
        briefer = self._briefer
        if briefer is None or briefer.world is not world:
            briefer = self._briefer = Briefer(world, self._gateway.context_tokens)
        asked = [briefer.request(turn) for turn in turns]
        moves = self._gateway.ask_all([request for request, _ in asked])
        return [
            move.decision(shown) if move else FAILED
            for move, (_, shown) in zip(moves, asked, strict=True)
        ]
