"""A scene as its YAML file declares it."""

from collections.abc import Mapping
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field, JsonValue, model_validator

from mirofish_core.documents.words import terms
from mirofish_core.rooms.transcript import SeatRole
from mirofish_core.world.schema import Slot

MAX_PEOPLE = 40
MAX_TURNS = 200

# One wording, or one for each language by its code.
Wording = str | dict[str, str]


def worded(wording: Wording, language: str) -> str:
    if isinstance(wording, str):
        return wording
    return wording.get(language) or next(iter(wording.values()), "")


class ScenePart(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)


class Character(ScenePart):
    """Someone the scene itself brings. Offline, `points` is what they have to say."""

    name: Wording
    role: SeatRole = "member"
    brief: str = ""
    points: list[str] = []
    location: str = ""


class Places(ScenePart):
    """Seats filled from a project's cast and crowd, with those who best fit `prefer`."""

    label: str
    role: SeatRole = "member"
    count: int = Field(1, ge=1, le=MAX_PEOPLE)
    prefer: Literal["support", "oppose", "media", "cast", "crowd"]
    brief: str = ""
    asks: bool = False


class ChoiceOutcome(ScenePart):
    """What follows when people have `chosen` just these. `{1}` in `say` is who chose the first."""

    chosen: list[str]
    say: Wording


class AgendaStep(ScenePart):
    """One item of the chair's agenda. `{topic}` in `say` stands for the topic.

    `groups` sends everyone into groups. With `choices`, those who answer must pick one.
    """

    say: Wording
    groups: bool = False
    choices: list[str] = []
    outcomes: list[ChoiceOutcome] = []

    @model_validator(mode="after")
    def _outcomes_fit(self) -> Self:
        if any(set(outcome.chosen) - set(self.choices) for outcome in self.outcomes):
            raise ValueError("an outcome's `chosen` must be among the step's `choices`")
        return self

    def choice_in(self, text: str) -> str:
        """The choice with which `text` ends, word for word. Nothing else is guessed at."""
        held = [choice for choice in self.choices if _spaced(text).endswith(_spaced(choice))]
        return max(held, key=len, default="")

    def outcome(self, answers: Mapping[str, str], language: str) -> str:
        """What follows from each named person's answer. Empty if the scene does not say."""
        chosen = {name: self.choice_in(text) for name, text in answers.items()}
        for outcome in self.outcomes:
            if sorted(outcome.chosen) == sorted(chosen.values()):
                text = worded(outcome.say, language)
                for place, choice in enumerate(outcome.chosen, 1):
                    name = next(name for name in chosen if chosen[name] == choice)
                    text = text.replace(f"{{{place}}}", name)
                    del chosen[name]
                return text
        return ""


def _spaced(text: str) -> str:
    return f" {' '.join(terms(text))}"


class Scene(ScenePart):
    title: str
    about: str = ""
    topic: str = ""
    max_turns: int = Field(30, ge=1, le=MAX_TURNS)
    silent_turns: int = Field(3, ge=1, description="The scene ends after this many in a row")
    answers_per_step: int = Field(2, ge=0, description="Offline, how many the chair hears")
    rule: dict[Slot, dict[str, JsonValue]] = {}
    people: list[Character] = []
    seats: list[Places] = []
    agenda: list[AgendaStep] = []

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
