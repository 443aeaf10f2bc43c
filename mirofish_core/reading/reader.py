"""The offline reading of documents in one language, up to who is who and who said what."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from mirofish_core.documents.schema import Document
from mirofish_core.models.names import NameTagger
from mirofish_core.reading.identity.actors import identify
from mirofish_core.reading.identity.groups import mark_groups
from mirofish_core.reading.names.capitals import in_ordinary_case
from mirofish_core.reading.names.chinese import read_chinese
from mirofish_core.reading.names.glossary import Glossary, mark_names, read_capitalised
from mirofish_core.reading.names.states import is_state, mark_states, resolve_states
from mirofish_core.reading.passages import Passage, passages_of
from mirofish_core.reading.schema import Entity
from mirofish_core.reading.speech.discourse import Credit, credits_of
from mirofish_core.reading.speech.titles import describe

NAME_READERS = {"en": read_capitalised, "es": read_capitalised, "zh": read_chinese}


@dataclass(frozen=True)
class Reading:
    passages: list[Passage]
    credits: list[Credit]


def read(documents: Sequence[Document], known: Sequence[Entity], tagger: NameTagger) -> Reading:
    passages = [
        passage
        for document in documents
        for passage in passages_of(document, in_ordinary_case(document, tagger))
    ]
    if not passages:
        return Reading([], [])
    glossary = NAME_READERS[documents[0].language](passages, tagger)
    glossary |= _speakers(passages, glossary)
    states = [entity for entity in known if is_state(entity, glossary, passages[0].lexicon)]
    places = {
        name
        for state in states
        for name in (state.name, *state.aliases)
        if glossary.get(name) == "place"
    }
    for entity in known:
        if entity.kind in ("person", "organization"):
            glossary |= {
                name: entity.kind for name in (entity.name, *entity.aliases) if name not in places
            }
    mark_names(passages, glossary)
    mark_states(passages, places)
    mark_groups(passages)
    for passage in passages:
        describe(passage)
    identify(passages, known)
    resolve_states(passages, states)
    by_document = groupby(passages, lambda passage: passage.span.document)
    return Reading(passages, [each for _, own in by_document for each in credits_of(list(own))])


def _speakers(passages: Sequence[Passage], glossary: Glossary) -> Glossary:
    """Labels that name people. The model misses some, and takes those in capitals for bodies."""
    labels = Counter(passage.text for passage in passages if passage.is_label)
    words = passages[0].lexicon
    return {
        name: "person"
        for name, uses in labels.items()
        if name.isupper() or (uses > 1 and glossary.get(name, "other") == "other")
        if " " in name
        and not any(words.finds(k, name.title()) for k in ("thing_name", "body_name"))
    }
