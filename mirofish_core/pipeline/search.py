"""Searching the graph."""

from typing import Literal

from pydantic import Field

from mirofish_core.graph.findings import Findings
from mirofish_core.graph.meaning import Meanings
from mirofish_core.graph.planning import SUB_QUERIES, ModelPlanner, OfflinePlanner
from mirofish_core.graph.retrieval import Retriever
from mirofish_core.models.embedding import LocalEmbedder
from mirofish_core.models.spending import Estimate
from mirofish_core.pipeline.graph_edits import require_graph
from mirofish_core.pipeline.stores import graph_store
from mirofish_core.pipeline.task import Task
from mirofish_core.pipeline.toolkit import Toolkit
from mirofish_core.workspace.project import Project

Tool = Literal["quick", "panorama", "insight"]
PLANNING_TOKENS = 700


def retriever(kit: Toolkit, run_id: str | None = None) -> Retriever:
    """Searches by meaning as well when the local models are in use."""
    store = graph_store(kit)
    return kit.choose(
        with_model=lambda gateway: Retriever(store, ModelPlanner(gateway), None, run_id),
        offline=lambda: Retriever(
            store, OfflinePlanner(), Meanings(store.local, LocalEmbedder(kit.local)), run_id
        ),
        paste=False,
    )


class SearchGraph(Task[Findings]):
    title = "Searching the graph"
    query: str
    tool: Tool = "quick"
    run_id: str | None = None
    limit: int = Field(10, ge=1, le=500)

    def run(self, kit: Toolkit) -> Findings:
        require_graph(kit.project)
        searcher = retriever(kit, self.run_id)
        if self.tool == "quick":
            return searcher.quick_search(self.query, self.limit)
        if self.tool == "panorama":
            return searcher.panorama_search(self.query)
        return searcher.insight_forge(self.query)

    def estimate(self, project: Project) -> Estimate:
        planning = Estimate(1, PLANNING_TOKENS, SUB_QUERIES.max_tokens // 3, waves=1)
        return planning if self.tool == "insight" else Estimate()


class IndexMeanings(Task[int]):
    """Lets search by meaning cover every sentence of a large graph."""

    title = "Indexing the graph by meaning"

    def run(self, kit: Toolkit) -> int:
        return Meanings(graph_store(kit).local, LocalEmbedder(kit.local)).index_everything()
