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
from mirofish_core.graph.extraction.offline.states import mark_states, resolve_states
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
    for entity in known:
        if entity.kind in ("person", "organization"):
            glossary |= dict.fromkeys((entity.name, *entity.aliases), entity.kind)
    mark_names(passages, glossary)
    mark_states(passages)
    mark_groups(passages)
    for passage in passages:
        describe(passage)
    identify(passages, known)
    resolve_states(passages)
    by_document = groupby(passages, lambda passage: passage.span.document)
    return Reading(passages, [each for _, own in by_document for each in credits_of(list(own))])
