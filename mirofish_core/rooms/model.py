"""A turn in a room, as a request to a language model."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field, field_validator

from mirofish_core.agents.briefing import briefing_for, fitting
from mirofish_core.agents.persona import Persona
from mirofish_core.agents.standpoint import Standpoint
from mirofish_core.documents.clipping import clipped
from mirofish_core.models.prompts import Prompt, Request
from mirofish_core.rooms.cues import Cue
from mirofish_core.rooms.room import Utterance
from mirofish_core.rooms.scene import worded
from mirofish_core.rooms.transcript import Move, RoomLine

# Sizes in bytes.
STORY, RECORD, HISTORY = 1_200, 1_200, 7_000


class RoomAnswer(BaseModel):
    move: Literal["speak", "listen", "call_on", "group_discuss", "go_to", "close"]
    to: str | None = Field("", json_schema_extra={"maxLength": 60})
    text: str | None = Field("", json_schema_extra={"maxLength": 600})

    @field_validator("move", mode="before")
    @classmethod
    def _any_spelling(cls, move: object) -> object:
        """Models also write “GoTo” and “Call on”."""
        letters = "".join(filter(str.isalpha, str(move))).upper()
        return next((m.name.lower() for m in Move if m.name.replace("_", "") == letters), move)

    @property
    def utterance(self) -> Utterance:
        text = clipped(self.text or "", 2_000)
        return Utterance(move=Move[self.move.upper()], text=text, to=self.to or "")


ROOM_TURN = Prompt(
    Path(__file__).parent / "prompts" / "room_turn.txt",
    RoomAnswer,
    max_tokens=350,
    temperature=0.8,
    boost=True,
)


def room_request(cue: Cue, persona: Persona, scale: float) -> Request[RoomAnswer]:
    world = persona.world
    agenda = cue.scene.agenda if cue.person.role == "chair" else []
    has_view = cue.person.from_project and not world.is_open
    history = (_as_heard(cue, line) for line in reversed(cue.heard) if line.move != Move.RAISE_HAND)
    return ROOM_TURN.request(
        salt=(cue.seed, cue.turn, cue.place),
        cue=cue,
        briefing=briefing_for(persona, story=int(STORY * scale), record=RECORD, scale=scale),
        standpoint=Standpoint(world, cue.person.views_now).text if has_view else "",
        agenda=[(worded(s.say, world.language).replace("{topic}", cue.topic), s) for s in agenda],
        heard=fitting(history, int(HISTORY * scale))[::-1],
        moves=[move.name.lower() for move in cue.allowed],
    )


def _as_heard(cue: Cue, line: RoomLine) -> str:
    """Marked if not everyone now present heard it."""
    missed = [name for place, name in cue.company.items() if place not in line.heard_by]
    aside = f" (not heard by {missed[0] if len(missed) == 1 else 'everyone'})" if missed else ""
    return f"{line.speaker}{aside}: {line.tagged}" if line.speaker else line.text
