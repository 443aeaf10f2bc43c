"""The judgement that building a graph needs."""

from collections.abc import Sequence
from typing import Protocol

from mirofish_core.documents.schema import Document
from mirofish_core.graph.schema import Entity, Extraction, Fact
from mirofish_core.jobs.progress import Progress
from mirofish_core.ontology.schema import Ontology


class Extractor(Protocol):
    def extract(
        self,
        documents: Sequence[Document],
        ontology: Ontology,
        known: Sequence[Entity],
        progress: Progress,
    ) -> Extraction:
        """The actors in `documents`, with their statements and the facts that link them.

        An actor that is already `known`, by name or alias, keeps its id, name and type, and
        gains any new aliases; its `mentions` count these documents only. Equal inputs give
        equal ids.
        """

    def contradictions(self, facts: Sequence[Fact], progress: Progress) -> list[tuple[str, str]]:
        """`(earlier id, later id)` for each fact that a later one overturns.

        `facts` come in reading order, which decides between facts that have no dates.
        """
