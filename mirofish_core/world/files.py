"""Reading and writing `world.json`."""

from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.files import read_model, write_model
from mirofish_core.workspace.project import Project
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
