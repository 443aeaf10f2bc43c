"""What each person is shown: the lines they heard, and a stage direction."""

import numpy as np
from pydantic import Field

from mirofish_core.rooms.components.base import ROOMS, Enables
from mirofish_core.rooms.room import Room
from mirofish_core.rules.loop import NOTHING, Describer, Ids, Views


@ROOMS.register("basic")
class BasicDescriber(Describer[Room]):
    """The last `memory` lines that the person heard. Subclasses add a `note`."""

    memory: int = Field(200, ge=1, le=1_000)

    def describe(self, board: Room, agents: Ids) -> Views:
        messages = np.full((len(agents), self.memory), NOTHING)
        for row, person in zip(messages, agents.tolist(), strict=True):
            heard = [n for n, line in enumerate(board.lines) if person in line.heard_by]
            heard = heard[-self.memory :]
            row[: len(heard)] = heard
        return Views(agents, messages, [self.note(board, person) for person in agents.tolist()])

    def note(self, board: Room, person: int) -> str:
        return ""


@ROOMS.register("group_work")
class GroupWork(BasicDescriber):
    """`{company}` in `during` stands for the others in the person's group."""

    during: str = "You are in a small group with {company}. Only they can hear you."
    after: str = "The groups have finished, and everyone is together again."

    def note(self, board: Room, person: int) -> str:
        if board.in_groups:
            return self.during.replace("{company}", board.names(board.company(person)))
        return "" if board.groups_began is None else self.after


@ROOMS.register("location")
class LocationDescriber(BasicDescriber):
    def note(self, board: Room, person: int) -> str:
        company = board.names(board.company(person)) or "nobody else"
        return f"You are at: {board.people[person].location}. With you: {company}."


@ROOMS.register("interrogation")
class InterrogationDescriber(BasicDescriber, Enables):
    needs_chair = True

    def note(self, board: Room, person: int) -> str:
        if person == board.chair:
            name = board.people[board.questioned].name
            return f"You are alone with {name}, who has not heard what you told anyone else."
        return f"You are alone with {board.names(board.company(person))}. Nobody else can hear."
