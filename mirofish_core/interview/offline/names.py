"""Spotting who is meant in a question or a post."""

import re
from collections import Counter

from mirofish_core.agents.persona import member_with_id
from mirofish_core.documents.words import CJK, keywords
from mirofish_core.interview.offline.proposition import head_of
from mirofish_core.interview.recall import Recall
from mirofish_core.world.schema import OUTSIDER, CastMember, World

SHORTEST_PART = 3
WORD_EDGES = r"(?<![0-9a-zA-ZÀ-ÿ])", r"(?![0-9a-zA-ZÀ-ÿ])"  # Chinese may touch a Latin name.


def names_in(text: str, recall: Recall) -> dict[str, int]:
    """Names of the cast, or of authors the agent has read, that the text holds. Longest first."""
    cast = recall.world.cast
    names = {m.post.author: m.post.author_id for m in recall.seen if m.post.author_id != OUTSIDER}
    names |= {alias: member.id for member in cast for alias in member.aliases}
    names |= {member.name: member.id for member in cast}
    # People also go by a first or last name, where nobody else in the cast has that word.
    shared = Counter(word for member in cast for word in set(member.name.split()))
    parts = {
        word: member.id
        for member in cast
        if member.is_person
        for word in member.name.split()
        if shared[word] == 1 and len(word) >= SHORTEST_PART and word.istitle()
    }
    held = [pair for pair in (parts | names).items() if pair[0].casefold() in text.casefold()]
    return dict(sorted(held, key=lambda pair: -len(pair[0])))


def by_title(recall: Recall, words: set[str]) -> int | None:
    """The one cast member whom these keywords describe, as "mayor" or "council" may."""
    fitting = [m.id for m in recall.world.cast if words and words <= _titles(m, recall.world)]
    return fitting[0] if len(fitting) == 1 else None


def _titles(member: CastMember, world: World) -> set[str]:
    kind = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", member.type)
    if not member.is_person:
        return set(keywords(f"{kind} . {head_of(member.name, world.language)}", world.language))
    opening = keywords(member.bio, world.language)[:1]
    return {*keywords(" . ".join([kind, *member.aliases]), world.language), *opening}


def whole(phrase: str, *, any_case: bool = True) -> re.Pattern[str]:
    """Matches the phrase, but not inside a longer word."""
    before, after = ("", "") if re.search(f"[{CJK}]", phrase) else WORD_EDGES
    return re.compile(before + re.escape(phrase) + after, re.IGNORECASE if any_case else 0)


def mentions(recall: Recall, agent: int, text: str) -> bool:
    member = member_with_id(recall.world, agent)
    if member is None:
        return False
    surname = member.name.split()[-1:] if member.is_person else []
    names = (member.name, *member.aliases, *surname)
    return any(name in text and whole(name, any_case=False).search(text) for name in names)
