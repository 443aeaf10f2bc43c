"""Step 2: the graph."""

from functools import partial

from mirofish_core.documents.sources import load_documents, require_documents
from mirofish_core.graph.building import Built, Plan, build_graph, plan_reading
from mirofish_core.graph.embedded import EmbeddedStore
from mirofish_core.graph.store import GraphStore
from mirofish_core.models.spending import Estimate
from mirofish_core.models.together import together
from mirofish_core.ontology.files import load_ontology
from mirofish_core.pipeline.extraction import estimate_extraction, extractor
from mirofish_core.pipeline.question import ask_model_early
from mirofish_core.pipeline.stores import graph_store
from mirofish_core.pipeline.task import Task
from mirofish_core.pipeline.toolkit import Toolkit
from mirofish_core.workspace.project import Project


class BuildGraph(Task[Built]):
    """Reads the documents that are new, or with `afresh` all of them. Edits are kept."""

    title = "Building the graph"
    afresh: bool = False

    def run(self, kit: Toolkit) -> Built:
        project, store = kit.project, graph_store(kit)
        plan = self._plan(project, store)
        if plan.unread or plan.gone:
            project.mark_edited("graph")  # Now, so that no crash leaves the world looking fresh.
        kit.retry_fallbacks_next_time()
        reading = partial(build_graph, store, plan, extractor(kit), kit.progress)
        built: Built = together(reading, partial(ask_model_early, kit))[0]
        if project.is_outdated("graph") or not project.is_built("graph"):
            project.mark_built("graph")
        return built

    def estimate(self, project: Project) -> Estimate:
        if not project.is_built("graph"):
            return estimate_extraction(load_documents(project))
        with EmbeddedStore(project.graph_path) as store:
            return estimate_extraction(self._plan(project, store).unread)

    def _plan(self, project: Project, store: GraphStore) -> Plan:
        documents, ontology = require_documents(project), load_ontology(project)
        return plan_reading(documents, ontology, store.documents(), self.afresh)
