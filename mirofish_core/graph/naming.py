"""Finding names in text."""

import re
from collections.abc import Sequence

from mirofish_core.documents.schema import Document
from mirofish_core.documents.sentences import sentence_bounds
from mirofish_core.documents.words import WORD_EDGE
from mirofish_core.graph.schema import Entity, Extraction, Statement


def ids_by_name(entities: Sequence[Entity]) -> dict[str, str]:
    """By case-folded name or alias. A name outranks an alias, and an earlier entity a later."""
    aliases = {alias.casefold(): e.id for e in reversed(entities) for alias in e.aliases}
    return aliases | {entity.name.casefold(): entity.id for entity in reversed(entities)}


def name_pattern(entity: Entity) -> re.Pattern[str]:
    """Matches the longest of its names first, and never a part of a spaced word.

    Letter case counts, so that the WHO is not found in every question, except for a group.
    """
    names = [entity.name, *entity.aliases]
    choices = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return re.compile(
        rf"{WORD_EDGE}(?:{choices}){WORD_EDGE}", re.IGNORECASE if entity.kind == "group" else 0
    )


def with_mentions(entity: Entity, documents: Sequence[Document]) -> Extraction:
    """An entity that no extractor found, with the sentences that name it."""
    pattern = name_pattern(entity)
    spans = [
        document.span(paragraph.start() + start, paragraph.start() + end)
        for document in documents
        for paragraph in re.finditer(r".+", document.text)
        if pattern.search(paragraph[0])
        for start, end in sentence_bounds(paragraph[0], document.language)
        if pattern.search(paragraph[0][start:end])
    ]
    return Extraction(
        entities=[entity.model_copy(update={"mentions": len(spans)})],
        statements=[Statement(entity=entity.id, kind="about", span=s, words=s.text) for s in spans],
    )
