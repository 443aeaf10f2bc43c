"""What a person in a room is told on their turn, and who decides for them."""

from collections.abc import Sequence, Set
from dataclasses import dataclass
from typing import Protocol

from mirofish_core.rooms.room import Room, Utterance
from mirofish_core.rooms.scene import Scene
from mirofish_core.rooms.transcript import Line, Move, Person
from mirofish_core.rules.loop import NOTHING, Views
from mirofish_core.world.schema import World


@dataclass(frozen=True)
class Cue:
    """All that a talker may know. It never sees the board, so it cannot overhear."""

    seed: int
    turn: int
    scene: Scene
    topic: str
    place: int
    person: Person
    heard: tuple[Line, ...]
    note: str
    company: dict[int, str]
    hands: tuple[str, ...]
    allowed: tuple[Move, ...]


class Talker(Protocol):
    def decide(self, world: World, cues: Sequence[Cue]) -> list[Utterance]:
        """One utterance for each cue, in order."""


def cues_for(room: Room, views: Views, moves: Set[Move]) -> list[Cue]:
    notes = views.notes or [""] * len(views.agents)
    return [
        Cue(
            seed=room.seed,
            turn=room.turn,
            scene=room.setting,
            topic=room.topic,
            place=place,
            person=room.people[place],
            heard=tuple(room.lines[n] for n in row if n != NOTHING),
            note=note,
            company={other: room.people[other].name for other in room.company(place)},
            hands=tuple(room.people[n].name for n in room.hands if room.sight[n, place]),
            allowed=allowed_moves(room, place, moves),
        )
        for place, row, note in zip(views.agents.tolist(), views.messages, notes, strict=True)
    ]


def allowed_moves(room: Room, place: int, moves: Set[Move]) -> tuple[Move, ...]:
    if place == room.chair:
        wanted = [Move.SPEAK, Move.CALL_ON, Move.GROUP_DISCUSS, Move.GO_TO, Move.CLOSE]
    elif Move.RAISE_HAND in moves and place != room.floor and not room.in_groups:
        wanted = [Move.RAISE_HAND]
    else:
        wanted = [Move.SPEAK, Move.GO_TO]
    return (*(move for move in wanted if move in moves), Move.LISTEN)
