"""Which mentions of organisations are the same organisation."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from mirofish_core.documents.words import CJK, unaccented
from mirofish_core.reading.identity.acronyms import definitions, stands_for
from mirofish_core.reading.lexicon import Lexicon
from mirofish_core.reading.passages import Actor, Passage
from mirofish_core.reading.schema import Entity

Key = tuple[str, ...]

_HAN = re.compile(f"[{CJK}]")
_TOKEN = re.compile(rf"[{CJK}]|[^\W_{CJK}]+")


def resolve_organizations(passages: Sequence[Passage], known: Iterable[Entity]) -> None:
    """Set `actor` on each mention of an organisation. One that fits several others gets none."""
    words = passages[0].lexicon
    mentions = [m for p in passages for m in p.mentions if m.label == "organization"]
    uses = Counter(mention.text for mention in mentions)
    defined = definitions("\n".join(passage.text for passage in passages))
    actors: dict[str, Actor] = {}
    for entity in known:
        actor = Actor("organization", words.language, known=entity)
        actors |= dict.fromkeys((entity.name, *entity.aliases), actor)
    order = {name: place for place, name in enumerate([*actors, *uses])}
    together = {(a.text, b.text) for p in passages for a in p.mentions for b in p.mentions}
    keys = {name: key_of(name, words) for name in order}
    for name in sorted(uses, key=lambda name: (-len(keys[name]), -len(name))):
        same = [other for other in actors if _same(name, other, keys, defined)]
        if office := _office(name, words):
            same += [other for other in actors if _office(other, words) == office]
        longer = [
            other
            for other in actors
            if _shortens(name, other, keys, order, words) and (name, other) not in together
        ]
        fitting = list(dict.fromkeys(actors[other] for other in same[:1] or longer))
        if len(fitting) == 1 or not _is_generic(name, words):
            new = Actor("organization", words.language)
            actors.setdefault(name, fitting[0] if len(fitting) == 1 else new)
    for mention in mentions:
        if (mention_actor := actors.get(mention.text)) is None:
            mention.label = "pointer"
        else:
            mention.actor = mention_actor
            if not (_is_generic(mention.text, words) and mention_actor.names):
                mention_actor.names[mention.text] += 1


def key_of(name: str, words: Lexicon) -> Key:
    """The name without case, accents, punctuation, article or legal form."""
    bare = words.pattern("legal_form").sub("", name) or name
    tokens = _TOKEN.findall(unaccented(bare).casefold().replace(".", "").replace("&", " and "))
    return tuple(tokens[1:] if len(tokens) > 1 and words.has("articles", tokens[0]) else tokens)


def _is_generic(name: str, words: Lexicon) -> bool:
    """As "the Council" is, which stands for a name given elsewhere."""
    return words.has("bodies", name) and not words.has("names_in_full", name)


def _same(name: str, other: str, keys: dict[str, Key], defined: dict[str, str]) -> bool:
    if "".join(keys[name]) == "".join(keys[other]) or _is_clipped(keys[name], keys[other]):
        return True
    return any(
        other.endswith(defined[short]) or defined[short].endswith(long)
        if short in defined and len(long) > len(short)
        else stands_for(short, long)
        for short, long in ((name, other), (other, name))
    )


def _office(name: str, words: Lexicon) -> Key:
    """The same for "Justice Department" and "U.S. Department of Justice". Empty for other names."""
    found = words.pattern("office").fullmatch(name)
    return tuple(sorted(filter(None, found.groups()))) if found else ()


def _is_clipped(first: Key, second: Key) -> bool:
    """Every word is cut short ("Natl Assn"), or a Chinese name keeps only some characters."""
    short, long = sorted((first, second), key=lambda key: len("".join(key)))
    if len(short) < 2 or any(word.isdigit() for word in long):
        return False
    if _HAN.match(long[0]):
        return short[0] == long[0] and short[-1] in long[-2:] and _is_within(short, long)
    return len(short) == len(long) and all(
        1 < len(a) < len(b) and a[0] == b[0] and _is_within(a, b)
        for a, b in zip(short, long, strict=True)
    )


def _is_within(short: Sequence[str], long: Sequence[str]) -> bool:
    remaining = iter(long)
    return all(each in remaining for each in short)


def _shortens(
    name: str, other: str, keys: dict[str, Key], order: dict[str, int], words: Lexicon
) -> bool:
    """A short form follows the full name: "Northwind Foods", then "Northwind"."""
    short, long = keys[name], keys[other]
    if not 0 < len(short) < len(long):
        return False
    introduced = order[other] < order[name]
    if long[: len(short)] == short:
        return (introduced or _is_generic(name, words)) and not words.finds("offshoot", other)
    if long[-len(short) :] == short:
        return introduced or (words.finds("ends_in_body", name) and len(short) > 1)
    is_inside = any(long[at : at + len(short)] == short for at in range(len(long)))
    return introduced and is_inside and len(short) > 1 and words.finds("ends_in_body", name)
