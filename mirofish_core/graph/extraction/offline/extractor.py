"""Extraction with local models: a named-entity model for names, entailment for types."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from mirofish_core.documents.language import language_name
from mirofish_core.documents.schema import Document
from mirofish_core.graph.extraction.entities import by_language, entity_id, extraction_of
from mirofish_core.graph.extraction.facts import new_fact, rivals, thinned
from mirofish_core.graph.extraction.offline.classify import classify
from mirofish_core.graph.extraction.offline.judge import Judge, allowance
from mirofish_core.graph.extraction.offline.relations import links_of
from mirofish_core.graph.schema import Entity, Extraction, Fact, Statement
from mirofish_core.jobs.progress import Progress
from mirofish_core.models.entailment import Entailment
from mirofish_core.models.names import NameTagger
from mirofish_core.ontology.catalogue import catalogue
from mirofish_core.ontology.schema import Ontology
from mirofish_core.reading.dates import date_in, written_on
from mirofish_core.reading.identity.actors import actors_of
from mirofish_core.reading.lexicon import READ_LANGUAGES
from mirofish_core.reading.passages import Actor
from mirofish_core.reading.reader import Reading, read
from mirofish_core.reading.sifting import that_matter
from mirofish_core.workspace.errors import UserError


@dataclass(frozen=True)
class OfflineExtractor:
    """`project_characters` is the size of all the project's text, read or not."""

    tagger: NameTagger
    entailment: Entailment
    project_characters: int = 0

    def extract(
        self,
        documents: Sequence[Document],
        ontology: Ontology,
        known: Sequence[Entity],
        progress: Progress,
    ) -> Extraction:
        readable = _readable(documents, bool(known), progress)
        before = max(0, self.project_characters - _size(documents))
        judge = Judge(self.entailment, allowance(before, _size(readable)))

        def read_part(part: Sequence[Document], so_far: Sequence[Entity]) -> Extraction:
            progress.update("Finding names")
            return _extract(part, read(part, so_far, self.tagger), ontology, judge)

        return by_language(readable, known, read_part)

    def contradictions(self, facts: Sequence[Fact], progress: Progress) -> list[tuple[str, str]]:
        """Opposite relations between the same two actors, and a new holder of the same post."""
        ends = {entry.name: entry.ends for entry in catalogue().relation_types}
        return [
            (earlier.id, later.id)
            for earlier, later in rivals(facts)
            if (earlier.source == later.source and earlier.relation in ends.get(later.relation, ()))
            or (earlier.source != later.source and _same_post(earlier, later))
        ]


def _extract(
    documents: Sequence[Document], reading: Reading, ontology: Ontology, judge: Judge
) -> Extraction:
    active = {
        actor for credit in reading.credits for actor in credit.actors if credit.kind != "about"
    }
    actors = that_matter(actors_of(reading.passages), reading, active, _size(documents))
    classify(actors, ontology, judge, _no_products(reading, actors))
    actors = [actor for actor in actors if actor.type]
    written = {document.name: written_on(document) for document in documents}
    facts = []
    for link in links_of(reading, set(actors), ontology, judge):
        span = link.passage.span
        valid_at = date_in(span.text, link.passage.lexicon, written[span.document])
        facts.append(new_fact(link.source, link.relation, link.target, link.text, span, valid_at))
    return extraction_of(actors, thinned(facts), _statements(reading, set(actors)))


def _no_products(reading: Reading, actors: list[Actor]) -> set[Actor]:
    """A product may "support" or "run", but it does not speak, employ, or have deeds to report."""
    telling = (credit for credit in reading.credits if credit.clause.said or credit.is_past_deed)
    employers = {actor.employer for actor in actors if actor.employer}
    return employers | {actor for credit in telling for actor in credit.actors}


def _statements(reading: Reading, actors: set[Actor]) -> list[Statement]:
    """In reading order. A sentence that only names an actor is `about` it."""
    credits = defaultdict(list)
    for credit in reading.credits:
        credits[credit.passage].append(credit)
    statements = []
    for passage in reading.passages:
        found = [
            (actor, credit.kind, credit.words(), credit.clause.quoted)
            for credit in credits[passage]
            for actor in credit.actors
            if passage.is_sentence or credit.clause.said or credit.is_past_deed
        ]
        named = dict.fromkeys(m.actor for m in passage.mentions if m.actor and passage.is_prose)
        credited = {actor for actor, *_ in found}
        found += [(actor, "about", passage.text, False) for actor in named if actor not in credited]
        statements += [
            Statement(
                entity=entity_id(actor), kind=kind, span=passage.span, words=words, quoted=quoted
            )
            for actor, kind, words, quoted in found
            if actor in actors
        ]
    return statements


def _same_post(earlier: Fact, later: Fact) -> bool:
    """Facts read from titles run "Name: title"."""
    titles = {"".join(re.split(": |：", fact.text)[1:]).lower() for fact in (earlier, later)}
    return earlier.relation == "LEADS" and len(titles) == 1 and titles != {""}


def _readable(documents: Sequence[Document], has_graph: bool, progress: Progress) -> list[Document]:
    foreign = [each for each in documents if each.language not in READ_LANGUAGES]
    if foreign:
        which = ", ".join(f"“{each.name}” is in {language_name(each.language)}" for each in foreign)
        problem = (
            f"{which}. Without a language model, only English, Spanish and Chinese can be read. "
            "Set a model in Settings, or add a translation."
        )
        if len(foreign) == len(documents) and not has_graph:
            raise UserError(problem)
        progress.notice(problem)
    return [each for each in documents if each.language in READ_LANGUAGES]


def _size(documents: Sequence[Document]) -> int:
    return sum(len(document.text) for document in documents)
