"""People in a room, voiced by a language model. Those who act in one turn are asked together."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from pydantic import BaseModel, Field, field_validator

from mirofish_core.documents.clipping import clipped
from mirofish_core.documents.language import language_name
from mirofish_core.models.prompts import Prompt, Request
from mirofish_core.models.spending import count_tokens
from mirofish_core.rooms.room import Utterance
from mirofish_core.rooms.scene import worded
from mirofish_core.rooms.talker import Cue
from mirofish_core.rooms.transcript import Move
from mirofish_core.simulation.voices.persona import own_record, persona_text
from mirofish_core.world.schema import World, side_of

if TYPE_CHECKING:
    from mirofish_core.models.gateway import Gateway

MOST_FACTS = 6
MOST_HISTORY_TOKENS = 2_000


class Said(BaseModel):
    move: Literal["speak", "listen", "raise_hand", "call_on", "group_discuss", "go_to", "close"]
    to: str | None = Field("", json_schema_extra={"maxLength": 60})
    text: str | None = Field("", json_schema_extra={"maxLength": 600})

    @field_validator("move", mode="before")
    @classmethod
    def _any_spelling(cls, move: object) -> object:
        """Models also write “RaiseHand” and “Call on”."""
        letters = "".join(filter(str.isalpha, str(move))).upper()
        return next((m.name.lower() for m in Move if m.name.replace("_", "") == letters), move)


ROOM_TURN = Prompt(
    Path(__file__).parent / "prompts" / "room_turn.txt",
    Said,
    max_tokens=350,
    temperature=0.8,
    boost=True,
)


@dataclass(frozen=True)
class ModelTalker:
    gateway: "Gateway"

    def decide(self, world: World, cues: Sequence[Cue]) -> list[Utterance]:
        answers = self.gateway.ask_all([self._request(world, cue) for cue in cues])
        return [
            Utterance(
                move=Move[said.move.upper()], text=clipped(said.text or "", 2_000), to=said.to or ""
            )
            if said
            else Utterance(move=Move.LISTEN, failed=True)
            for said in answers
        ]

    def _request(self, world: World, cue: Cue) -> Request[Said]:
        agent, language = cue.person.agent, world.language
        agenda = cue.scene.agenda if cue.person.role == "chair" else []
        return ROOM_TURN.request(
            salt=(cue.seed, cue.turn, cue.place),
            cue=cue,
            language=language_name(language),
            persona=persona_text(world, agent, 900),
            facts=[clipped(fact, 300) for fact in _material(world, cue)[:MOST_FACTS]],
            view=side_of(cue.person.opinion) if cue.scene.seats else "",
            proposition=world.proposition,
            agenda=[(worded(s.say, language).replace("{topic}", cue.topic), s) for s in agenda],
            heard=self._history(cue),
            moves=[move.name.lower() for move in cue.allowed],
        )

    def _history(self, cue: Cue) -> list[str]:
        """The latest lines that fit, marking any that not everyone now present heard."""
        room, lines = min(MOST_HISTORY_TOKENS, self.gateway.context_tokens // 3), list[str]()
        for line in reversed(cue.heard):
            missed = [name for place, name in cue.company.items() if place not in line.heard_by]
            aside = (
                f" (not heard by {missed[0] if len(missed) == 1 else 'everyone'})" if missed else ""
            )
            text = f"{line.speaker}{aside}: {line.tagged}" if line.speaker else line.text
            if (room := room - count_tokens(text)) < 0:
                break
            lines.append(text)
        return lines[::-1]


def _material(world: World, cue: Cue) -> list[str]:
    agent = cue.person.agent
    written = [a.text for a in world.arguments if a.speaker == agent.id and not a.source]
    return [*own_record(world, agent), *written]
