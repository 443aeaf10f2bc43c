"""Reading and writing `world.json`, and the draft that tells edits from what was built."""

from pathlib import Path

from mirofish_core.documents.sources import load_documents
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.files import read_model, write_model
from mirofish_core.workspace.project import CHANGES, Project
from mirofish_core.world.edits import Draft
from mirofish_core.world.schema import World


def load_world(project: Project) -> World:
    if not project.world_path.exists():
        raise UserError(
            f"This project has no world yet. Build it on the World page, or with "
            f"`mirofish resume {project.id}`."
        )
    return read_model(project.world_path, World)


def load_world_to_run(project: Project) -> World:
    """The world, unless running it would give away a secret or measure the wrong thing."""
    world, rebuild = load_world(project), f"`mirofish world {project.id} --build`"
    if exposed := exposed_documents(project, world):
        raise UserError(
            f"This world was built as if {', '.join(exposed)} were public. Build it again, on the "
            f"World page or with {rebuild}, or mark the document as public."
        )
    if world.question and world.question.proposition != world.proposition:
        raise UserError(
            f"The proposition is now “{world.proposition}”, but the stances were read for "
            f"“{world.question.proposition}”. Build the world again with {rebuild}."
        )
    return world


def staleness(project: Project) -> str:
    """Why the world is out of date, or nothing if it is not."""
    if not project.world_path.exists():
        return ""
    changes, world = project.changes_since("world"), load_world(project)
    if exposed := exposed_documents(project, world):
        return f"The world is out of date: it was built as if {', '.join(exposed)} were public."
    if not changes:
        return ""
    return (
        f"The world is out of date: it was built before a change to {' and '.join(changes)}, "
        f"and still measures “{world.proposition}”."
    )


def exposed_documents(project: Project, world: World) -> list[str]:
    """Private documents that the world was built from, and that it does not hold as secrets."""
    kept = {secret.document for secret in world.secrets}
    private = {document.name for document in load_documents(project) if document.private} - kept
    spans = [argument.source for argument in world.arguments]
    spans += [span for member in world.cast for span in (member.stance_source, *member.facts)]
    used = {span.document for span in spans if span}
    # A document added since the last build is not in the world. One made private since may be.
    has_turned = CHANGES["privacy"] in project.changes_since("world")
    return sorted(private if has_turned else private & used)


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
