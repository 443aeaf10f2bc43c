"""People who are spoken of together and not by name: "taxi drivers", "the police"."""

from collections import Counter
from collections.abc import Iterable, Sequence

from mirofish_core.documents.words import keywords
from mirofish_core.reading.passages import Actor, Passage
from mirofish_core.reading.schema import Entity


def mark_groups(passages: Sequence[Passage]) -> None:
    """The word before the noun may be a kind ("taxi drivers") or a verb ("to deter drivers")."""
    words = passages[0].lexicon
    uses = [(p, found) for p in passages for found in words.pattern("group").finditer(p.text)]
    sure = {
        found["group"].lower()
        for passage, found in uses
        if words.has("of_many_kinds", found["head"])
        or not words.before("verb_may_follow", passage.text, found.start())
    }
    for passage, found in uses:
        start, end = found.span("group")
        if found["group"].lower() not in sure or not passage.is_free(start, end):
            start, end = found.span("head")
        is_title = any(
            0 <= m.start - end <= 1 and passage.text[end] not in "，、。" and m.label == "person"
            for m in passage.mentions
        )
        if passage.is_free(start, end) and not is_title:
            passage.add(start, end, "group")


def resolve_groups(passages: Sequence[Passage], known: Iterable[Entity]) -> None:
    """Set `actor` on each. After "taxi drivers", "the drivers" are the same people."""
    words = passages[0].lexicon
    actors: dict[tuple[str, ...], Actor] = {}
    for entity in known:
        actor = Actor("group", words.language, known=entity)
        names = (entity.name, *entity.aliases)
        actors |= {tuple(keywords(name, words.language)): actor for name in names}
    uses = [(p, m) for p in passages for m in p.mentions if m.label == "group"]
    keys = {m: tuple(keywords(m.text, words.language)) or (m.text,) for _, m in uses}
    counts = Counter(keys.values())
    latest: dict[str, Actor] = {}
    for passage, mention in uses:
        key = keys[mention]
        head = key[0 if words.wording["head"] == "first" else -1]
        refers_back = len(key) == 1 and words.before("definite", passage.text, mention.start)
        if refers_back and head in latest and key not in actors and counts[key] < 4:
            mention.actor = latest[head]
            continue
        mention.actor = latest[head] = actors.setdefault(key, Actor("group", words.language))
        mention.actor.names[mention.text] += 1
