"""A voiced agent played by a language model: one compact request a turn."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from mirofish_core.documents.language import language_name
from mirofish_core.models.meter import chat_tokens
from mirofish_core.models.prompts import Prompt, Request
from mirofish_core.simulation.schema import Action
from mirofish_core.simulation.voice import Decision, Turn
from mirofish_core.simulation.voices import briefing
from mirofish_core.simulation.voices.moves import Move, menu, move_among
from mirofish_core.simulation.voices.persona import (
    PERSONA_CHARACTERS,
    clipped,
    own_record,
    persona_text,
)
from mirofish_core.world.schema import World

if TYPE_CHECKING:
    from mirofish_core.models.gateway import Gateway

ANSWER_TOKENS = 300
# Of a body of 5,500 characters, what the instructions, the schema and a second try leave over.
ROOM = 3_600
RECORD_SHARE = 0.25
MEMORY_SHARE = 0.3
RECORD_TEXT = 260
FAILED = Decision(Action.DO_NOTHING, failed=True)


@cache
def _prompt(allowed: tuple[Action, ...]) -> Prompt[Move]:
    path = Path(__file__).parent / "prompts" / "agent_turn.txt"
    return Prompt(path, move_among(allowed), ANSWER_TOKENS, temperature=0.8, boost=True)


class ModelVoice:
    budgeted = True

    def __init__(self, gateway: "Gateway") -> None:
        self._gateway = gateway

    def decide(self, world: World, turns: Sequence[Turn]) -> list[Decision]:
        asked = [self._fitted(world, turn) for turn in turns]
        moves = self._gateway.ask_all([request for request, _ in asked])
        return [
            move.decision(shown) if move else FAILED
            for move, (_, shown) in zip(moves, asked, strict=True)
        ]

    def _fitted(self, world: World, turn: Turn) -> tuple[Request[Move], int]:
        """Smaller only where the context is: Chinese takes three times the tokens."""
        for scale in (1.0, 0.6, 0.35):
            request, shown = turn_request(world, turn, scale)
            if chat_tokens(request.chat) + 2 * ANSWER_TOKENS <= self._gateway.context_tokens:
                break
        return request, shown


def turn_request(world: World, turn: Turn, scale: float = 1.0) -> tuple[Request[Move], int]:
    """The request, and how many posts of the feed it shows.

    The system message is the same on all of an agent's turns, so that servers can cache it.
    """
    proposition = clipped(world.proposition, 200)
    persona = persona_text(world, turn.agent, int(PERSONA_CHARACTERS * scale))
    room = int(ROOM * scale) - briefing.size(persona) - briefing.size(proposition)
    sources = (clipped(line, RECORD_TEXT) for line in own_record(world, turn.agent))
    record = briefing.fitting(sources, int(room * RECORD_SHARE))
    room -= briefing.size("- \n".join(record))
    memory = briefing.memory_lines(turn, int(room * MEMORY_SHARE))
    feed = briefing.feed_lines(turn, room - briefing.size("- \n".join(memory)))
    request = _prompt(turn.allowed).request(
        salt=(turn.seed, turn.platform, turn.agent.id, turn.round, turn.ordinal),
        platform=turn.platform.title(),
        proposition=proposition,
        language=language_name(world.language),
        actions=menu(turn.allowed),
        persona=persona,
        record=record,
        time=briefing.local_time(world.clock, turn.minute),
        view=briefing.view_of(turn.opinion),
        memory=memory,
        feed=feed,
    )
    return request, len(feed)
