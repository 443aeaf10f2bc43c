"""A copy of a project that holds nothing from its private documents.

It is made of what is known to be public, so a kind of file that is added later stays out of it.
The ontology, the graph and the stored model answers cover every document, and are left out, as
are comparisons, interviews, surveys, rooms and the report's chat.
"""

import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from mirofish_core.documents.sources import load_documents, save_document
from mirofish_core.report.exports.formats import ReportEdition
from mirofish_core.report.files import ReportFiles
from mirofish_core.report.privacy import PrivateMaterial
from mirofish_core.simulation.control import injections
from mirofish_core.simulation.runs import load_config
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.files import write_file, write_model
from mirofish_core.workspace.project import Project, ProjectInfo, Run
from mirofish_core.world.files import load_world, load_world_to_run, save_world
from mirofish_core.world.schema import Event, World

NAME = "Shared project"


def holds_private(project: Project) -> bool:
    """A world or a run keeps a private document's facts even after the document is removed."""
    documents = load_documents(project)
    if any(document.private for document in documents):
        return True
    return any(PrivateMaterial(world, documents).names for world in _worlds(project))


def write_public_copy(project: Project, folder: Path) -> Project:
    copy, info, documents = Project(folder), project.info(), load_documents(project)
    judges = [PrivateMaterial(world, documents) for world in _worlds(project)]
    # A project is named after its first file, and its question can only be cleared by a world.
    is_public = bool(judges) and not any(judge.in_words(info.question) for judge in judges)
    question = info.question if is_public else ""
    write_model(copy.info_path, ProjectInfo(name=NAME, question=question, created=info.created))
    for document in (each for each in documents if not each.private):
        save_document(copy, document)
        copy.mark_built("sources")
    with suppress(UserError):  # There is no world, or it was built from a private document.
        world = load_world_to_run(project)
        private = PrivateMaterial(world, documents)
        if not _has_private_wording(private):
            save_world(copy, _without_secrets(private))
            copy.mark_built("world")
    for run in project.runs():
        _copy_run(run, copy.run(run.id))
    return copy


def _copy_run(run: Run, target: Run) -> None:
    """Unless anything private was posted in it, or could be if it went on."""
    config, documents = load_config(run), load_documents(run.project)
    worlds = [config.world, *(revision.world for revision in config.revisions)]
    first, *revised = judges = [PrivateMaterial(world, documents) for world in worlds]
    events = [*config.world.events, *(each.event for each in injections(run))]
    if _any_private(first, events) or any(j.in_world or _has_private_wording(j) for j in judges):
        return
    config.world = _without_secrets(first)
    for revision, judge in zip(config.revisions, revised, strict=True):
        revision.world = _without_secrets(judge)
    config.name = "" if first.in_words(config.name) else config.name
    write_model(target.config_path, config)
    for platform in config.world.platforms:
        if (run.folder / platform).exists():
            shutil.copytree(run.folder / platform, target.folder / platform)
    for path in filter(Path.exists, (run.state_path, run.log_path)):
        shutil.copy(path, target.folder)
    with suppress(UserError):  # There is no report, or it is out of date.
        edition, files = ReportEdition.of(run, public=True), ReportFiles(target)
        files.save(edition.report)
        for chart in edition.report.charts:
            write_file(files.picture_path(chart), edition.picture(chart))


def _worlds(project: Project) -> list[World]:
    own = [load_world(project)] if project.world_path.exists() else []
    return own + [load_config(run).world for run in project.runs()]


def _without_secrets(private: PrivateMaterial) -> World:
    world = private.world
    events = [event for event in world.events if not _any_private(private, [event])]
    question = world.question
    if question and private.in_words(question.asked):
        question = question.model_copy(update={"asked": world.proposition})
    return world.model_copy(update={"secrets": [], "events": events, "question": question})


def _any_private(private: PrivateMaterial, events: Iterable[Event]) -> bool:
    return any(event.kind == "leak" or private.in_words(event.text) for event in events)


def _has_private_wording(private: PrivateMaterial) -> bool:
    """Whether the analyst has typed something private into the question or an argument."""
    typed = (argument for argument in private.world.arguments if argument.origin == "analyst")
    return private.in_words(private.world.proposition) or any(map(private.in_argument, typed))
