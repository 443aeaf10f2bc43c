"""The project folder: where everything lives, and which steps are out of date."""

import json
import re
import secrets
import shutil
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field

from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.files import lock_for, read_model, write_model
from mirofish_core.workspace.settings import home

FORMAT_VERSION = 2
BACKTESTS = "backtests"  # The project that holds the answers to backtests. It is never listed.
ID_PATTERN = re.compile(r"[a-z0-9][a-z0-9-]{0,79}")

Stage = Literal["sources", "question", "privacy", "posts", "ontology", "graph", "world"]
BUILT_STAGES: tuple[Stage, ...] = ("ontology", "graph", "world")
# What each stage is made from. This table alone decides what is out of date.
MADE_FROM: dict[Stage, tuple[Stage, ...]] = {
    "ontology": ("sources",),
    "graph": ("sources", "ontology"),
    "world": ("sources", "question", "privacy", "posts", "ontology", "graph"),
}
CHANGES: dict[Stage, str] = {
    "sources": "the documents",
    "question": "the question",
    "privacy": "what the public knows",
    "posts": "the imported posts",
    "ontology": "the types",
    "graph": "the graph",
}


class ProjectInfo(BaseModel):
    """`project.json`. `changed` and `built` hold ticks of a counter, not times.

    `announcement` is what the public is told when every document is private.
    """

    format_version: int = FORMAT_VERSION
    name: str
    question: str = ""
    announcement: str = ""
    created: datetime = Field(default_factory=lambda: datetime.now(UTC))
    changed: dict[Stage, int] = {}
    built: dict[Stage, int] = {}


@dataclass(frozen=True)
class Run:
    """The folder of one simulation."""

    folder: Path

    @property
    def id(self) -> str:
        return self.folder.name

    @property
    def project(self) -> "Project":
        return Project(self.folder.parent.parent)

    @property
    def config_path(self) -> Path:
        return self.folder / "simulation_config.json"

    @property
    def state_path(self) -> Path:
        return self.folder / "run_state.json"

    @property
    def log_path(self) -> Path:
        return self.folder / "simulation.log"

    @property
    def report_path(self) -> Path:
        return self.folder / "report.md"

    @property
    def why_path(self) -> Path:
        return self.folder / "why.json"

    def actions_path(self, platform: str) -> Path:
        return self.folder / platform / "actions.jsonl"

    def database_path(self, platform: str) -> Path:
        return self.folder / platform / f"{platform}_simulation.db"


