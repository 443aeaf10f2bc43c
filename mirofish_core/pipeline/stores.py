"""The one place that picks the embedded store or Zep."""

from mirofish_core.graph.embedded import EmbeddedStore
from mirofish_core.graph.store import GraphStore
from mirofish_core.pipeline.toolkit import Toolkit


def graph_store(kit: Toolkit) -> GraphStore:
    local = kit.enter_context(EmbeddedStore(kit.project.graph_path))
    if not kit.settings.zep_api_key:
        return local
    from mirofish_core.graph.zep.store import ZepStore  # The SDK is slow to import.

    return kit.enter_context(ZepStore(local, kit.project.id, kit.settings, kit.progress))
