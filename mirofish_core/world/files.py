"""Reading and writing `world.json`, and the draft that tells edits from what was built."""

from pathlib import Path

from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.files import read_model, write_model
from mirofish_core.workspace.project import Project
from mirofish_core.world.edits import Draft
from mirofish_core.world.schema import World


def load_world(project: Project) -> World:
    if not project.world_path.exists():
        raise UserError(
            f"This project has no world yet. Build it on the World page, or with "
            f"`mirofish resume {project.id}`."
        )
    return read_model(project.world_path, World)


def save_world(project: Project, world: World, based_on: str | None = None) -> None:
    """Check `world` and save it. With `based_on`, refuse if it has changed since that revision."""
    write_model(project.world_path, World.model_validate(world.model_dump()), based_on=based_on)


def load_draft(project: Project) -> Draft:
    path = _draft_path(project)
    return read_model(path, Draft) if path.exists() else Draft()


def save_draft(project: Project, draft: Draft) -> None:
    write_model(_draft_path(project), draft)


def _draft_path(project: Project) -> Path:
    return project.world_path.with_name("world_draft.json")
