"""Opening a room, playing it at the desk, and taking a statement from it into the simulation."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path

from mirofish_core.agents.points import PointIndex
from mirofish_core.models.spending import Estimate
from mirofish_core.pipeline.agents import responder
from mirofish_core.pipeline.task import Task
from mirofish_core.pipeline.toolkit import Toolkit
from mirofish_core.rooms.casting import seated_room
from mirofish_core.rooms.play import play
from mirofish_core.rooms.pool import Pool
from mirofish_core.rooms.room import Room, Utterance
from mirofish_core.rooms.saved import load_room, room_locked, room_path, save_room
from mirofish_core.rooms.scene import Scene
from mirofish_core.rooms.transcript import Transcript
from mirofish_core.simulation.record import RunRecord
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.files import revision, write_file
from mirofish_core.workspace.project import Project, Run, new_id
from mirofish_core.workspace.settings import load_settings
from mirofish_core.world.appraisal import appraised, unappraised
from mirofish_core.world.files import load_world, save_world
from mirofish_core.world.schema import Event

TURN = Estimate(calls=1, input_tokens=1_300, output_tokens=70)
APPRAISAL = Estimate(calls=1, input_tokens=700, output_tokens=80)
SPOKEN_WHEN_MODERATED = 0.6
NOT_BY_PASTE = (
    "A room would take a paste for every turn, so in paste mode it is played offline, from the "
    "world's own wordings. For new words, connect an endpoint in Settings."
)


class PlayRoom(Task[Transcript]):
    """Plays until the scene ends or the analyst is to speak.

    Each turn depends on the last, so it would take a paste a turn: paste mode plays it offline.
    """

    title = "Holding a room"
    room_id: str

    def run(self, kit: Toolkit) -> Transcript:
        from mirofish_core.pipeline.audience import judge, offline_judge

        with room_locked(kit.project, self.room_id):
            room, appraiser = load_room(kit.project, self.room_id), judge(kit)
            if kit.settings.pastes and unappraised(room.world, appraiser.name):
                appraiser = offline_judge(kit)
            if room.proposition:  # The segments may have been edited since the world was built.
                room.world = appraised(room.world, appraiser)
            if kit.settings.pastes:
                appraiser = offline_judge(kit)
                if not room.turn:
                    kit.progress.notice(NOT_BY_PASTE)
            for _ in play(room, responder(kit, paste=False), appraiser):
                if _stop_sign(kit.project, room.id).exists():
                    room.ending, room.waiting = room.ending or "stopped", False
                save_room(kit.project, room)
                kit.progress.update(f"Turn {room.turn}", room.turn, room.setting.max_turns)
        return room


def take_turn(project: Project, room_id: str, typed: Utterance, at_turn: int) -> None:
    """Keep the analyst's move in the room's file. `PlayRoom` then plays it, as often as needed."""
    with room_locked(project, room_id):
        room = load_room(project, room_id)
        if not (room.waiting and room.turn == at_turn):
            raise UserError("The room has moved on since you wrote that, in another tab.")
        room.typed, room.waiting = typed.model_copy(update={"by_analyst": True}), False
        save_room(project, room)


def estimate_room(scene: Scene) -> Estimate:
    """At the turn limit. Raising hands and calling on them take no call."""
    people = len(scene.people) + sum(places.count for places in scene.seats)
    order = str(scene.rule.get("order", {}).get("type"))
    spoken = round(scene.max_turns * (SPOKEN_WHEN_MODERATED if order == "moderated" else 1))
    turns = TURN * (spoken * (people if order == "concurrent" else 1))
    judged = APPRAISAL * (spoken if scene.seats else 0)
    return replace(turns, waves=spoken) + replace(judged, waves=judged.calls)


@contextmanager
def pool_of(project: Project, run: Run | None) -> Iterator[Pool]:
    """The people a scene can draw on: as they are after `run`, or else as the world starts."""
    with ExitStack() as stack:
        record = stack.enter_context(RunRecord(run)) if run else None
        yield Pool(record.world_at() if record else load_world(project), record)


def open_room(
    project: Project,
    name: str,
    scene: Scene,
    *,
    run: Run | None = None,
    topic: str = "",
    chosen: Mapping[str, Sequence[int]] | None = None,
    seat: str = "",
    seed: int = 0,
) -> Room:
    """Seat everyone and save the room. `chosen` gives agent ids by the label of their seats."""
    with ExitStack() as stack:
        pool = stack.enter_context(pool_of(project, run)) if scene.seats else None
        room = seated_room(new_id("room"), name, scene, pool, topic, chosen or {}, seed)
    room.run = run.id if run and pool else None
    if room.own_topic and not load_settings().has_endpoint:
        _check_topic(room)
    if seat:
        room.seat = room.named(seat)
        if room.seat is None:
            present = room.names(list(range(len(room.people))))
            raise UserError(f"Nobody in the room is called “{seat}”. Choose from: {present}.")
    save_room(project, room)
    return room


def _check_topic(room: Room) -> None:
    """Offline, people have only the world's arguments to speak from."""
    index = PointIndex(room.world)
    topics = index.topics(room.own_topic)
    if topics and not any(topics & index.topics(a.text) for a in room.world.arguments):
        raise UserError(
            f"None of the world's arguments is about “{room.topic}”, so a room on it takes a "
            "language model. Connect an endpoint in Settings, or choose a topic from the documents."
        )


def is_playing(project: Project, room_id: str) -> bool:
    try:
        with room_locked(project, room_id, patience=0):
            return False
    except UserError:
        return True


def stop_room(project: Project, room_id: str) -> None:
    """End the scene now or, if a turn is under way, after it."""
    write_file(_stop_sign(project, room_id), "")
    if not is_playing(project, room_id):
        with room_locked(project, room_id):
            room = load_room(project, room_id)
            room.ending, room.waiting = room.ending or "stopped", False
            save_room(project, room)


def as_event(room: Transcript, line_number: int, hour: float) -> Event:
    """A line as a post by its speaker. It is unsigned unless they are in the project's cast."""
    line = room.lines[line_number]
    person = None if line.author is None else room.people[line.author]
    in_cast = person and person.from_project and person.agent.segment is None
    return Event(hour=hour, agent=line.speaker if in_cast else "", text=line.text[:2_000])


def schedule_event(project: Project, event: Event) -> None:
    """Add it to the world, for every later run."""
    opened, world = revision(project.world_path), load_world(project)
    if event not in world.events:
        world.events.append(event)
        save_world(project, world, opened)


def _stop_sign(project: Project, room_id: str) -> Path:
    return project.work / f"{room_path(project, room_id).stem}.stop"
