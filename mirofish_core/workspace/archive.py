"""A project as one zip file. It holds data only: no settings, keys or queued work."""

import re
import shutil
import sqlite3
import tempfile
import zipfile
import zlib
from contextlib import closing
from pathlib import Path, PurePosixPath
from typing import IO

from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.project import (
    Project,
    check_format,
    free_folder,
    new_id,
    projects_folder,
)

MAX_UNPACKED_BYTES = 8 * 2**30
MAX_FILES = 50_000
TEXT_WITH_RUN_IDS = (".json", ".md")

_UNSAFE_NAME = re.compile(r"\A[./]|/\.|[\\:\x00-\x1f]")
_SIDE_FILES = ("-wal", "-shm", "-journal")


def write_archive(project: Project, target: Path | IO[bytes]) -> None:
    """Call it while no job runs."""
    files = [path for path in sorted(project.folder.rglob("*")) if path.is_file()]
    with (
        zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED, compresslevel=3) as archive,
        tempfile.TemporaryDirectory() as scratch,
    ):
        for path in files:
            name = path.relative_to(project.folder).as_posix()
            if _belongs(name) and not _UNSAFE_NAME.search(name) and not path.is_symlink():
                archive.write(
                    _snapshot(path, Path(scratch)) if path.suffix == ".db" else path, name
                )


def read_archive(source: Path | IO[bytes]) -> Project:
    """Unpack into a new project. Nothing appears unless all of it could be read."""
    projects_folder().mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".import", dir=projects_folder()) as scratch:
        unpacked = Project(Path(scratch) / "project")
        try:
            with zipfile.ZipFile(source) as archive:
                _unpack(archive, unpacked.folder)
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
            raise UserError("That is not a project's zip file, or it is damaged.") from None
        folder = free_folder(unpacked.info().name)
        _rename_taken_runs(unpacked)
        return Project(unpacked.folder.rename(folder))


def _belongs(name: str) -> bool:
    top = name.partition("/")[0].casefold().rstrip(". ")  # As Windows and macOS would read it.
    return top != "work" and not name.endswith((*_SIDE_FILES, "/"))


def _snapshot(database: Path, scratch: Path) -> Path:
    """A copy with everything that is still in the write-ahead log."""
    copy = scratch / "snapshot.db"
    copy.unlink(missing_ok=True)
    with closing(sqlite3.connect(database)) as source, closing(sqlite3.connect(copy)) as target:
        source.backup(target)
    return copy


def _unpack(archive: zipfile.ZipFile, folder: Path) -> None:
    members = archive.infolist()
    if len(members) > MAX_FILES or sum(m.file_size for m in members) > MAX_UNPACKED_BYTES:
        raise UserError(
            f"The zip file unpacks to more than the limit of {MAX_FILES:,} files "
            f"or {MAX_UNPACKED_BYTES // 2**30} GB."
        )
    # People unzip a project and zip its folder again, which adds a level and hidden files.
    infos = [m.filename for m in members if PurePosixPath(m.filename).name == "project.json"]
    if not infos:
        raise UserError("That zip file is not a MiroFish project: it has no project.json.")
    prefix = min(infos, key=len).removesuffix("project.json")
    check_format(archive.read(f"{prefix}project.json"))
    for member in members:
        if re.search(r"\A/|(\A|/)\.\.(/|\Z)|[\\:]", member.filename):
            raise UserError(f"The zip file names a place outside its folder: {member.filename}")
        name = member.filename.removeprefix(prefix)
        inside = member.filename.startswith(prefix) and name
        if inside and _belongs(name) and not _UNSAFE_NAME.search(name):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with archive.open(member) as packed, (folder / name).open("wb") as file:
                shutil.copyfileobj(packed, file)


def _rename_taken_runs(project: Project) -> None:
    """Run ids are unique across projects, so a second copy of a project gets new ones."""
    taken = {path.name for path in projects_folder().glob("[!.]*/runs/*")}
    renamed = {}
    for run in project.runs():
        if run.id in taken:
            renamed[run.id] = f"{run.id[:-4]}{new_id('run')[-4:]}"
            run.folder.rename(run.folder.with_name(renamed[run.id]))
    if not renamed:
        return
    old_ids = re.compile("|".join(map(re.escape, renamed)).encode())
    for path in project.folder.rglob("*"):
        if path.suffix in TEXT_WITH_RUN_IDS and not path.is_relative_to(project.sources):
            path.write_bytes(
                old_ids.sub(lambda m: renamed[m[0].decode()].encode(), path.read_bytes())
            )
    if project.graph_path.exists():
        with closing(sqlite3.connect(project.graph_path)) as graph, graph:
            graph.execute("PRAGMA trusted_schema=OFF")
            for table in ("passages", "entities"):
                update = f"UPDATE {table} SET run = ? WHERE run = ?"
                graph.executemany(update, [(new, old) for old, new in renamed.items()])
