"""Finding names in text."""

import re
from collections.abc import Iterable, Sequence

from mirofish_core.documents.words import CJK
from mirofish_core.graph.schema import Entity

_LETTER = rf"[^\W{CJK}]"
_EDGE = rf"(?:(?<!{_LETTER})|(?!{_LETTER}))"


def ids_by_name(entities: Sequence[Entity]) -> dict[str, str]:
    """By case-folded name or alias. A name outranks an alias, and an earlier entity a later."""
    aliases = {alias.casefold(): e.id for e in reversed(entities) for alias in e.aliases}
    return aliases | {entity.name.casefold(): entity.id for entity in reversed(entities)}


def name_pattern(names: Iterable[str]) -> re.Pattern[str]:
    """Matches the longest name first, in any case, and never a part of a spaced word."""
    choices = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return re.compile(rf"{_EDGE}(?:{choices}){_EDGE}", re.IGNORECASE)
