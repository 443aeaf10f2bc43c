"""The prompts that build a world, and the shapes of their answers.

Numbers are whole and out of ten, which models keep to better than decimals. A value out of range
is clamped by its reader: one stray figure should not cost a whole answer.
"""

from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field

from mirofish_core.models.prompts import Prompt, short_list, short_text
from mirofish_core.world.author import MOST_SEGMENTS, OPTION_MEANING

PROMPTS = Path(__file__).parent / "prompts"
TOKENS_AN_ACTOR, TOKENS_A_POINT = 68, 48

Number = Annotated[int, BeforeValidator(lambda number: number or 0)]
Words = Annotated[str, BeforeValidator(lambda text: str(text or "").strip())]
Phrase = Annotated[Words, short_text(60)]
Post = Annotated[Words, short_text(300)]


def clamped(value: float, low: float, high: float) -> float:
    return round(max(low, min(high, value)), 3)


def _one_of(*choices: str) -> Any:
    """Guides the server's decoding. Another word spoils one entry, and not the whole answer."""
    return Field("", json_schema_extra={"enum": list(choices)})


class ReadActor(BaseModel):
    n: int
    role: Words = _one_of("institution", "media", "expert", "person", "none")
    who: Post = ""
    wants: Post = ""
    voice: Post = ""
    sides: Annotated[list[float], BeforeValidator(lambda v: v if isinstance(v, list) else [v])] = []
    basis: Words = _one_of("said", "interest", "unsure", "none")
    why: Post = ""
    sentence: Number = 0


class ReadPoint(BaseModel):
    sentence: Number
    speaker: Number = 0
    text: Post
    side: float = 0
    option: Number = Field(0, description=OPTION_MEANING)


class ReadCast(BaseModel):
    cast: list[ReadActor]
    points: list[ReadPoint] = short_list(24)


class Group(BaseModel):
    name: Phrase
    concerns: list[Phrase] = short_list(3)
    share: float
    openness: float = 5
    activity: float = 10
    ages: list[int] = short_list(2)
    lives: list[Phrase] = short_list(3)


class Anticipation(BaseModel):
    text: Post
    group: Number = 0
    side: float = 0
    option: Number = Field(0, description=OPTION_MEANING)


class Proposal(BaseModel):
    actor: Number
    text: Post
    sign: Post = ""
    pressed_by: Words = _one_of("oppose", "support")


class Outlook(BaseModel):
    groups: list[Group] = Field(json_schema_extra={"maxItems": MOST_SEGMENTS})
    anticipated: list[Anticipation] = short_list(6)
    developments: list[Proposal] = short_list(7)
    news: Post = ""
    hour: Number = 9
    topics: list[Phrase] = short_list(6)
    reach: float | None = None
    reach_why: Post = ""
    names: list[Phrase] = short_list(12)


class Wordings(BaseModel):
    posts: list[Post] = short_list(2)


class Ruling(BaseModel):
    allowed: bool
    chance: float
    ruling: Post = ""


CAST = Prompt(PROMPTS / "world_cast.txt", ReadCast, 4_000, 0)
OUTLOOK = Prompt(PROMPTS / "world_public.txt", Outlook, 2_400, 0.6, answer_tokens=1_050)
WORDINGS = Prompt(PROMPTS / "world_wordings.txt", Wordings, 140, 0.8, answer_tokens=55)
REFEREE = Prompt(PROMPTS / "world_referee.txt", Ruling, 90, 0, answer_tokens=35)


@cache
def cast_prompt(actors: int, points: int) -> Prompt[ReadCast]:
    usual = actors * TOKENS_AN_ACTOR + points * TOKENS_A_POINT
    return replace(CAST, max_tokens=2 * usual + 200, answer_tokens=usual)
