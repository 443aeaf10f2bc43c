"""A scene as its YAML file declares it."""

from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field, JsonValue, model_validator

from mirofish_core.rooms.transcript import Seat
from mirofish_core.world.schema import Slot

MAX_PEOPLE = 40
MAX_TURNS = 200

# One wording, or one for each language by its code.
Wording = str | dict[str, str]


def worded(wording: Wording, language: str) -> str:
    if isinstance(wording, str):
        return wording
    return wording.get(language) or next(iter(wording.values()), "")


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)


class Character(Part):
    """Someone the scene itself brings. Offline, `points` is what they have to say."""

    name: Wording
    role: Seat = "member"
    brief: str = ""
    points: list[str] = []
    location: str = ""


class Places(Part):
    """Seats filled from a project's cast and crowd, with those who best fit `prefer`."""

    label: str
    role: Seat = "member"
    count: int = Field(1, ge=1, le=MAX_PEOPLE)
    prefer: Literal["support", "oppose", "media", "cast", "crowd"]
    brief: str = ""
    asks: bool = False


class Step(Part):
    """One item of the chair's agenda. `{topic}` in `say` stands for the topic.

    `groups` sends everyone into groups. With `choices`, those who answer must pick one.
    """

    say: Wording
    groups: bool = False
    choices: list[str] = []


class Scene(Part):
    title: str
    about: str = ""
    topic: str = ""
    max_turns: int = Field(30, ge=1, le=MAX_TURNS)
    silent_turns: int = Field(3, ge=1, description="The scene ends after this many in a row")
    answers_per_step: int = Field(2, ge=0, description="Offline, how many the chair hears")
    rule: dict[Slot, dict[str, JsonValue]] = {}
    people: list[Character] = []
    seats: list[Places] = []
    agenda: list[Step] = []

    @model_validator(mode="after")
    def _fits_a_room(self) -> Self:
        count = len(self.people) + sum(places.count for places in self.seats)
        if not 1 <= count <= MAX_PEOPLE:
            raise ValueError(f"a scene needs 1 to {MAX_PEOPLE} people or seats, not {count}")
        names = [worded(person.name, "en").strip().casefold() for person in self.people]
        if "" in names or len(set(names)) < len(names):
            raise ValueError("each of the people needs a name of their own")
        if self.chairs > 1:
            raise ValueError("only one person can have `role: chair`")
        return self

    @property
    def chairs(self) -> int:
        seated = sum(places.count for places in self.seats if places.role == "chair")
        return seated + sum(person.role == "chair" for person in self.people)

    @property
    def locations(self) -> list[str]:
        return list(dict.fromkeys(person.location for person in self.people if person.location))
