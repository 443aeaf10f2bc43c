"""The offline reading of documents in one language, up to who is who and who said what."""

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

MOST_LABELS = 200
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
    glossary |= _speakers(passages, tagger)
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


def _speakers(passages: Sequence[Passage], tagger: NameTagger) -> Glossary:
    """Labels in capitals. As they stand, the model takes speakers and headings alike for bodies."""
    labels = list(dict.fromkeys(p.text for p in passages if p.is_label and p.text.isupper()))
    labels = [label for label in labels if " " in label][:MOST_LABELS]
    found = tagger.tags([label.title() for label in labels], passages[0].lexicon.language)
    return {
        label: "person" if any(tag.label == "person" for tag in tags) else "other"
        for label, tags in zip(labels, found, strict=True)
        if not passages[0].lexicon.finds("body_name", label.title())
    }
