"""Bringing a graph up to date with the documents, reading only what it has not read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from mirofish_core.documents.schema import Document
from mirofish_core.graph.extraction.extractor import Extractor
from mirofish_core.graph.schema import DocumentChange, Extraction, Fact, Totals
from mirofish_core.graph.store import GraphStore
from mirofish_core.jobs.progress import Progress
from mirofish_core.ontology.schema import Ontology
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.files import digest

SCENARIO_CHARACTERS = 300
NO_ACTORS = (
    "No people, organisations or groups were found in the documents, so there is nobody to "
    "simulate. Add a document that names who is involved, such as a news article or a statement."
)


class Built(Totals):
    """`read` names the documents that this build read; the counts are of the whole graph."""

    read: list[str]


@dataclass(frozen=True)
class Plan:
    """`gone` has the documents that were removed, and the old versions of those to read again."""

    ontology: Ontology
    unread: list[Document]
    gone: list[str]
    fingerprints: dict[str, str]


def plan_reading(
    documents: Sequence[Document], ontology: Ontology, read: Mapping[str, str], afresh: bool = False
) -> Plan:
    """A change of ontology changes every fingerprint, since types and relations come from it."""
    wanted = {d.name: digest(d.text, ontology.model_dump()) for d in documents}
    kept = set() if afresh else {name for name in read if read[name] == wanted.get(name)}
    return Plan(
        ontology, [d for d in documents if d.name not in kept], sorted(set(read) - kept), wanted
    )


def build_graph(store: GraphStore, plan: Plan, extractor: Extractor, progress: Progress) -> Built:
    """Nothing is stored until the reading is whole, so a failure leaves the graph as it was."""
    graph = store.local
    if plan.unread or plan.gone:
        known = graph.lasting_entities(plan.gone)
        found = Extraction()
        if plan.unread:
            found = extractor.extract(plan.unread, plan.ontology, known, progress)
        # A scenario of a sentence or two need name nobody: the crowd alone can react to it.
        is_scenario = 0 < sum(len(document.text) for document in plan.unread) <= SCENARIO_CHARACTERS
        if not (known or found.entities or is_scenario):
            raise UserError(NO_ACTORS)
        if found.dropped:
            progress.notice(
                f"{found.dropped:,} of the facts that the model proposed were left out, because "
                "no sentence in the documents supports them."
            )
        progress.update("Storing the graph")
        reading = DocumentChange(
            documents=plan.unread, fingerprints=plan.fingerprints, gone=plan.gone, extraction=found
        )
        store.take_in(reading, plan.ontology)
    _expire_contradicted(store, extractor, progress)
    return Built(**graph.totals().model_dump(), read=[d.name for d in plan.unread])


def _expire_contradicted(store: GraphStore, extractor: Extractor, progress: Progress) -> None:
    """Judge the facts as they were read, so that building again asks the same questions."""
    facts = {fact.id: fact for fact in store.local.facts()}
    unjudged = [_unjudged(fact) for fact in facts.values()]
    pairs = extractor.contradictions(unjudged, progress)
    store.local.expire((facts[old], facts[new]) for old, new in pairs)


def _unjudged(fact: Fact) -> Fact:
    if not fact.replaced_by:
        return fact
    stated_end = None if fact.invalid_at == fact.expired_at else fact.invalid_at
    return fact.model_copy(
        update={"invalid_at": stated_end, "expired_at": None, "replaced_by": None}
    )
