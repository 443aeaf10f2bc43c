"""What a person in a room is told on their turn."""

from collections.abc import Sequence, Set
from dataclasses import dataclass

from mirofish_core.rooms.room import Room
from mirofish_core.rooms.scene import Scene
from mirofish_core.rooms.transcript import Move, Participant, RoomLine
from mirofish_core.rules.loop import NOTHING, Views
from mirofish_core.simulation.schema import Agent


@dataclass(frozen=True)
class Cue:
    """All that someone may know. They never see the board, so they cannot overhear.

    `own_topic` is the topic where the analyst chose one, and otherwise empty.
    """

    seed: int
    turn: int
    scene: Scene
    topic: str
    own_topic: str
    chair: Agent | None
    place: int
    person: Participant
    heard: tuple[RoomLine, ...]
    note: str
    company: dict[int, str]
    hands: tuple[str, ...]
    allowed: tuple[Move, ...]

    @property
    def choices(self) -> list[str]:
        return choices_offered(self.scene, self.heard, self.place)


def choices_offered(scene: Scene, heard: Sequence[RoomLine], place: int) -> list[str]:
    """What someone must pick from, if the last thing said to them was a step with choices."""
    spoken = [line for line in heard if line.is_speech or line.step is not None]
    if not spoken or spoken[-1].author == place or spoken[-1].step is None:
        return []
    return scene.agenda[spoken[-1].step].choices


def cues_for(room: Room, views: Views, moves: Set[Move]) -> list[Cue]:
    notes = views.notes or [""] * len(views.agents)
    return [
        Cue(
            seed=room.seed,
            turn=room.turn,
            scene=room.setting,
            topic=room.topic,
            own_topic=room.own_topic,
            chair=None if room.chair is None else room.people[room.chair].agent,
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
