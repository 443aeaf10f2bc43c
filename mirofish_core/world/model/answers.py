"""The prompts that build a world, and the shapes of their answers.

Numbers are whole and out of ten, which models keep to better than decimals. A value out of range
is clamped by its reader: one stray figure should not cost a whole batch.
"""

from pathlib import Path
from typing import Annotated, Any, get_args

from pydantic import BaseModel, BeforeValidator, Field

from mirofish_core.models.prompts import Prompt, short_list, short_text
from mirofish_core.world.author import MOST_SEGMENTS
from mirofish_core.world.schema import Role

PROMPTS = Path(__file__).parent / "prompts"


def between(low: int, high: int) -> Any:
    return Field(json_schema_extra={"type": "integer", "minimum": low, "maximum": high})


def clamped(value: float, low: float, high: float) -> float:
    return round(max(low, min(high, value)), 3)


def _known_role(written: object) -> str:
    return next((role for role in get_args(Role) if role in str(written).lower()), "person")


Evidence = Annotated[int, BeforeValidator(lambda number: number or 0)]
Phrase = Annotated[str, short_text(60)]
Post = Annotated[str, short_text(240)]


class Proposition(BaseModel):
    proposition: str = short_text(120)


class Persona(BaseModel):
    role: Annotated[Role, BeforeValidator(_known_role)]
    bio: str = short_text(240)
    goals: str = short_text(160)
    voice: str = short_text(160)
    evidence: Evidence = between(0, 9)
    stance: float = between(-10, 10)


class Habits(BaseModel):
    turns_per_day: float = between(1, 40)
    first_hour: int = between(0, 23)
    last_hour: int = between(0, 23)
    quickest_reply: int = between(1, 600)
    slowest_reply: int = between(1, 600)
    influence: float = between(1, 50)


class Public(BaseModel):
    name: str = short_text(50)
    concerns: list[Phrase] = short_list(3)
    share: float = between(1, 100)
    evidence: Evidence = between(0, 999)
    support: float = between(0, 100)
    oppose: float = between(0, 100)
    openness: float = between(0, 10)
    activity: float = between(1, 30)


class Publics(BaseModel):
    groups: list[Public] = short_list(MOST_SEGMENTS - 1)
    general_public: Public


class Point(BaseModel):
    text: str = short_text(280)


class News(BaseModel):
    posts: list[Post] = short_list(2)
    hot_topics: list[Phrase] = short_list(6)
    hour: int = between(0, 23)


class Lines(BaseModel):
    posts: list[Post] = short_list(2)


PROPOSITION = Prompt(PROMPTS / "world_proposition.txt", Proposition, max_tokens=100)
PERSONAS = Prompt(PROMPTS / "world_personas.txt", Persona, max_tokens=300, temperature=0.4)
HABITS = Prompt(PROMPTS / "world_habits.txt", Habits, max_tokens=80)
PUBLICS = Prompt(PROMPTS / "world_publics.txt", Publics, max_tokens=1_400)
POINTS = Prompt(PROMPTS / "world_points.txt", Point, max_tokens=130)
NEWS = Prompt(PROMPTS / "world_news.txt", News, max_tokens=400)
LINES = Prompt(PROMPTS / "world_lines.txt", Lines, max_tokens=170, temperature=0.8)
