"""Names in a text, by a named-entity model."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from mirofish_core.models.fitted_names import (
    ENCODER,
    MOST_TOKENS,
    Word,
    layer_version,
    tag_by_fitted_layer,
)
from mirofish_core.models.local import Loaded, LocalModels

Label = Literal["person", "organization", "place", "other"]

DEFAULT_MODELS = {"en": "dslim/bert-base-NER", "es": ENCODER, "zh": ENCODER}
LABELS: dict[str, Label] = {
    "PER": "person",
    "PERSON": "person",
    "NAME": "person",
    "ORG": "organization",
    "ORGANIZATION": "organization",
    "COMPANY": "organization",
    "GOVERNMENT": "organization",
    "LOC": "place",
    "GPE": "place",
    "FAC": "place",
    "ADDRESS": "place",
}


@dataclass(frozen=True)
class Tag:
    start: int
    end: int
    label: Label
    chance: float = 1.0


class NameTagger(Protocol):
    def tags(self, texts: Sequence[str], language: str) -> list[list[Tag]]:
        """The names in each text. A text should be about a sentence long."""


@dataclass(frozen=True)
class LocalNames:
    local: LocalModels

    def tags(self, texts: Sequence[str], language: str) -> list[list[Tag]]:
        model = self.local.chosen("names", language) or DEFAULT_MODELS[language]
        tag, version = (tag_by_fitted_layer, layer_version()) if model == ENCODER else (_tag, "")
        found = self.local.answer(
            "names", model, texts, tag, per_batch=8, label="Finding names", version=version
        )
        return [_joined(words) for words in found]


def _tag(loaded: Loaded, texts: list[str]) -> list[list[Word]]:
    """Each word that is part of a name. Models are trained on a word's first piece only."""
    inputs = loaded.tokens(texts, most=MOST_TOKENS)
    chances, classes = loaded.model(**inputs).logits.cpu().float().softmax(-1).max(-1)
    tagged = []
    for row, encoding in enumerate(inputs.encodings):
        words = []
        for word in sorted({word for word in encoding.word_ids if word is not None}):
            piece = encoding.word_to_tokens(word)[0]
            label = loaded.model.config.id2label[int(classes[row, piece])]
            if label != "O":
                start, end = encoding.word_to_chars(word)
                words.append((start, end, label, round(float(chances[row, piece]), 3)))
        tagged.append(words)
    return tagged


def _joined(words: Sequence[Word]) -> list[Tag]:
    tags: list[Tag] = []
    for start, end, name, chance in words:
        position, _, kind = name.upper().rpartition("-")
        label = LABELS.get(kind, "other")
        if tags and position not in ("B", "S") and start - tags[-1].end <= 1:
            last = tags.pop()
            label = last.label if last.chance >= chance else label
            start, chance = last.start, max(last.chance, chance)
        tags.append(Tag(start, end, label, chance))
    return tags
