"""The graph store on Zep Cloud. Everything but search reads the local mirror."""

from collections.abc import Sequence
from contextlib import ExitStack
from functools import cached_property

from zep_cloud.client import Zep

from mirofish_core.documents.chunks import chunks
from mirofish_core.documents.schema import Span
from mirofish_core.documents.sources import main_language
from mirofish_core.graph.embedded import EmbeddedStore
from mirofish_core.graph.ranking import in_turn
from mirofish_core.graph.schema import DocumentChange, Fact, Hits, Layer
from mirofish_core.graph.zep.client import ZepError, explained, zep_client
from mirofish_core.graph.zep.ledger import SCHEMA, Ledger
from mirofish_core.graph.zep.mirror import Mirror
from mirofish_core.graph.zep.sending import PAGE_SIZE, Sender
from mirofish_core.jobs.progress import Progress
from mirofish_core.ontology.schema import Ontology
from mirofish_core.workspace.files import digest
from mirofish_core.workspace.settings import Settings

LONGEST_QUERY = 400
MOST_RESULTS = 50
# A mirrored fact's id is zep/<edge>/<document>.
MIRRORED = "SELECT id FROM passages WHERE run = '' AND id GLOB 'zep/*'"
FACTS_OF_EDGE = "SELECT key FROM passages WHERE run = '' AND id BETWEEN :id || '/' AND :id || '0'"
FACTS_OF_EPISODE = "SELECT key FROM passages WHERE run = :run AND text = :text"


class ZepStore(ExitStack):
    """The sources are one graph on Zep and each run is another, so their facts never mix.

    `owner` is the project's id: an imported copy gets graphs of its own.
    """

    def __init__(
        self, local: EmbeddedStore, owner: str, settings: Settings, progress: Progress
    ) -> None:
        super().__init__()
        local.db.executescript(SCHEMA)
        self.local = local
        self._owner = owner
        self._settings = settings
        self._progress = progress
        self._sources = Ledger(local.db, owner)
        self._search_failure = ""

    def documents(self) -> dict[str, str]:
        """A document that Zep has never had matches no fingerprint, so it is read again."""
        sent = {piece.document for piece in self._sources.episodes().values()}
        return {name: mark if name in sent else "" for name, mark in self.local.documents().items()}

    def take_in(self, reading: DocumentChange, ontology: Ontology) -> None:
        new = [piece for document in reading.documents for piece in chunks(document)]
        kept = set(reading.fingerprints) - {document.name for document in reading.documents}
        stale = list({p for p in self._sources.pieces() if p.document not in kept} - set(new))
        with explained():
            sender = Sender(self._patient, self._sources, self._progress)
            graph = sender.graph(f"MiroFish {self._owner}", ontology)
            self._sources.withdraw(stale)
            self._sources.enqueue(new)
            sender.deliver(graph)
            sender.delete(graph, stale)
            self._progress.update("Copying the graph from Zep")
            nodes = list(self._patient.graph.node.list(graph, page_size=PAGE_SIZE))
            edges = list(self._patient.graph.edge.list(graph, page_size=PAGE_SIZE))
        language = main_language(reading.documents) if reading.documents else self.local.language
        mirror = Mirror(ontology, self._sources.episodes(), reading.documents, language)
        known = self.local.lasting_entities(reading.gone)
        joined = mirror.joined(reading.extraction, known, nodes, edges)
        listed = {edge.uuid_ for edge in edges}
        withdrawn = [
            id for (id,) in self.local.db.execute(MIRRORED) if id.split("/")[1] not in listed
        ]
        changes = {"extraction": joined, "withdrawn": withdrawn}
        self.local.take_in(reading.model_copy(update=changes), ontology)

    def remember(self, layer: Layer) -> None:
        """The run is safe in the mirror first, so a failure at Zep is only a notice."""
        self.local.remember(layer)
        if not layer.facts:
            return
        ledger = self._run_ledger(layer.facts)
        try:
            with explained():
                sender = Sender(self._patient, ledger, self._progress)
                graph = sender.graph(f"MiroFish {self._owner}, simulated: {layer.run}", None)
                ledger.enqueue([_piece(fact) for fact in layer.facts])
                sender.submit(graph)
        except ZepError as error:
            self._progress.notice(f"The run's facts are kept locally, but not on Zep. {error}")

    def search(self, query: str, run: str | None, limit: int) -> Hits:
        """Zep's matches in turn with the mirror's, which alone has the statements."""
        nearby = self.local.search(query, run, limit)
        if not self._search_failure:
            try:
                with explained():
                    remote = self._remote_search(query[:LONGEST_QUERY], run, limit)
                return Hits(keys=list(dict.fromkeys(in_turn([remote, nearby.keys])))[:limit])
            except ZepError as error:
                cause = self._settings.redact(str(error))
                self._search_failure = f"The local copy was searched in place of Zep. {cause}"
        return Hits(keys=nearby.keys, notices=[self._search_failure])

    def _remote_search(self, query: str, run: str | None, limit: int) -> list[int]:
        ledger = self._run_ledger(self.local.facts(run=run)) if run else self._sources
        remote = ledger.remote()
        if not (remote and remote.uuid):
            if run:
                return []
            raise ZepError("This graph has not been sent to Zep: rebuild it to send it.")
        size, graphs = min(limit, MOST_RESULTS), self._impatient.graph
        if run:
            episodes = graphs.search_episodes(remote.uuid, query=query, page_size=size).items
            sql, found = FACTS_OF_EPISODE, [{"run": run, "text": e.content} for e in episodes or ()]
        else:
            edges = graphs.search_edges(remote.uuid, query=query, page_size=size).items
            sql, found = FACTS_OF_EDGE, [{"id": f"zep/{edge.uuid_}"} for edge in edges or ()]
        return [key for values in found for (key,) in self.local.db.execute(sql, values)]

    def _run_ledger(self, facts: Sequence[Fact]) -> Ledger:
        """Named by content, as a run's id changes when its project is imported twice."""
        return Ledger(self.local.db, f"{self._owner}/{digest(sorted({f.text for f in facts}))}")

    @cached_property
    def _patient(self) -> Zep:
        return self.enter_context(zep_client(self._settings, self._progress))

    @cached_property
    def _impatient(self) -> Zep:
        return self.enter_context(zep_client(self._settings, None))


def _piece(fact: Fact) -> Span:
    return Span(document="simulation", start=0, end=len(fact.text), text=fact.text)
