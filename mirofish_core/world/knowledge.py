"""Who knows what: the public part of the graph, and the secrets that private documents hold."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from mirofish_core.documents.phrases import load_phrases
from mirofish_core.documents.privacy import addressed
from mirofish_core.documents.schema import Document, Span
from mirofish_core.documents.words import figures, keywords
from mirofish_core.graph.naming import name_pattern
from mirofish_core.graph.schema import Entity, Fact, Statement
from mirofish_core.question.schema import Question
from mirofish_core.world.leaks import quoted_secret
from mirofish_core.world.material import Material
from mirofish_core.world.publics import PHRASES
from mirofish_core.world.schema import Argument, CastMember, Secret, Segment

ANNOUNCEMENT = "Announcement"
MOST_SECRET_FACTS = 10
FEWEST_WORDS_OF_A_FACT = 4
ALREADY_TOLD = 0.75
BELONGING = ("WORKS_FOR", "LEADS", "SPEAKS_FOR")


def public_part(
    entities: Sequence[Entity],
    facts: Sequence[Fact],
    statements: Sequence[Statement],
    documents: Sequence[Document],
) -> tuple[list[Entity], list[Fact], list[Statement]]:
    """The graph as it would be if the private documents had never been read."""
    private = {document.name for document in documents if document.private}
    if not private:
        return list(entities), list(facts), list(statements)
    public = [document for document in documents if not document.private]
    text = "\n".join(document.text for document in public)
    told = {word for d in public for word in keywords(d.text, d.language)} | figures(text)
    language = documents[0].language

    def is_told(words: str) -> bool:
        return {*keywords(words, language), *figures(words)} <= told

    known = {}
    for entity in entities:
        names = sorted(set(name_pattern(entity).findall(text)), key=lambda n: (-len(n), n))
        if not entity.mentions:  # The analyst added it.
            known[entity.id] = entity
        elif names:
            name = entity.name if is_told(entity.name) else names[0]
            known[entity.id] = entity.model_copy(
                update={
                    "name": name,
                    "aliases": [alias for alias in names if alias != name],
                    "summary": entity.summary if is_told(entity.summary) else "",
                    "attributes": {k: v for k, v in entity.attributes.items() if is_told(v)},
                }
            )
    links = [f for f in facts if not (f.span and f.span.document in private)]
    return (
        list(known.values()),
        [fact for fact in links if fact.source in known and fact.target in known],
        [s for s in statements if s.entity in known and s.span.document not in private],
    )


def public_material(everything: Material, announcement: str) -> Material:
    """What the public knows. If every document is private, that is the announcement alone."""
    documents = everything.documents
    if all(document.private for document in documents):
        told = Document(name=ANNOUNCEMENT, text=announcement, language=everything.language)
        documents = [told, *documents]
    entities, facts, statements = public_part(
        everything.entities, everything.facts, everything.statements, documents
    )
    return replace(
        everything,
        documents=[document for document in documents if not document.private],
        entities=entities,
        facts=facts,
        statements=statements,
    )


def plain_announcement(everything: Material, question: Question) -> str:
    """It holds only what the analyst asked about and, where that is plain, who announces it."""
    phrases = load_phrases(PHRASES, everything.language)
    bodies = [body.name for body in _own_bodies(everything, everything.documents)]
    is_unnamed = bodies and bodies[0] not in question.proposition
    template = phrases["announced" if is_unnamed else "announced_by_nobody"]
    return str(template.format(party=next(iter(bodies), ""), thing=question.proposition))


def _own_bodies(everything: Material, documents: Sequence[Document]) -> list[Entity]:
    """Those that wrote or received a document, or whose people did, or that the question names.

    Any other that a private document names, such as a supplier or a buyer, may be its secret.
    """
    openly = "\n".join([everything.question, *(addressed(d.text) for d in documents)])
    named = {entity.id for entity in everything.entities if name_pattern(entity).search(openly)}
    named |= {f.target for f in everything.facts if f.relation in BELONGING and f.source in named}
    return [e for e in everything.entities if e.kind == "organization" and e.id in named]


def secrets_of(
    everything: Material, cast: Sequence[CastMember], segments: Sequence[Segment]
) -> list[Secret]:
    """One for each private document, with its sentences that the public has not been told."""
    public = [d for d in everything.documents if not d.private]
    told = {word for d in public for word in keywords(d.text, d.language)}
    secrets = []
    for document in everything.documents:
        if not document.private:
            continue
        words = partial(_words, language=document.language)
        untold = [
            span
            for span in everything.sentences
            if span.document == document.name
            and len(words(span) & told) < ALREADY_TOLD * len(words(span))
        ]
        news = {
            span: len(words(span) - told) + 3 * bool(figures(span.text))
            for span in _passages(document, untold)
        }
        best = sorted(news, key=lambda span: -news[span])[:MOST_SECRET_FACTS]
        facts = [
            Argument(
                text=span.text,
                source=span,
                lines={s.name: [quoted_secret(span.text, everything.language)] for s in segments},
            )
            for span in sorted(best, key=lambda span: span.start)
        ]
        inside = _insiders(everything, document)
        insiders = [member.id for member in cast if member.entity in inside]
        secrets.append(Secret(document=document.name, insiders=insiders, facts=facts))
    return secrets


def _words(span: Span, language: str) -> set[str]:
    return set(keywords(span.text, language))


def _passages(document: Document, sentences: Sequence[Span]) -> list[Span]:
    """A sentence too slight to stand alone stays with the one before it in a paragraph."""
    passages: list[Span] = []
    for span in sentences:
        follows = passages and document.text[passages[-1].end : span.start] in ("", " ")
        if follows and len(_words(span, document.language)) < FEWEST_WORDS_OF_A_FACT:
            passages[-1] = document.span(passages[-1].start, span.end)
        else:
            passages.append(span)
    return passages


def _insiders(everything: Material, document: Document) -> set[str]:
    """Who wrote or received it, their organisation, and those of its people whom it names.

    Being named is not enough: a board paper may well discuss the leader of the union.
    """
    counts = {e.id: len(name_pattern(e).findall(document.text)) for e in everything.entities}
    heading = addressed(document.text)
    inside = {e.id for e in everything.entities if name_pattern(e).search(heading)}
    owners = {body.id for body in _own_bodies(everything, [document])[:1]}
    staff = {f.source for f in everything.facts if f.relation in BELONGING and f.target in owners}
    return inside | owners | {entity for entity in staff if counts.get(entity)}
