"""The judge's prompts, and the shapes of their answers.

A number out of range is clamped by its reader: one stray figure should not cost a whole batch.
"""

from dataclasses import replace
from pathlib import Path

from pydantic import BaseModel, Field

from mirofish_core.audience.costs import GROUP_TOKENS, MESSAGE_TOKENS, TURN_TOKENS
from mirofish_core.models.prompts import Prompt, short_list, short_text
from mirofish_core.world.author import OPTION_MEANING

PROMPTS = Path(__file__).parent / "prompts"


class GroupReaction(BaseModel):
    why: str = short_text(100)
    option: int | None = Field(0, description=OPTION_MEANING)
    side: float
    shift: float
    heat: float
    draw: float
    groups: list[list[float]] = short_list(3)
    exposes: list[str] = short_list(3)


class TurnReaction(BaseModel):
    point: int | None = 0
    option: int | None = Field(0, description=OPTION_MEANING)
    side: float
    shift: float
    heat: float


class Distribution(BaseModel):
    why: str = short_text(120)
    shares: list[float]


MESSAGES = Prompt(
    PROMPTS / "audience_messages.txt",
    GroupReaction,
    max_tokens=150,
    answer_tokens=MESSAGE_TOKENS,
    temperature=0,
)
TURNS = Prompt(
    PROMPTS / "audience_turns.txt",
    TurnReaction,
    max_tokens=70,
    answer_tokens=TURN_TOKENS,
    temperature=0,
)
# Made once, since every copy of a prompt reads its file and works out its schema again.
PRIVATE_MESSAGES = replace(MESSAGES, private=True)
PRIVATE_TURNS = replace(TURNS, private=True)
ANSWERS = Prompt(
    PROMPTS / "audience_answers.txt",
    Distribution,
    max_tokens=130,
    answer_tokens=GROUP_TOKENS,
    temperature=0,
)
