"""Whether some words name the proposition, and not merely something in it."""

import re

from mirofish_core.documents.words import keywords
from mirofish_core.interview.offline.examples import examples_in
from mirofish_core.world.schema import World


def head_of(phrase: str, language: str) -> str:
    """The word that a noun phrase is about: "charge" in "the new charge on cars"."""
    head = re.search(examples_in(language).head, phrase, re.IGNORECASE)
    return head[1] if head and keywords(head[1], language) else phrase


def names_proposition(words: set[str], world: World) -> bool:
    """Of "the police's arrest of Ahmed", "the arrest" does, while "the police" does not.

    `words` are keywords. Besides the proposition's own, they may hold the names of the cast.
    """
    language = world.language
    allowed = " . ".join([world.proposition, *(member.name for member in world.cast)])
    needed = keywords(head_of(world.proposition, language), language)
    return set(needed) <= words <= set(keywords(allowed, language))
