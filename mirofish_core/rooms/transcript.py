"""Who was in a room, what was said, and who could hear it."""

from enum import IntEnum
from typing import Literal

from pydantic import BaseModel

from mirofish_core.simulation.schema import Agent
from mirofish_core.world.schema import Appraisal

SILENCE = "[Silence]"
SeatRole = Literal["chair", "member"]
Ending = Literal["turn limit", "silence", "repetition", "closed", "stopped"]


class Move(IntEnum):
    """The `kind` of an act in a room. A `NOTE` comes from the room itself."""

    LISTEN = 0
    SPEAK = 1
    RAISE_HAND = 2
    CALL_ON = 3
    GROUP_DISCUSS = 4
    GO_TO = 5
    CLOSE = 6
    NOTE = 7

    @property
    def tag(self) -> str:
        """Such as `[CallOn]`. Plain speech has none."""
        plain = self in (Move.SPEAK, Move.NOTE)
        return "" if plain else f"[{self.name.title().replace('_', '')}]"


class Participant(BaseModel):
    """`brief` and `memories` are theirs alone.

    `views` follows the world's options and starts as the agent's. `opinion` is the highest of them.
    """

    agent: Agent
    role: SeatRole = "member"
    brief: str = ""
    from_project: bool = False
    asks: bool = False
    memories: list[str] = []
    location: str = ""
    opinion: float = 0
    views: tuple[float, ...] = ()

    @property
    def name(self) -> str:
        return self.agent.name

    @property
    def views_now(self) -> tuple[float, ...]:
        """Rooms of format 1 hold only `opinion`."""
        return self.views or (self.opinion,)


class RoomLine(BaseModel):
    """`author` and `heard_by` are places in the list of people. The room's notes have no author."""

    turn: int
    speaker: str
    text: str
    move: Move = Move.SPEAK
    author: int | None = None
    heard_by: list[int] = []
    argument: int | None = None
    stance: float = 0
    option: str = ""
    appraisal: Appraisal | None = None
    step: int | None = None  # The step of the agenda that the chair was taking.
    by_analyst: bool = False

    @property
    def tagged(self) -> str:
        return f"{self.move.tag} {self.text}".strip()

    @property
    def is_speech(self) -> bool:
        return self.move == Move.SPEAK


class Transcript(BaseModel):
    """`proposition` is what stances are measured against; it is empty where none are.

    In a choice, `options` names what the people's views are of.
    """

    id: str
    scene: str
    title: str
    topic: str
    proposition: str = ""
    options: list[str] = []
    run: str | None = None
    people: list[Participant]
    lines: list[RoomLine] = []
    ending: Ending | None = None
    failed_turns: int = 0
