"""Zep's nodes and edges, joined to MiroFish's own reading of the same documents.

Zep gives no quotations and no offsets, and the cast needs both. So the statements are always
MiroFish's, and each of Zep's facts is tied to the sentence of its episode that is most like it.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from zep_cloud import Edge, Node

from mirofish_core.documents.schema import Document, Span
from mirofish_core.documents.sentences import sentence_bounds
from mirofish_core.documents.words import keywords, terms
from mirofish_core.graph.naming import ids_by_name, with_mentions
from mirofish_core.graph.schema import SUMMARY_CHARACTERS, Entity, Extraction, Fact
from mirofish_core.ontology.schema import Ontology
from mirofish_core.workspace.files import digest

MOST_NAME_TERMS = 8


@dataclass(frozen=True)
class Mirror:
    """`episodes` is the text behind each of Zep's episodes; `documents` are those just read."""

    ontology: Ontology
    episodes: Mapping[str, Span]
    documents: Sequence[Document]
    language: str

    def joined(
        self, own: Extraction, known: Sequence[Entity], nodes: Sequence[Node], edges: Sequence[Edge]
    ) -> Extraction:
        """Where both have a fact for one pair of actors in one sentence, Zep's is kept."""
        entities = {entity.id: entity for entity in own.entities}
        statements = list(own.statements)
        by_name = ids_by_name([*own.entities, *known])
        ids: dict[str | None, str] = {}
        for node in sorted(nodes, key=lambda node: (node.name or "", node.uuid_ or "")):
            name = (node.name or "").strip()
            if name.casefold() not in by_name and (found := self._new_actor(name, node)):
                [entity] = found.entities
                entities[entity.id], by_name[name.casefold()] = entity, entity.id
                statements += found.statements
            if entity_id := by_name.get(name.casefold()):
                ids[node.uuid_] = entity_id
                if entity_id in entities:
                    entities[entity_id] = _described(entities[entity_id], node)
        facts = [fact for edge in edges for fact in self._facts(edge, ids)]
        taken = set(map(_place, facts))
        facts += [fact for fact in own.facts if _place(fact) not in taken]
        return Extraction(entities=list(entities.values()), facts=facts, statements=statements)

    def _new_actor(self, name: str, node: Node) -> Extraction | None:
        """Zep also makes nodes of topics, pronouns and fragments.

        An actor has a type of the ontology, and a short proper name that the documents use.
        """
        types = [t for t in self.ontology.entity_types if t.name in (node.labels or ())]
        proper = keywords(name, self.language) and not name[0].islower()
        used = any(name in document.text for document in self.documents)
        if not (types and proper and used and len(terms(name)) <= MOST_NAME_TERMS):
            return None
        entity = Entity(
            id=f"zep-{digest(name.casefold())[:10]}",
            name=name,
            type=types[0].name,
            kind="person" if types[0].is_person else "organization",
        )
        found = with_mentions(entity, self.documents)
        return found if found.statements else None

    def _facts(self, edge: Edge, ids: Mapping[str | None, str]) -> Iterator[Fact]:
        """One for each document behind the edge, so that it outlasts the removal of another."""
        source, target = ids.get(edge.source_node_uuid), ids.get(edge.target_node_uuid)
        if not (source and target and edge.fact) or source == target:
            return
        pieces = [self.episodes[key] for key in edge.episode_uuids or () if key in self.episodes]
        wanted = set(keywords(edge.fact, self.language))
        for document in dict.fromkeys(piece.document for piece in pieces):
            sentences = [s for p in pieces if p.document == document for s in self._sentences(p)]
            shared = {s: len(wanted & set(keywords(s.text, self.language))) for s in sentences}
            if not any(shared.values()):
                continue
            valid_at = _day(edge.valid_at)
            yield Fact(
                id=f"zep/{edge.uuid_}/{digest(document)[:8]}",
                source=source,
                target=target,
                relation=edge.name or "RELATES_TO",
                text=edge.fact,
                span=max(shared, key=shared.__getitem__),
                # Zep dates a fact that the text does not date by the day on which it was sent.
                valid_at=None if valid_at == _day(edge.created_at) else valid_at,
                invalid_at=_day(edge.invalid_at),
                expired_at=_day(edge.expired_at),
            )

    def _sentences(self, piece: Span) -> list[Span]:
        return [
            Span(
                document=piece.document,
                start=piece.start + start,
                end=piece.start + end,
                text=piece.text[start:end],
            )
            for start, end in sentence_bounds(piece.text, self.language)
        ]


def _described(entity: Entity, node: Node) -> Entity:
    values = (node.attributes or {}).items()
    attributes = {k: str(v) for k, v in values if v and isinstance(v, str | int | float)}
    summary = entity.summary or (node.summary or "")[:SUMMARY_CHARACTERS]
    return entity.model_copy(
        update={"summary": summary, "attributes": attributes | entity.attributes}
    )


def _place(fact: Fact) -> tuple[frozenset[str], Span | None]:
    return frozenset([fact.source, fact.target]), fact.span


def _day(moment: str | None) -> date | None:
    try:
        return date.fromisoformat((moment or "")[:10])
    except ValueError:
        return None
