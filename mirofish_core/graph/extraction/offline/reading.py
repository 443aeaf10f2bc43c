"""The offline reading of documents in one language, up to who is who and who said what."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from mirofish_core.documents.schema import Document
from mirofish_core.graph.extraction.groups import mark_groups
from mirofish_core.graph.extraction.identity import identify
from mirofish_core.graph.extraction.offline.chinese import read_chinese
from mirofish_core.graph.extraction.offline.discourse import Credit, credits_of
from mirofish_core.graph.extraction.offline.glossary import mark_names, read_capitalised
from mirofish_core.graph.extraction.offline.states import is_state, mark_states, resolve_states
from mirofish_core.graph.extraction.offline.titles import describe
from mirofish_core.graph.extraction.passages import Passage, passages_of
from mirofish_core.graph.schema import Entity
from mirofish_core.models.names import NameTagger

NAME_READERS = {"en": read_capitalised, "es": read_capitalised, "zh": read_chinese}


@dataclass(frozen=True)
class Reading:
    passages: list[Passage]
    credits: list[Credit]


def read(documents: Sequence[Document], known: Sequence[Entity], tagger: NameTagger) -> Reading:
    passages = [passage for document in documents for passage in passages_of(document)]
    if not passages:
        return Reading([], [])
    glossary = NAME_READERS[documents[0].language](passages, tagger)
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
