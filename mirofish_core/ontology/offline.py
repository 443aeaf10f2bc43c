"""An ontology chosen from the catalogue by the words that the documents use."""

import math
import re
from collections import Counter
from collections.abc import Sequence

from mirofish_core.documents.schema import Document
from mirofish_core.ontology.catalogue import Entry, catalogue
from mirofish_core.ontology.designer import sampled
from mirofish_core.ontology.rules import MOST_RELATION_TYPES, MOST_SPECIFIC_TYPES, TITLE, normalised
from mirofish_core.ontology.schema import EntityType, Ontology, RelationType

EXAMPLES = 2
NEAR = 16
BESIDE_A_NAME = 6

_NAME = re.compile(r"[A-ZÀ-Þ]\w+ (?:(?:of|de) )?[A-ZÀ-Þ]")


class OfflineDesigner:
    def design(self, documents: Sequence[Document], question: str) -> Ontology:
        texts = [(each.text, each.language) for each in sampled(documents)]
        texts += [(question, language) for language in sorted({each[1] for each in texts})]
        types = [
            EntityType(
                name=entry.name,
                description=entry.description + _examples(found),
                is_person=entry.is_person,
                attributes=[TITLE],
            )
            for entry, found in _best(catalogue().entity_types, texts, MOST_SPECIFIC_TYPES)
        ]
        relations = [
            RelationType(name=entry.name, description=entry.description)
            for entry, _ in _best(catalogue().relation_types, texts, MOST_RELATION_TYPES)
        ]
        return normalised(Ontology(entity_types=types, relation_types=relations))


def _best(
    entries: list[Entry], texts: list[tuple[str, str]], most: int
) -> list[tuple[Entry, Counter[str]]]:
    """Several different cues count for more than one cue repeated."""

    def weight(pair: tuple[Entry, Counter[str]]) -> float:
        entry, found = pair
        return entry.head_start + sum(math.log2(1 + count) for count in found.values())

    counted = [(entry, _cues(entry, texts)) for entry in entries]
    return [pair for pair in sorted(counted, key=weight, reverse=True)[:most] if weight(pair)]


def _cues(entry: Entry, texts: list[tuple[str, str]]) -> Counter[str]:
    """A cue beside a name counts most: "Provost Lee" shows an actor, and "a school day" none."""
    found: Counter[str] = Counter()
    for text, language in texts:
        for cue in (*entry.cues_in(text, language), *entry.titles_in(text, language)):
            beside_name = _NAME.search(text, max(0, cue.start() - NEAR), cue.end() + NEAR)
            if len(cue[0]) > 1:  # One Chinese character is a cue only at the end of a name.
                found[cue[0].lower()] += BESIDE_A_NAME if beside_name else 1
    return found


def _examples(found: Counter[str]) -> str:
    words = ", ".join(word for word, _ in found.most_common(EXAMPLES))
    return f" In the documents: {words}." if words else ""
