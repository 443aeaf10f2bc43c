"""Rooms: press conferences, focus groups, debates and other turn-based scenes."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import pandas as pd

from mirofish_core.pipeline.rooms import PlayRoom, open_room, pool_of
from mirofish_core.pipeline.task import Watcher
from mirofish_core.rooms import saved
from mirofish_core.rooms.library import find_scene
from mirofish_core.rooms.tables import lines_table
from mirofish_core.rooms.transcript import Transcript
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.project import create_project, open_project, open_run


def hold_room(
    scene: str | Path,
    project: str | None = None,
    *,
    run: str | None = None,
    topic: str = "",
    people: Mapping[str, Sequence[str | int]] | None = None,
    seed: int = 0,
    watch: Watcher | None = None,
) -> Transcript:
    """Play a bundled scene or a YAML file to its end.

    `people` gives names or ids by the label of their seats; other seats are filled for you. With
    `run`, people remember that run. A scene with no project is kept in a new project of its own.
    """
    setting = find_scene(str(scene))
    chosen_run = open_run(run) if run else None
    opened = open_project(project) if project else chosen_run and chosen_run.project
    if chosen_run and chosen_run.project != opened:
        raise UserError(f"The run “{run}” belongs to another project.")
    if setting.seats and not opened:
        raise UserError(f"“{setting.title}” takes its people from a project. Give --project.")
    opened = opened or create_project(setting.title)
    chosen = {}
    if people:
        with pool_of(opened, chosen_run) as pool:
            chosen = {label: [pool.find(who) for who in names] for label, names in people.items()}
    opening = open_room(
        opened, Path(scene).stem, setting, run=chosen_run, topic=topic, chosen=chosen, seed=seed
    )
    return PlayRoom(room_id=opening.id).ask(opened, watch)


def room(
    scene: str | Path,
    project: str | None = None,
    *,
    run: str | None = None,
    topic: str = "",
    seed: int = 0,
) -> pd.DataFrame:
    """The transcript of `hold_room` as a table: turn, speaker, text, and who could hear it."""
    return lines_table(hold_room(scene, project, run=run, topic=topic, seed=seed))


def rooms(project: str) -> list[Transcript]:
    """The project's rooms, newest first."""
    return saved.saved_transcripts(open_project(project))


def delete_room(project: str, room_id: str) -> None:
    saved.delete_room(open_project(project), room_id)
