"""From mentions to actors, and from actors to entities. Both extractors go this way."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise

from mirofish_core.documents.schema import Document
from mirofish_core.graph.extraction.acronyms import is_acronym
from mirofish_core.graph.extraction.groups import resolve_groups
from mirofish_core.graph.extraction.lexicon import lexicon
from mirofish_core.graph.extraction.organizations import resolve_organizations
from mirofish_core.graph.extraction.passages import Actor, Mention, Passage
from mirofish_core.graph.extraction.people import parsed, resolve_people
from mirofish_core.graph.schema import SUMMARY_CHARACTERS, Entity, Extraction, Fact, Statement
from mirofish_core.ontology.catalogue import GROUP_TYPE
from mirofish_core.ontology.rules import ORGANIZATION, PERSON
from mirofish_core.ontology.schema import Ontology
from mirofish_core.workspace.files import digest

RESOLVERS = {
    "person": resolve_people,
    "organization": resolve_organizations,
    "group": resolve_groups,
}


def identify(
    passages: Sequence[Passage],
    known: Sequence[Entity],
    same: Iterable[tuple[Mention, Mention]] = (),
) -> None:
    """Give each mention its actor, and each actor its name. `same` pairs are known to be one."""
    kinds = {name: each.kind for each in known for name in (each.name, *each.aliases)}
    mentions = [mention for passage in passages for mention in passage.mentions]
    for mention in mentions:
        kind = kinds.get(mention.text, mention.label)
        if (mention.label, kind) != ("place", "organization"):  # A state, named as a location.
            mention.label = kind
    for kind, resolve in RESOLVERS.items():
        resolve(passages, [entity for entity in known if entity.kind == kind])
    for first, second in (*same, *_introduced_as_one(passages)):
        _merge(first.actor, second.actor, mentions)
    for mention in mentions:
        if actor := mention.actor:
            actor.name = actor.name or _name(actor, mention.text)


def _introduced_as_one(passages: Sequence[Passage]) -> Iterator[tuple[Mention, Mention]]:
    """As in "Nissan, then known as Datsun"."""
    for passage in passages:
        link = passage.lexicon.pattern("also_called")
        for first, second in pairwise(passage.mentions):
            if link.fullmatch(passage.text, first.end, second.start):
                yield first, second


def _merge(kept: Actor | None, other: Actor | None, mentions: Sequence[Mention]) -> None:
    """Two entities that the graph already holds are the analyst's to merge."""
    if (
        not (kept and other)
        or kept is other
        or kept.kind != other.kind
        or (kept.known and other.known)
    ):
        return
    kept.names += other.names
    kept.known = kept.known or other.known
    for mention in mentions:
        if mention.actor is other:
            mention.actor = kept


def actors_of(passages: Iterable[Passage]) -> list[Actor]:
    """The most mentioned first, with `mentions` counted."""
    mentioned = [m.actor for passage in passages for m in passage.mentions if m.actor]
    for actor in mentioned:
        actor.mentions += 1
    return sorted(dict.fromkeys(mentioned), key=lambda actor: -actor.mentions)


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


def _name(actor: Actor, first_written: str) -> str:
    """The fullest way in which it is usually written."""
    words, names = lexicon(actor.language), actor.names or {first_written: 1}
    if actor.known:
        return actor.known.name
    if actor.kind == "person":
        name = max(
            names,
            key=lambda n: (min(2, len(parsed(n, words).parts)), not n.isupper(), names[n], len(n)),
        )
        form = parsed(name, words)
        keeps_honorific = len(form.parts) < 2 or (
            words.has("before_first_names", form.honorific) and words.has("married", form.honorific)
        )
        return name if keeps_honorific else words.pattern("honorific").sub("", name)
    if actor.kind == "group":
        name = max(names, key=lambda each: names[each])
        return name[0].upper() + name[1:]
    longest = max(len(name) for name in names)
    return max(
        names, key=lambda n: (not is_acronym(n), not n.isupper(), len(n) >= longest - 1, names[n])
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
