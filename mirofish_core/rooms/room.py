"""The blackboard of a room. Saved after every turn, it is all that the scene needs to go on."""

from typing import Any

from pydantic import BaseModel, Field

from mirofish_core.agents.wording import question_phrase
from mirofish_core.documents.words import terms
from mirofish_core.rooms.scene import Scene
from mirofish_core.rooms.transcript import Move, RoomLine, Transcript
from mirofish_core.world.schema import Appraisal, World


class Utterance(BaseModel):
    """What someone does on their turn. `to` names who is called on, or the place to go to."""

    move: Move = Move.SPEAK
    text: str = Field("", max_length=4_000)
    to: str = ""
    argument: int | None = None
    appraisal: Appraisal | None = None
    step: int | None = None
    by_analyst: bool = False
    failed: bool = False


class Room(Transcript):
    """People are numbered by their place in `people`.

    `sight[a, b]` says whether b hears what a says. `floor` is whoever has been called on.
    `seat` is the person for whom the analyst speaks, and `typed` is their move until it has been
    played, so that it outlasts a model that fails.
    """

    setting: Scene
    world: World
    seed: int = 0
    turn: int = 0
    sight: Any = Field(None, exclude=True)
    hands: list[int] = []
    floor: int | None = None
    groups_began: int | None = None
    quiet_turns: int = 0
    seat: int | None = None
    waiting: bool = False
    typed: Utterance | None = None

    @property
    def own_topic(self) -> str:
        """The topic where the analyst chose one for a project's people, and otherwise empty."""
        usual = self.topic in (self.setting.topic, question_phrase(self.world))
        return "" if usual or not self.setting.seats else self.topic

    @property
    def shown_lines(self) -> list[RoomLine]:
        """Until the scene ends, someone who has a seat is shown only what they could hear."""
        everything = self.seat is None or self.ending
        return [line for line in self.lines if everything or self.seat in line.heard_by]

    @property
    def chair(self) -> int | None:
        return next((n for n, person in enumerate(self.people) if person.role == "chair"), None)

    @property
    def members(self) -> list[int]:
        return [n for n, person in enumerate(self.people) if person.role == "member"]

    @property
    def questioned(self) -> int:
        """In an interrogation, the member who is with the chair: each gets two turns."""
        return self.members[self.turn // 2 % len(self.members)]

    @property
    def in_groups(self) -> bool:
        """Whether the chair has asked for groups, and they have not been dissolved since."""
        return self.groups_began is not None and not self.sight.all()

    @property
    def last_turn(self) -> list[RoomLine]:
        return [line for line in self.lines if line.turn == self.turn]

    def company(self, person: int) -> list[int]:
        """The others who hear this person."""
        return [n for n in range(len(self.people)) if n != person and self.sight[person, n]]

    def names(self, people: list[int]) -> str:
        return ", ".join(self.people[n].name for n in people)

    def named(self, text: str) -> int | None:
        """The one person whom `text` names, in whole or in part."""
        said = set(terms(text))
        names = [set(terms(person.name)) for person in self.people]
        fit = [(name <= said, len(name & said)) for name in names]
        best = max(fit)
        return fit.index(best) if best[1] and fit.count(best) == 1 else None
