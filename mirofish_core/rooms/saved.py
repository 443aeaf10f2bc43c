"""A project's rooms on disk, one file each."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import Timeout

from mirofish_core.rooms.room import Room
from mirofish_core.rooms.transcript import Transcript
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.files import lock_for, read_model, write_model
from mirofish_core.workspace.project import Project, checked_id


def room_path(project: Project, room_id: str) -> Path:
    return project.folder / "rooms" / f"{checked_id(room_id)}.json"


def save_room(project: Project, room: Room) -> None:
    write_model(room_path(project, room.id), room)


def load_room(project: Project, room_id: str) -> Room:
    if not room_path(project, room_id).exists():
        raise UserError(f"This project has no room “{room_id}”.")
    return read_model(room_path(project, room_id), Room)


def saved_transcripts(project: Project) -> list[Transcript]:
    """Newest first."""
    paths = sorted(project.folder.glob("rooms/*.json"), reverse=True)
    return [read_model(path, Transcript) for path in paths]


@contextmanager
def room_locked(project: Project, room_id: str, patience: float = 1) -> Iterator[None]:
    """Held by whoever plays the room or changes its file."""
    try:
        with lock_for(room_path(project, room_id)).acquire(timeout=patience):
            yield
    except Timeout:
        raise UserError("This room is being played. End the scene, or wait for it.") from None


def delete_room(project: Project, room_id: str) -> None:
    load_room(project, room_id)
    with room_locked(project, room_id):
        room_path(project, room_id).unlink(missing_ok=True)
