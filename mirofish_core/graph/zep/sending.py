"""Sending text to a graph on Zep in batches, picking up wherever an earlier try broke off."""

import time
import uuid
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from zep_cloud import BatchItemInput, BatchProgress, NotFoundError
from zep_cloud.client import Zep
from zep_cloud.core.api_error import ApiError

from mirofish_core.documents.schema import Span
from mirofish_core.graph.zep.client import NOT_ZEP, ZepError
from mirofish_core.graph.zep.ledger import Ledger, Remote
from mirofish_core.graph.zep.ontology import (
    FEWEST_ALLOWED,
    edge_types,
    entity_types,
    for_smallest_plan,
)
from mirofish_core.jobs.progress import Progress
from mirofish_core.ontology.schema import Ontology
from mirofish_core.workspace.files import digest

ITEMS_PER_REQUEST = 350
ITEMS_PER_BATCH = 50_000
PAGE_SIZE = 100
# Polls slow down to four a minute, which a free account that is over its quota still allows.
FIRST_POLL_SECONDS, SLOWEST_POLL_SECONDS = 0.05, 15
STALL_SECONDS = 1_800
ENDED = ("succeeded", "partial", "failed", "canceled", "invalid")


@dataclass(frozen=True)
class Sender:
    zep: Zep
    ledger: Ledger
    progress: Progress

    def graph(self, name: str, ontology: Ontology | None) -> str:
        """The graph's uuid. A new one is made if it has gone, or had another ontology."""
        basis = digest(ontology and ontology.model_dump())
        remote = self.ledger.remote()
        if remote and remote.uuid:
            with suppress(NotFoundError):
                if remote.ontology == basis:
                    self.zep.graph.get(remote.uuid)
                    return remote.uuid
                self.zep.graph.delete(remote.uuid)
        if not remote or remote.uuid or remote.ontology != basis:
            remote = self.ledger.start_afresh(basis)
        self.progress.update("Creating the graph on Zep")
        graph = _uuid(self.zep.graph.create(name=name, idempotency_key=_key(remote, "graph")).uuid_)
        if ontology:
            self._set_types(graph, ontology)
        self.ledger.created(graph)
        return graph

    def _set_types(self, graph: str, ontology: Ontology) -> None:
        """How many types Zep takes depends on the account's plan, which it does not tell."""

        def send(types: Ontology) -> None:
            self.zep.graph.set_ontology(
                graph, entity_types=entity_types(types), edge_types=edge_types(types)
            )

        try:
            send(ontology)
        except ApiError as error:
            if error.status_code not in (400, 403):
                raise
            send(for_smallest_plan(ontology))
            self.progress.notice(
                f"Zep refused the full list of types, so it uses {FEWEST_ALLOWED} of each kind. "
                "A larger Zep plan takes more."
            )

    def submit(self, graph: str) -> str:
        """Have Zep start on the open batch, or on a new one. Empty if there is nothing to send."""
        remote, (batch, status) = self.ledger.remote(), self._open_batch()
        assert remote is not None
        if status == "draft":
            there = len(list(self.zep.batch.list_items(batch, page_size=PAGE_SIZE)))
        elif batch or not self.ledger.waiting():
            return batch
        else:
            key = _key(remote, "batch", remote.batches)
            batch, there = _uuid(self.zep.batch.create(idempotency_key=key).uuid_), 0
            self.ledger.fill_batch(batch, ITEMS_PER_BATCH)
        pieces = self.ledger.in_batch()
        for start in range(there, len(pieces), ITEMS_PER_REQUEST):
            self.progress.update("Sending to Zep", start, len(pieces))
            items = [_item(graph, piece) for piece in pieces[start : start + ITEMS_PER_REQUEST]]
            added = self.zep.batch.add_items(
                batch, items=items, idempotency_key=_key(remote, batch, start)
            )
            if added.rejected_items:
                raise ZepError("Zep no longer has this project's graph. Resume to make a new one.")
        self.zep.batch.process(batch, idempotency_key=_key(remote, batch, "process"))
        return batch

    def deliver(self, graph: str) -> None:
        """Submit everything that is waiting, and wait until Zep has read it."""
        while batch := self.submit(graph):
            status = self._await(batch)
            items = self.zep.batch.list_items(batch, page_size=PAGE_SIZE)
            in_order = sorted(items, key=lambda item: item.sequence_index or 0)
            pieces = self.ledger.in_batch()
            arrived = {
                piece: item.episode_uuid
                for piece, item in zip(pieces, in_order, strict=False)
                if item.status == "succeeded" and item.episode_uuid
            }
            self.ledger.close_batch(arrived)
            if status not in ("succeeded", "partial"):
                raise ZepError(f"Zep's batch ended as “{status}”. Resume to send the rest again.")
            if missed := len(pieces) - len(arrived):
                self.progress.notice(
                    f"Zep could not read {missed:,} of {len(pieces):,} passages. The graph has "
                    "MiroFish's own reading of them."
                )

    def delete(self, graph: str, pieces: Sequence[Span]) -> None:
        unwanted = set(pieces)
        episodes = [key for key, piece in self.ledger.episodes().items() if piece in unwanted]
        for done, episode in enumerate(episodes):
            self.progress.update("Deleting removed text from Zep", done, len(episodes))
            with suppress(NotFoundError):
                self.zep.graph.episode.delete(graph, episode)
            self.ledger.deleted(episode)

    def _open_batch(self) -> tuple[str, str]:
        """The batch that an earlier try left, and its status. One that Zep has lost is dropped."""
        if batch := self.ledger.open_batch():
            with suppress(NotFoundError):
                return batch, str(self.zep.batch.get(batch).status)
            self.ledger.abandon_batch()
        return "", ""

    def _await(self, batch: str) -> str:
        pause, last_done, moved_at = FIRST_POLL_SECONDS, 0, time.monotonic()
        while (state := self.zep.batch.get(batch)).status not in ENDED:
            counts = state.progress or BatchProgress()
            done = (counts.succeeded_items or 0) + (counts.failed_items or 0)
            self.progress.update("Zep is reading", done, counts.total_items or 0)
            if done != last_done:
                last_done, moved_at = done, time.monotonic()
            if time.monotonic() - moved_at > STALL_SECONDS:
                raise ZepError("Zep has made no progress for half an hour. Resume to keep waiting.")
            time.sleep(pause)
            pause = min(pause * 3, SLOWEST_POLL_SECONDS)
        return str(state.status)


def _item(graph: str, piece: Span) -> BatchItemInput:
    return BatchItemInput(
        type="graph_episode",
        graph_uuid=graph,
        data=piece.text,
        data_type="text",
        document_id=digest(piece.document),
        source_description=piece.document,
    )


def _key(remote: Remote, *purpose: object) -> str:
    """The same for the same request, so that Zep ignores one that a crash made us repeat."""
    return str(uuid.UUID(digest(remote.nonce, *purpose), version=4))


def _uuid(given: str | None) -> str:
    if not given:
        raise ZepError(NOT_ZEP)
    return given
