"""Step 3: the world."""

from typing import TYPE_CHECKING

from pydantic import BaseModel

from mirofish_core.models.spending import Estimate
from mirofish_core.pipeline.audience import judge
from mirofish_core.pipeline.task import Task
from mirofish_core.pipeline.toolkit import Toolkit
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.files import revision
from mirofish_core.workspace.project import Project
from mirofish_core.world.files import load_draft, load_world, save_draft, save_world
from mirofish_core.world.gaps import gaps

if TYPE_CHECKING:
    from mirofish_core.world.author import Author
    from mirofish_core.world.material import Material
    from mirofish_core.world.offline.senses import Senses


class BuiltWorld(BaseModel):
    proposition: str
    cast: int
    segments: int
    arguments: int
    gaps: list[str]


class BuildWorld(Task[BuiltWorld]):
    """Makes the world from the graph, or makes it again and keeps the analyst's edits."""

    title = "Building the world"

    def run(self, kit: Toolkit) -> BuiltWorld:
        from mirofish_core.world.building import build_world

        project, material = kit.project, load_material(kit.project)
        opened = revision(project.world_path)
        kit.retry_fallbacks_next_time()
        world, draft = build_world(
            material,
            author(kit, material),
            judge(kit),
            kit.progress,
            load_world(project) if opened else None,
            load_draft(project),
        )
        # The world goes first: against the old draft, a rerun would only keep it as it is.
        save_world(project, world, based_on=opened)
        save_draft(project, draft)
        project.mark_built("world")
        for gap in gaps(world):
            kit.progress.notice(gap)
        return BuiltWorld(
            proposition=world.proposition,
            cast=len(world.cast),
            segments=len(world.crowd.segments),
            arguments=len(world.arguments),
            gaps=gaps(world),
        )

    def estimate(self, project: Project) -> Estimate:
        from mirofish_core.graph.embedded import EmbeddedStore
        from mirofish_core.world.material import MOST_CAST
        from mirofish_core.world.model.author import estimate_world

        if not project.is_built("graph"):
            return estimate_world(MOST_CAST)
        with EmbeddedStore(project.graph_path) as graph:
            return estimate_world(min(MOST_CAST, sum(e.kind != "group" for e in graph.entities())))


def load_material(project: Project) -> "Material":
    from mirofish_core.documents.sources import main_language, require_documents
    from mirofish_core.graph.embedded import EmbeddedStore
    from mirofish_core.world.material import Material

    if not project.is_built("graph"):
        raise UserError("The world is made from the graph. Build the graph first.")
    documents = require_documents(project)
    with EmbeddedStore(project.graph_path) as graph:
        found = graph.entities(), graph.facts(), graph.statements()
    material = Material(project.info().question, main_language(documents), documents, *found)
    if not material.actors:
        raise UserError(
            "The graph holds no named person or organisation, so there is nobody to cast. Add a "
            "document that names some, or add them on the Graph page."
        )
    return material


def author(kit: Toolkit, material: "Material") -> "Author":
    from mirofish_core.world.model.author import ModelAuthor
    from mirofish_core.world.offline.author import OfflineAuthor

    chosen: Author = kit.choose(
        with_model=lambda gateway: ModelAuthor(material, gateway, kit.progress),
        offline=lambda: OfflineAuthor(material, local_senses(kit)),
    )
    return chosen


def local_senses(kit: Toolkit) -> "Senses":
    from mirofish_core.models.embedding import LocalEmbedder
    from mirofish_core.models.entailment import CLOSE_READER, LocalEntailment
    from mirofish_core.world.offline.senses import Senses

    close_reader = LocalEntailment(kit.local, CLOSE_READER)
    return Senses(LocalEntailment(kit.local), close_reader, LocalEmbedder(kit.local))
