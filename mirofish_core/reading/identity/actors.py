"""From mentions to actors. A language model's findings go this way too."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from mirofish_core.reading.identity.acronyms import is_acronym
from mirofish_core.reading.identity.groups import resolve_groups
from mirofish_core.reading.identity.organizations import resolve_organizations
from mirofish_core.reading.identity.people import parsed, resolve_people
from mirofish_core.reading.lexicon import lexicon
from mirofish_core.reading.passages import Actor, Mention, Passage
from mirofish_core.reading.schema import Entity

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
    """As in "Nissan, then known as Datsun", or a body with its short form in brackets."""
    for passage in passages:
        link = passage.lexicon.pattern("also_called")
        for first, second in pairwise(passage.mentions):
            between = passage.text[first.end : second.start]
            closed = passage.text[second.end :].startswith((")", "）"))
            is_short = between == "（" or (between == " (" and is_acronym(second.text))
            if link.fullmatch(between) or (is_short and closed and first.label == "organization"):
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
        name = name if keeps_honorific else words.pattern("honorific").sub("", name)
        return name.title() if re.search(r" [A-Z]{4,}$", name) else name
    if actor.kind == "group":
        name = max(names, key=lambda each: names[each])
        return name[0].upper() + name[1:]
    longest = max(len(name) for name in names)
    if all(" " not in name and name.isascii() for name in names):
        return max(names, key=lambda each: names[each])
    return max(
        names, key=lambda n: (not is_acronym(n), not n.isupper(), len(n) >= longest - 1, names[n])
    )
