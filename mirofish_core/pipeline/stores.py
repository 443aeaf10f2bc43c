"""The one place that picks the embedded store or Zep."""

from mirofish_core.graph.embedded import EmbeddedStore
from mirofish_core.graph.store import GraphStore
from mirofish_core.pipeline.toolkit import Toolkit


def graph_store(kit: Toolkit) -> GraphStore:
    return kit.enter_context(EmbeddedStore(kit.project.graph_path))