@dataclass(frozen=True)
class Project:
    """Documents, a question, and everything made from them."""

    folder: Path

    @property
    def id(self) -> str:
        return self.folder.name

    @property
    def info_path(self) -> Path:
        return self.folder / "project.json"

    @property
    def sources(self) -> Path:
        return self.folder / "sources"

    @property
    def question_path(self) -> Path:
        return self.folder / "question.json"

    @property
    def waiting_poll(self) -> Path:
        """A folder for a poll that came with the question, until there is a world to hold it."""
        return self.folder / "poll"

    @property
    def posts_path(self) -> Path:
        return self.folder / "posts.json"

    @property
    def ontology_path(self) -> Path:
        return self.folder / "ontology.json"

    @property
    def graph_path(self) -> Path:
        return self.folder / "graph.db"

    @property
    def world_path(self) -> Path:
        return self.folder / "world.json"

    @property
    def answers_path(self) -> Path:
        return self.folder / "model_calls.db"

    @property
    def work(self) -> Path:
        """Job state and messages between processes. Never exported."""
        return self.folder / "work"

    def info(self) -> ProjectInfo:
        check_format(self.info_path.read_bytes())
        return read_model(self.info_path, ProjectInfo)

    @contextmanager
    def editing(self) -> Iterator[ProjectInfo]:
        with lock_for(self.info_path):
            info = self.info()
            yield info
            info.format_version = FORMAT_VERSION
            write_model(self.info_path, info)

    def set_question(self, question: str) -> None:
        if question.strip() != self.info().question:
            with self.editing() as info:
                info.question = question.strip()
            self.mark_edited("question")
            self.drop_waiting_poll()

    def drop_waiting_poll(self) -> None:
        shutil.rmtree(self.waiting_poll, ignore_errors=True)

    def mark_edited(self, stage: Stage) -> None:
        """Note a change, which puts the later stages out of date."""
        with self.editing() as info:
            info.changed[stage] = max(info.changed.values(), default=0) + 1

    def set_announcement(self, text: str) -> None:
        if text.strip() != self.info().announcement:
            with self.editing() as info:
                info.announcement = text.strip()
            self.mark_edited("privacy")

    def tick(self) -> int:
        """The latest change so far. A build notes it before it reads what it is made from."""
        return max(self.info().changed.values(), default=0)

    def mark_built(self, stage: Stage, as_of: int | None = None) -> None:
        """Note that `stage` was made from the earlier stages as they stood at the tick `as_of`."""
        with self.editing() as info:
            info.changed[stage] = max(info.changed.values(), default=0) + 1
            info.built[stage] = info.changed[stage] if as_of is None else as_of

    def is_built(self, stage: Stage) -> bool:
        return stage in self.info().built

    def is_outdated(self, stage: Stage) -> bool:
        return bool(self.changes_since(stage))

    def changes_since(self, stage: Stage) -> list[str]:
        """In words, whatever has changed since `stage` was made from it."""
        info = self.info()
        sources = MADE_FROM.get(stage, ()) if stage in info.built else ()
        return [CHANGES[each] for each in sources if info.changed.get(each, 0) > info.built[stage]]

    def new_run(self) -> Run:
        """Name a run. Its folder appears when its configuration is written."""
        return Run(self.folder / "runs" / new_id("run"))

    def run(self, run_id: str) -> Run:
        return Run(self.folder / "runs" / checked_id(run_id))

    def runs(self) -> list[Run]:
        """Newest first."""
        configs = self.folder.glob("runs/*/simulation_config.json")
        return [Run(path.parent) for path in sorted(configs, reverse=True)]

    def delete(self) -> None:
        self.info_path.unlink()
        shutil.rmtree(self.folder)


def new_id(kind: str) -> str:
    """A unique id that sorts by time."""
    now = datetime.now(UTC)
    return f"{kind}-{now:%y%m%d-%H%M%S}-{now.microsecond // 4000:02x}{secrets.token_hex(2)}"


def checked_id(name: str) -> str:
    """`name`, if it is safe to use as a folder name."""
    if not ID_PATTERN.fullmatch(name):
        raise UserError(f"“{name}” is not an id. `mirofish list` shows the projects and runs.")
    return name


def check_format(project_json: bytes) -> None:
    try:
        version = int(json.loads(project_json)["format_version"])
    except (ValueError, KeyError, TypeError):
        raise UserError("project.json is damaged: it names no format version.") from None
    if version > FORMAT_VERSION:
        raise UserError(
            f"This project was saved in format {version} by a newer MiroFish; this one reads "
            f"format {FORMAT_VERSION}. Upgrade MiroFish to open it."
        )


def projects_folder() -> Path:
    return home() / "projects"


def free_folder(name: str) -> Path:
    """A folder for a project called `name` that no other project has."""
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    slug = "-".join(re.findall(r"[a-z0-9]+", letters))[:40].strip("-") or "project"
    home().mkdir(parents=True, exist_ok=True, mode=0o700)
    return projects_folder() / f"{slug}-{secrets.token_hex(3)}"


def create_project(name: str, question: str = "") -> Project:
    project = Project(free_folder(name))
    write_model(project.info_path, ProjectInfo(name=name.strip(), question=question.strip()))
    return project


def open_project(project_id: str) -> Project:
    project = Project(projects_folder() / checked_id(project_id))
    if not project.info_path.exists():
        raise UserError(f"There is no project “{project_id}”. `mirofish list` shows them.")
    project.info()
    return project


def list_projects() -> list[Project]:
    """Most recently changed first."""
    paths = [p for p in projects_folder().glob("[!.]*/project.json") if p.parent.name != BACKTESTS]
    return [Project(p.parent) for p in sorted(paths, key=lambda p: -p.stat().st_mtime)]


def open_run(run_id: str) -> Run:
    for config in projects_folder().glob(f"[!.]*/runs/{checked_id(run_id)}/simulation_config.json"):
        run = Run(config.parent)
        run.project.info()
        return run
    raise UserError(f"There is no run “{run_id}”. `mirofish list` shows them.")
