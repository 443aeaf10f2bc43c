"""Opening a room, playing it at the desk, and taking a statement from it into the simulation."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import Timeout

from mirofish_core.models.spending import Estimate
from mirofish_core.pipeline.task import Task
from mirofish_core.pipeline.toolkit import Toolkit
from mirofish_core.rooms.casting import seated_room
from mirofish_core.rooms.model import ModelTalker
from mirofish_core.rooms.offline import OfflineTalker
from mirofish_core.rooms.play import play
from mirofish_core.rooms.pool import Pool
from mirofish_core.rooms.room import Room, Utterance
from mirofish_core.rooms.saved import load_room, room_path, save_room
from mirofish_core.rooms.scene import Scene
from mirofish_core.rooms.talker import Talker
from mirofish_core.rooms.transcript import Transcript
from mirofish_core.simulation.record import RunRecord
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.files import lock_for, revision, write_file
from mirofish_core.workspace.project import Project, Run, new_id
from mirofish_core.world.appraisal import appraised
from mirofish_core.world.files import load_world, save_world
from mirofish_core.world.schema import Event

TURN = Estimate(calls=1, input_tokens=1_300, output_tokens=70)
APPRAISAL = Estimate(calls=1, input_tokens=700, output_tokens=80)


class PlayRoom(Task[Transcript]):
    """Plays until the scene ends or the analyst is to speak. `typed` is for turn `at_turn`."""

    title = "Holding a room"
    room_id: str
    typed: Utterance | None = None
    at_turn: int | None = None

    def run(self, kit: Toolkit) -> Transcript:
        from mirofish_core.pipeline.audience import judge

        talker: Talker = kit.choose(with_model=ModelTalker, offline=OfflineTalker)
        with _playing(kit.project, self.room_id):
            room = load_room(kit.project, self.room_id)
            if self.typed and not (room.waiting and room.turn == self.at_turn):
                raise UserError("The room has moved on since you wrote that, in another tab.")
            appraiser = judge(kit)
            if room.proposition:  # The segments may have been edited since the world was built.
                room.world = appraised(room.world, appraiser)
            for _ in play(room, talker, appraiser, self.typed):
                if _stop_sign(kit.project, room.id).exists():
                    room.ending, room.waiting = room.ending or "stopped", False
                save_room(kit.project, room)
                kit.progress.update(f"Turn {room.turn}", room.turn, room.setting.max_turns)
        return room


def estimate_room(scene: Scene) -> Estimate:
    """At the turn limit. Where hands go up or all speak at once, everyone is asked."""
    people = len(scene.people) + sum(places.count for places in scene.seats)
    order = str(scene.rule.get("order", {}).get("type"))
    asked = {"concurrent": people, "moderated": 1 + people / 4}.get(order, 1)
    appraised = scene.max_turns * 2 // 3 if scene.seats else 0
    calls = TURN * round(scene.max_turns * asked) + APPRAISAL * appraised
    return calls + Estimate(waves=scene.max_turns + appraised)


@contextmanager
def pool_of(project: Project, run: Run | None) -> Iterator[Pool]:
    """The people a scene can draw on: as they are after `run`, or else as the world starts."""
    with ExitStack() as stack:
        record = stack.enter_context(RunRecord(run)) if run else None
        yield Pool(record.world if record else load_world(project), record)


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
    if seat:
        room.seat = room.named(seat)
        if room.seat is None:
            present = room.names(list(range(len(room.people))))
            raise UserError(f"Nobody in the room is called “{seat}”. Choose from: {present}.")
    save_room(project, room)
    return room


def is_playing(project: Project, room_id: str) -> bool:
    try:
        with _playing(project, room_id, patience=0):
            return False
    except UserError:
        return True


def stop_room(project: Project, room_id: str) -> None:
    """End the scene now or, if a turn is under way, after it."""
    write_file(_stop_sign(project, room_id), "")
    if not is_playing(project, room_id):
        with _playing(project, room_id):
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


@contextmanager
def _playing(project: Project, room_id: str, patience: float = 1) -> Iterator[None]:
    try:
        with lock_for(room_path(project, room_id)).acquire(timeout=patience):
            yield
    except Timeout:
        raise UserError("This room is already being played.") from None


def _stop_sign(project: Project, room_id: str) -> Path:
    return project.work / f"{room_path(project, room_id).stem}.stop"
