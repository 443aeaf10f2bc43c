"""Step 2: the graph."""

from mirofish_core.documents.sources import load_documents, require_documents
from mirofish_core.graph.building import Built, Plan, build_graph, plan_reading
from mirofish_core.graph.embedded import EmbeddedStore
from mirofish_core.models.spending import Estimate
from mirofish_core.ontology.schema import Ontology
from mirofish_core.pipeline.extraction import estimate_extraction, extractor
from mirofish_core.pipeline.stores import graph_store
from mirofish_core.pipeline.task import Task
from mirofish_core.pipeline.toolkit import Toolkit
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.files import read_model
from mirofish_core.workspace.project import Project


class BuildGraph(Task[Built]):
    """Reads the documents that are new, or with `afresh` all of them. Edits are kept."""

    title = "Building the graph"
    afresh: bool = False

    def run(self, kit: Toolkit) -> Built:
        project = kit.project
        if not project.ontology_path.exists():
            raise UserError("The graph needs the ontology. Read the documents first.")
        plan = self.plan(project)
        built = build_graph(
            graph_store(kit), plan, _ontology(project), extractor(kit), kit.progress
        )
        current = project.is_built("graph") and not project.is_outdated("graph")
        if plan.unread or plan.gone or not current:
            project.mark_built("graph")
        return built

    def estimate(self, project: Project) -> Estimate:
        if not project.ontology_path.exists():
            return estimate_extraction(load_documents(project))
        return estimate_extraction(self.plan(project).unread)

    def plan(self, project: Project) -> Plan:
        with EmbeddedStore(project.graph_path) as graph:
            read = graph.documents()
        return plan_reading(require_documents(project), _ontology(project), read, self.afresh)


def _ontology(project: Project) -> Ontology:
    return read_model(project.ontology_path, Ontology)
