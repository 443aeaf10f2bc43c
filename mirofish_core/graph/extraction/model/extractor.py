"""Extraction by a language model, a few chunks to a call."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from mirofish_core.documents.chunks import chunks
from mirofish_core.documents.language import language_name
from mirofish_core.documents.schema import Document, Span
from mirofish_core.graph.extraction.entities import by_language
from mirofish_core.graph.extraction.facts import rivals
from mirofish_core.graph.extraction.model.answers import CONTRADICT, EXTRACT, Found
from mirofish_core.graph.extraction.model.findings import Answered, assembled
from mirofish_core.graph.extraction.model.support import Source
from mirofish_core.graph.schema import Entity, Extraction, Fact
from mirofish_core.jobs.progress import Progress
from mirofish_core.models.prompts import Request
from mirofish_core.models.spending import Estimate, count_tokens
from mirofish_core.ontology.catalogue import GENERAL_RELATION
from mirofish_core.ontology.schema import Ontology

if TYPE_CHECKING:
    from mirofish_core.models.gateway import Gateway

BATCH_BYTES = 3_000
EARLIER_BYTES = 400
INSTRUCTION_TOKENS = 1_100
MOST_COMPARISONS = 200
COMPARISONS_PER_CALL = 10


@dataclass(frozen=True)
class Batch:
    source: Source
    chunks: Sequence[Span]

    @property
    def span(self) -> Span:
        return self.source.document.span(self.chunks[0].start, self.chunks[-1].end)

    @property
    def window(self) -> Span:
        """With the sentences just before it, which say who "she" is."""
        start = self.span.start
        reach = EARLIER_BYTES * len(self.span.text) // len(self.span.text.encode())
        earlier = [
            s.start
            for s in self.source.sentences(start - reach, start)
            if s.start >= start - 2 * reach
        ]
        return self.source.document.span(min([start, *earlier]), self.span.end)

    def halves(self) -> list["Batch"]:
        middle = len(self.chunks) // 2
        parts = (self.chunks[:middle], self.chunks[middle:]) if middle else ()
        return [Batch(self.source, part) for part in parts]


@dataclass(frozen=True)
class ModelExtractor:
    gateway: "Gateway"

    def extract(
        self,
        documents: Sequence[Document],
        ontology: Ontology,
        known: Sequence[Entity],
        progress: Progress,
    ) -> Extraction:
        def read(part: Sequence[Document], so_far: Sequence[Entity]) -> Extraction:
            answers = self._answers(part, ontology, progress)
            return assembled(answers, ontology, so_far) if answers else Extraction()

        return by_language(documents, known, read)

    def contradictions(self, facts: Sequence[Fact], progress: Progress) -> list[tuple[str, str]]:
        specific = [fact for fact in facts if fact.relation != GENERAL_RELATION]
        pairs = [
            (a, b)
            for a, b in rivals(specific)
            if a.relation != b.relation or a.valid_at != b.valid_at
        ]
        pairs = sorted(pairs, key=lambda pair: pair[0].relation == pair[1].relation)[
            :MOST_COMPARISONS
        ]
        verdicts = self.gateway.ask_each(
            CONTRADICT,
            [{"earlier": _dated(earlier), "later": _dated(later)} for earlier, later in pairs],
            per_call=COMPARISONS_PER_CALL,
            counted=lambda done, total: progress.update("Looking for contradictions", done, total),
        )
        return [
            (a.id, b.id)
            for (a, b), said in zip(pairs, verdicts, strict=True)
            if said and said.overturns
        ]

    def _answers(
        self, documents: Sequence[Document], ontology: Ontology, progress: Progress
    ) -> list[Answered]:
        """In reading order. A batch that gets no usable answer is asked again in halves."""
        size = min(BATCH_BYTES, self.gateway.context_tokens // 3)
        batches = [batch for each in documents for batch in _batches(Source(each), size)]
        answers, unread = [], 0
        while batches:
            replies = self.gateway.ask_all(
                [_request(batch, ontology) for batch in batches],
                lambda done, total: progress.update("Reading the documents", done, total),
            )
            asked = list(zip(batches, replies, strict=True))
            answers += [Answered(b.source, b.span, b.window, found) for b, found in asked if found]
            unread += sum(not found and not batch.halves() for batch, found in asked)
            batches = [half for batch, found in asked if not found for half in batch.halves()]
        if unread:
            progress.notice(
                f"Passages that the model could not read, and that the graph lacks: {unread:,}."
            )
        names = [document.name for document in documents]
        return sorted(answers, key=lambda each: (names.index(each.span.document), each.span.start))


def estimate_reading(documents: Sequence[Document]) -> Estimate:
    """An answer is about as long as its passage, because it quotes it."""
    if not documents:
        return Estimate()
    calls = sum(len(each.text.encode()) * 5 // 4 // BATCH_BYTES + 1 for each in documents)
    tokens = sum(count_tokens(each.text) for each in documents)
    reading = Estimate(calls, tokens * 5 // 4 + calls * INSTRUCTION_TOKENS, tokens * 3 // 2, 1)
    comparing = min(calls // 2 + 1, MOST_COMPARISONS // COMPARISONS_PER_CALL)
    return reading + Estimate(comparing, 800 * comparing, 120 * comparing, 1)


def _batches(source: Source, most_bytes: int) -> list[Batch]:
    groups: list[list[Span]] = []
    for chunk in chunks(source.document):
        if not groups or sum(len(each.text.encode()) for each in (*groups[-1], chunk)) > most_bytes:
            groups.append([])
        groups[-1].append(chunk)
    return [Batch(source, group) for group in groups]


def _request(batch: Batch, ontology: Ontology) -> Request[Found]:
    return EXTRACT.request(
        ontology=ontology,
        attributes={
            each.name: ", ".join(a.name for a in each.attributes if a.name != "title")
            for each in ontology.entity_types
        },
        language=language_name(batch.source.document.language),
        written=batch.source.written,
        earlier=batch.window.text.removesuffix(batch.span.text).strip(),
        passage=batch.span.text,
    )


def _dated(fact: Fact) -> str:
    return f"({fact.valid_at}) {fact.text}" if fact.valid_at else fact.text
