"""The world: its cast, crowd and arguments."""

from collections.abc import Callable, Sequence
from pathlib import Path

import pandas as pd

from mirofish_core.documents.limits import check_upload
from mirofish_core.pipeline.question import foreseen
from mirofish_core.pipeline.task import Watcher
from mirofish_core.pipeline.world import BuildWorld
from mirofish_core.question.files import set_meaning
from mirofish_core.question.schema import Understanding, question_about
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.files import revision, write_file
from mirofish_core.workspace.project import open_project
from mirofish_core.world.files import load_world, save_world
from mirofish_core.world.polls import importing as polls
from mirofish_core.world.schema import World
from mirofish_core.world.tables import cast as cast_tables
from mirofish_core.world.tables import segments as segment_tables
from mirofish_core.world.tables.saving import table_file


def world(project: str) -> World:
    """Everything that a run depends on, apart from its seed and its model."""
    return load_world(open_project(project))


def build_world(
    project: str, proposition: str | None = None, watch: Watcher | None = None
) -> World:
    """Build the world, or build it again keeping all edits. A `proposition` replaces its own."""
    if proposition is not None:
        set_meaning(open_project(project), question_about([proposition]))
    BuildWorld().perform(open_project(project), watch)
    return world(project)


def question(project: str, asked: str | None = None, meaning: Sequence[str] = ()) -> Understanding:
    """What the question is taken to mean, after rewording it as `asked` or giving its `meaning`.

    `meaning` is one proposition, or the options of a choice. The world follows when it is built.
    """
    opened, meant = open_project(project), question_about(meaning) if meaning else None
    if asked is not None:
        if not asked.strip():
            raise UserError("The question is empty.")
        opened.set_question(asked)
    if meant:
        set_meaning(opened, meant)
    return foreseen(opened)


def edit_world(project: str, change: Callable[[World], World]) -> World:
    """Check and save `change(world)`. `mirofish_core.world.changes` has the usual changes."""
    opened = open_project(project)
    based_on = revision(opened.world_path)
    edited = change(load_world(opened))
    save_world(opened, edited, based_on)
    return edited


def cast(project: str) -> pd.DataFrame:
    """One row for each member, most central first. `stance` runs from −1 to 1."""
    return pd.DataFrame(member.model_dump() for member in world(project).cast)


def segments(project: str) -> pd.DataFrame:
    """One row for each segment of the crowd. Shares and opinions are fractions."""
    return pd.DataFrame(segment.model_dump() for segment in world(project).crowd.segments)


def import_cast(project: str, file: str | Path, *, replace: bool = False) -> pd.DataFrame:
    """Update and add members from a CSV or XLSX file. `replace` removes those it does not name."""
    name, content = _read(Path(file))
    edit_world(project, lambda old: cast_tables.import_cast(old, name, content, replace=replace))
    return cast(project)


def import_segments(
    project: str,
    file: str | Path,
    *,
    question: str | None = None,
    breakdown: str | None = None,
    reverse: bool = False,
) -> pd.DataFrame:
    """Replace the crowd's segments with those of a CSV or XLSX file, such as a poll.

    `question` and `breakdown` pick one of several, by number or name. `reverse` is for a poll that
    asked about the opposite of the proposition.
    """
    name, content = _read(Path(file))
    picks = {"question": question, "breakdown": breakdown}
    edit_world(project, lambda w: polls.import_segments(w, name, content, reverse=reverse, **picks))
    return segments(project)


def export_cast(project: str, file: str | Path) -> Path:
    """Save the cast as CSV or XLSX, in a form that imports again."""
    return _write(cast_tables.cast_table(world(project)), Path(file), "Cast")


def export_segments(project: str, file: str | Path) -> Path:
    """Save the crowd's segments as CSV or XLSX, in a form that imports again."""
    return _write(segment_tables.segments_table(world(project)), Path(file), "Segments")


def _read(file: Path) -> tuple[str, bytes]:
    check_upload(file.stat().st_size, file.name)
    return file.name, file.read_bytes()


def _write(table: pd.DataFrame, file: Path, title: str) -> Path:
    write_file(file, table_file(table, file.name, title))
    return file
