"""Step 3: the world."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import BaseModel

from mirofish_core.audience.costs import estimate_judging
from mirofish_core.documents.limits import check_upload
from mirofish_core.documents.sources import load_documents, main_language, require_documents
from mirofish_core.models.errors import NeedsModel
from mirofish_core.models.spending import Estimate
from mirofish_core.pipeline.audience import judge
from mirofish_core.pipeline.graph import BuildGraph
from mirofish_core.pipeline.posts import estimate_posts, with_imported_posts
from mirofish_core.pipeline.question import parties, told, understood
from mirofish_core.pipeline.task import Task
from mirofish_core.pipeline.toolkit import Toolkit
from mirofish_core.question.schema import Question
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.files import read_model, revision, write_file, write_model
from mirofish_core.workspace.project import Project
from mirofish_core.world.files import load_draft, load_world, save_draft, save_world
from mirofish_core.world.gaps import gaps
from mirofish_core.world.schema import World

if TYPE_CHECKING:
    from mirofish_core.models.gateway import Gateway
    from mirofish_core.reading.sides.asking import Readers
    from mirofish_core.world.author import Author
    from mirofish_core.world.material import Material

USUAL_ACTORS, USUAL_BYTES = 14, 10_000

POLL_PICKS = "picks.saved"  # Beside a waiting poll, with an ending that no table has.


class BuiltWorld(BaseModel):
    proposition: str
    cast: int
    segments: int
    arguments: int
    gaps: list[str]
    understood: str = ""


class BuildWorld(Task[BuiltWorld]):
    """Makes the world from the graph, or makes it again and keeps the analyst's edits.

    A graph that is out of date is updated first.
    """

    title = "Building the world"

    def run(self, kit: Toolkit) -> BuiltWorld:
        from mirofish_core.world.building import Builder

        project = kit.project
        if project.is_outdated("graph"):
            BuildGraph().run(kit)
        as_of, opened = project.tick(), revision(project.world_path)
        everything = load_material(project)
        kit.retry_fallbacks_next_time()
        question = understood(kit)
        material = _public(kit, everything, question)
        builder = Builder(
            question,
            everything,
            material,
            author(kit, material, question),
            judge(kit),
            kit.progress,
            evidence=partial(with_imported_posts, kit),
            last_edit=partial(_with_waiting_poll, project),
        )
        world, draft = builder.build(load_world(project) if opened else None, load_draft(project))
        # The world goes first: against the old draft, a rerun would only keep it as it is.
        save_world(project, world, based_on=opened)
        save_draft(project, draft)
        project.drop_waiting_poll()
        project.mark_built("world", as_of)
        for gap in gaps(world):
            kit.progress.notice(gap)
        return BuiltWorld(
            proposition=world.proposition,
            cast=len(world.cast),
            segments=len(world.crowd.segments),
            arguments=len(world.arguments),
            gaps=gaps(world),
            understood=told(question),
        )

    def estimate(self, project: Project) -> Estimate:
        from mirofish_core.world.material import MOST_CAST
        from mirofish_core.world.model.author import (
            USUAL_MESSAGES,
            estimate_wordings,
            estimate_world,
        )

        size = sum(len(document.text.encode()) for document in load_documents(project))
        actors = len(parties(project)) or USUAL_ACTORS
        reading = BuildGraph().estimate(project) if project.is_outdated("graph") else Estimate()
        judging = estimate_wordings() | estimate_judging(USUAL_MESSAGES)
        reading += estimate_posts(project)
        return reading + estimate_world(min(MOST_CAST, actors), size or USUAL_BYTES) + judging


class PollPicks(BaseModel):
    """Which of a file's questions and breakdowns is meant, by number or name."""

    question: str | None = None
    breakdown: str | None = None
    reverse: bool = False


def keep_poll_for_world(project: Project, poll: Path, picks: PollPicks | None = None) -> None:
    """Have a table of starting opinion imported when the world is built."""
    check_upload(poll.stat().st_size, poll.name)
    write_file(project.waiting_poll / poll.name, poll.read_bytes())
    write_model(project.waiting_poll / POLL_PICKS, picks or PollPicks())


def _with_waiting_poll(project: Project, world: World) -> World:
    from mirofish_core.world.polls.importing import import_segments

    saved = project.waiting_poll / POLL_PICKS
    picks = read_model(saved, PollPicks) if saved.exists() else PollPicks()
    for poll in set(project.waiting_poll.glob("*")) - {saved}:
        try:
            world = import_segments(world, poll.name, poll.read_bytes(), **dict(picks))
        except UserError:
            project.drop_waiting_poll()  # Or it would stop every later build too.
            raise
    return world


def load_material(project: Project) -> "Material":
    """All of it, the private documents included."""
    from mirofish_core.graph.embedded import EmbeddedStore
    from mirofish_core.world.material import Material

    if not project.is_built("graph"):
        raise UserError("The world is made from the graph. Build the graph first.")
    documents = require_documents(project)
    with EmbeddedStore(project.graph_path) as graph:
        found = graph.entities(), graph.facts(), graph.statements()
    return Material(project.info().question, main_language(documents), documents, *found)


def _public(kit: Toolkit, everything: "Material", question: Question) -> "Material":
    from mirofish_core.world.knowledge import plain_announcement, public_material

    announcement = kit.project.info().announcement or plain_announcement(everything, question)
    if all(document.private for document in everything.documents):
        kit.progress.notice(
            f"Every document is private, so the public is told only this: “{announcement}” Change "
            "the announcement, or make a document public, to tell it more."
        )
    return public_material(everything, announcement)


def author(kit: Toolkit, material: "Material", question: Question) -> "Author":
    from mirofish_core.documents.privacy import SecretWords
    from mirofish_core.world.model.author import ModelAuthor
    from mirofish_core.world.offline.author import OfflineAuthor

    def with_model(gateway: "Gateway") -> "Author":
        public = " ".join([question.asked, question.proposition, kit.project.info().announcement])
        secrets = SecretWords(load_documents(kit.project), public)
        return ModelAuthor(material, question, gateway, secrets)

    def offline() -> "Author":
        if question.kind == "open":
            raise NeedsModel("tell what happens next, only who is for or against something")
        return OfflineAuthor(material, question, side_readers(kit))

    return kit.choose(with_model=with_model, offline=offline)


def side_readers(kit: Toolkit) -> "Readers":
    from mirofish_core.models.entailment import LocalEntailment
    from mirofish_core.pipeline.audience import local_readers
    from mirofish_core.reading.sides.asking import Readers

    return Readers(LocalEntailment(kit.local), *local_readers(kit))
