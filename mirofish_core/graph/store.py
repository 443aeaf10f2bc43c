"""What both graph stores do. Each keeps the whole graph in `graph.db`, where it is read."""

from typing import Protocol

from mirofish_core.graph.embedded import EmbeddedStore
from mirofish_core.graph.schema import DocumentChange, Hits, Layer
from mirofish_core.ontology.schema import Ontology


class GraphStore(Protocol):
    @property
    def local(self) -> EmbeddedStore:
        """The graph as it stands, to list and to edit."""

    def documents(self) -> dict[str, str]:
        """The fingerprint of each document that has been read, by name."""

    def take_in(self, reading: DocumentChange, ontology: Ontology) -> None:
        """Add what was read, and drop what came from the documents that have gone."""

    def remember(self, layer: Layer) -> None:
        """Store a run's facts, apart from the sources' and in place of any it had."""

    def search(self, query: str, run: str | None, limit: int) -> Hits:
        """Passages of the sources or, with `run`, of that run, best first."""
