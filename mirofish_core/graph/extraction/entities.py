"""From actors to the graph's entities. Both extractors go this way."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from mirofish_core.documents.schema import Document
from mirofish_core.graph.schema import SUMMARY_CHARACTERS, Entity, Extraction, Fact, Statement
from mirofish_core.ontology.catalogue import GROUP_TYPE
from mirofish_core.ontology.rules import ORGANIZATION, PERSON
from mirofish_core.ontology.schema import Ontology
from mirofish_core.reading.lexicon import lexicon
from mirofish_core.reading.passages import Actor
from mirofish_core.workspace.files import digest


def fallback_type(actor: Actor, ontology: Ontology) -> str:
    if actor.kind == "group" and any(each.name == GROUP_TYPE for each in ontology.entity_types):
        return GROUP_TYPE
    return ORGANIZATION.name if actor.kind == "organization" else PERSON.name


def entity_id(actor: Actor) -> str:
    return actor.known.id if actor.known else digest(actor.kind, actor.name.casefold())[:12]


def extraction_of(
    actors: Sequence[Actor], facts: list[Fact], statements: list[Statement], dropped: int = 0
) -> Extraction:
    own = defaultdict(list)
    for statement in statements:
        own[statement.entity].append(statement)
    entities = [_entity(actor, own[entity_id(actor)]) for actor in actors]
    return Extraction(entities=entities, facts=facts, statements=statements, dropped=dropped)


def by_language(
    documents: Sequence[Document],
    known: Sequence[Entity],
    read: Callable[[Sequence[Document], Sequence[Entity]], Extraction],
) -> Extraction:
    """Read one language at a time, each knowing the actors found before it."""
    whole = Extraction()
    for language in dict.fromkeys(document.language for document in documents):
        so_far = {each.id: each for each in (*known, *whole.entities)}
        part = [document for document in documents if document.language == language]
        whole = _joined(whole, read(part, list(so_far.values())))
    return whole


def _joined(first: Extraction, second: Extraction) -> Extraction:
    entities: dict[str, Entity] = {}
    for entity in (*first.entities, *second.entities):
        earlier = entities[entity.id].mentions if entity.id in entities else 0
        entities[entity.id] = entity.model_copy(update={"mentions": entity.mentions + earlier})
    return Extraction(
        entities=list(entities.values()),
        facts=first.facts + second.facts,
        statements=first.statements + second.statements,
        dropped=first.dropped + second.dropped,
    )


def _entity(actor: Actor, statements: Sequence[Statement]) -> Entity:
    """`statements` are its own."""
    known = actor.known or Entity(
        id=entity_id(actor), name=actor.name, type=actor.type, kind=actor.kind
    )
    written = [*known.aliases, *(name for name, _ in actor.names.most_common())]
    if actor.kind == "person":
        bare = (lexicon(actor.language).pattern("honorific").sub("", name) for name in actor.names)
        written += [name for name in bare if " " in name]
    aliases = {name.casefold(): name for name in reversed(written)}
    aliases.pop(known.name.casefold(), None)
    title = max(actor.titles[:3], key=len, default="")
    attributes = ({"title": title} if title else {}) | actor.attributes | known.attributes
    return known.model_copy(
        update={
            "aliases": [name for name in dict.fromkeys(written) if name in aliases.values()],
            "attributes": attributes,
            "summary": known.summary or _summary(actor, title, statements),
            "mentions": actor.mentions,
        }
    )


def _summary(actor: Actor, title: str, statements: Sequence[Statement]) -> str:
    """Its title, then as many whole sentences about it as fit."""
    wording = lexicon(actor.language).wording
    parts = [wording["titled"].format(name=actor.name, title=title)] if title else []
    sentences = [each.words if each.kind == "did" else each.span.text for each in statements]
    for sentence in dict.fromkeys(sentences[:20]):
        if len(wording["space"].join([*parts, sentence])) <= SUMMARY_CHARACTERS:
            parts.append(sentence)
    clipped = sentences[0][: SUMMARY_CHARACTERS - 1] + "…" if sentences else ""
    return wording["space"].join(parts)[:SUMMARY_CHARACTERS] or clipped
