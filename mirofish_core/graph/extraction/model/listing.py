"""The actors that a model listed for each part: checked against the text, then joined."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from mirofish_core.graph.extraction.model.answers import Found, FoundActor
from mirofish_core.graph.extraction.model.parts import DocumentPart, occurrences, units
from mirofish_core.graph.schema import Entity, Kind
from mirofish_core.reading.lexicon import lexicon
from mirofish_core.reading.passages import Actor

KINDS: dict[str, Kind] = {
    "person": "person",
    "organization": "organization",
    "organisation": "organization",
    "author": "organization",
    "group": "group",
}
NEVER_ACTORS = ("function_words", "calendar", "he", "she", "they")


@dataclass(eq=False)
class Listed:
    """One actor in one answer. `names` are as the text writes them, the fullest first."""

    part: DocumentPart
    found: FoundActor
    names: list[str]
    actor: Actor


def listed_in(part: DocumentPart, answer: Found) -> Iterator[Listed]:
    """A name that is not in the text is dropped, and with its last name the actor."""
    for found in answer.actors:
        kind, active = found.kind.lower(), bool(found.said or found.did)
        written = (_as_written(name, part, active) for name in (found.name, *found.aliases))
        names = list(dict.fromkeys(filter(None, written)))
        if kind == "author" and active and found.name.strip():
            names = [found.name.strip()]
        if names and kind in KINDS:
            name = names[0][0].upper() + names[0][1:] if names[0].islower() else names[0]
            yield Listed(part, found, names, Actor(KINDS[kind], part.document.language, name=name))


def join_actors(listed: Sequence[Listed], known: Sequence[Entity]) -> None:
    """Give the same `actor` to entries that mean the same one.

    The model's word stands that two names in one answer are different actors. Otherwise an entry
    joins the one actor that has its name, and stays apart if several have.
    """
    by_name: dict[tuple[str, ...], list[Actor]] = defaultdict(list)
    parts: dict[Actor, set[int]] = defaultdict(set)
    for entity in known if listed else ():
        if entity.kind != "proposition":
            actor = Actor(entity.kind, listed[0].actor.language, known=entity, name=entity.name)
            _index(by_name, actor, [entity.name, *entity.aliases])
    for entry in sorted(listed, key=lambda each: -len(each.names[0])):
        own = units(entry.names[0])
        called = by_name[own]
        apart = [a for a in called if id(entry.part) not in parts[a] and a.kind == entry.actor.kind]
        # "John Smith" and "Ann Smith" share an alias, so an alias joins only an actor's main name.
        aliased = [
            actor
            for alias in map(units, entry.names[1:])
            for actor in by_name[alias]
            if units(actor.name) == alias and id(entry.part) not in parts[actor]
        ]
        same = [actor for actor in called if units(actor.name) == own][:1] or apart or aliased
        if len(set(same)) == 1:
            entry.actor = same[0]
        entry.actor.names.update(entry.names)
        parts[entry.actor].add(id(entry.part))
        _index(by_name, entry.actor, entry.names)


def _index(by_name: dict[tuple[str, ...], list[Actor]], actor: Actor, names: list[str]) -> None:
    keys = set(map(units, names))
    if actor.kind == "person" and " " in actor.name:
        keys.add(units(actor.name)[-1:])
    for key in keys:
        if actor not in by_name[key]:
            by_name[key].append(actor)


def _as_written(name: str, part: DocumentPart, active: bool) -> str:
    words = lexicon(part.document.language)
    name = words.pattern("own_article").sub("", name.strip())
    text = f"{part.text}\n{part.earlier}"
    found = "".join(each[0] for each in occurrences(name, text)[:1])
    never = not name.isupper() and any(words.has(each, name) for each in NEVER_ACTORS)
    if never or len(found.encode()) < 2 or (words.has("places", name) and not active):
        return ""
    return name if name in text or found.isupper() else found
