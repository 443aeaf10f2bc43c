"""Extraction by a language model. Each request holds a part of one document, and no other."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from mirofish_core.documents.language import language_name
from mirofish_core.documents.schema import Document
from mirofish_core.graph.extraction.facts import rivals
from mirofish_core.graph.extraction.model.answers import CONTRADICT, EXTRACT, MOST_FACTS, Found
from mirofish_core.graph.extraction.model.findings import assembled
from mirofish_core.graph.extraction.model.parts import DocumentPart, parts_of
from mirofish_core.graph.schema import Entity, Extraction, Fact
from mirofish_core.jobs.progress import Progress
from mirofish_core.models.errors import Unusable
from mirofish_core.models.prompts import Request
from mirofish_core.models.spending import Estimate, count_tokens
from mirofish_core.ontology.catalogue import GENERAL_RELATION
from mirofish_core.ontology.schema import Ontology

if TYPE_CHECKING:
    from mirofish_core.models.gateway import Gateway

# An ordinary article is one part, so that the model itself settles who is who in it.
PART_BYTES = 12_000
INSTRUCTION_TOKENS = 1_400
MOST_COMPARISONS = 200
COMPARISONS_PER_CALL = 10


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
        return assembled(self._answers(documents, ontology, progress), ontology, known)

    def contradictions(self, facts: Sequence[Fact], progress: Progress) -> list[tuple[str, str]]:
        if self.gateway.pastes:  # Not worth a paste: the reading has marked the links that ended.
            return []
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
    ) -> list[tuple[DocumentPart, Found]]:
        """In reading order. A part that gets no usable answer is asked again in halves."""
        size = min(PART_BYTES, self.gateway.context_tokens * 5 // 4 - 2_000)
        parts = [part for each in documents for part in parts_of(each, size)]
        answers, unread = [], 0
        while parts:
            replies = self.gateway.ask_all(
                [_request(part, ontology) for part in parts],
                lambda done, total: progress.update("Reading the documents", done, total),
            )
            asked = list(zip(parts, replies, strict=True))
            answers += [(part, found) for part, found in asked if found]
            unread += sum(not found and not part.halves() for part, found in asked)
            parts = [half for part, found in asked if not found for half in part.halves()]
        if unread and not answers:
            raise Unusable(
                "The model gave no usable reading of the documents. Try again, try another "
                "model, or read them offline."
            )
        if unread:
            progress.notice(
                f"Passages that the model could not read, and that the graph lacks: {unread:,}."
            )
        names = [document.name for document in documents]
        return sorted(answers, key=lambda pair: (names.index(pair[0].document.name), pair[0].first))


def estimate_reading(documents: Sequence[Document]) -> Estimate:
    if not documents:
        return Estimate()
    calls = sum(len(each.text.encode()) // PART_BYTES + 1 for each in documents)
    tokens = sum(count_tokens(each.text) for each in documents)
    answers = calls * _answer_tokens(tokens // calls)
    reading = Estimate(calls, tokens * 11 // 10 + calls * INSTRUCTION_TOKENS, answers, 1)
    comparing = min(calls, MOST_COMPARISONS // COMPARISONS_PER_CALL)
    return reading + Estimate(comparing, 800 * comparing, 120 * comparing, 1)


def _answer_tokens(passage_tokens: int) -> int:
    """A short text names nearly as many actors as a long one."""
    return min(passage_tokens + 100, 400 + passage_tokens // 2)


def _request(part: DocumentPart, ontology: Ontology) -> Request[Found]:
    request = EXTRACT.request(
        ontology=ontology,
        attributes={
            each.name: ", ".join(a.name for a in each.attributes if a.name != "title")
            for each in ontology.entity_types
        },
        most_facts=MOST_FACTS,
        language=language_name(part.document.language),
        written=part.written,
        earlier=part.earlier,
        passage=part.numbered,
    )
    usual = _answer_tokens(count_tokens(part.text))
    prompt = replace(
        EXTRACT, answer_tokens=usual, max_tokens=2 * usual + 500, private=part.document.private
    )
    return replace(request, prompt=prompt)


def _dated(fact: Fact) -> str:
    return f"({fact.valid_at}) {fact.text}" if fact.valid_at else fact.text
