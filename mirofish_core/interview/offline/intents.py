"""What kind of question this is, judged against example questions of each kind.

Kernel ridge regression over three views of a question. Its meaning carries over to unseen
wordings, but follows the subject more than the kind of question. Its words and its turns of
phrase tell "what changed your mind" from "what would change your mind".
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from mirofish_core.documents.words import terms, unaccented
from mirofish_core.models.embedding import Embedder

WORDS_WEIGHT = 0.2
CUES_WEIGHT = 0.25
RIDGE = 0.3

Matrix = NDArray[np.floating]


@dataclass(frozen=True)
class Classifier:
    """`examples` maps each kind to questions of that kind. `cues` are patterns."""

    examples: Mapping[str, Sequence[str]]
    cues: Sequence[str]
    embedder: Embedder
    language: str

    def kind_of(self, question: str) -> tuple[str, float]:
        """The likeliest kind and its score, about 1 when sure. Known wordings need no model."""
        if known := self._known.get(_bare(question)):
            return known, 1.0
        (scores,) = _likeness(self._views([question]), self._example_views) @ self._weights
        return list(self.examples)[int(scores.argmax())], float(scores.max())

    def _views(self, questions: Sequence[str]) -> tuple[Matrix, Matrix]:
        """A row for each question: its meaning, and its words beside its cues."""
        words = np.zeros((len(questions), len(self._columns)), np.float32)
        for row, held in zip(words, map(_features, questions), strict=True):
            columns = [self._columns[word] for word in held if word in self._columns]
            row[columns] = (WORDS_WEIGHT / len(held)) ** 0.5
        cues = np.array(
            [[bool(re.search(cue, q, re.IGNORECASE)) for cue in self.cues] for q in questions],
            np.float32,
        )
        meanings = self.embedder.embed(questions, self.language)
        return meanings, np.hstack([words, cues * CUES_WEIGHT**0.5])

    @cached_property
    def _known(self) -> dict[str, str]:
        return {_bare(q): kind for kind, questions in self.examples.items() for q in questions}

    @cached_property
    def _columns(self) -> dict[str, int]:
        words = {word for qs in self.examples.values() for q in qs for word in _features(q)}
        return {word: column for column, word in enumerate(sorted(words))}

    @cached_property
    def _example_views(self) -> tuple[Matrix, Matrix]:
        return self._views([q for questions in self.examples.values() for q in questions])

    @cached_property
    def _weights(self) -> Matrix:
        likeness = _likeness(self._example_views, self._example_views)
        sizes = [len(questions) for questions in self.examples.values()]
        kinds = np.repeat(np.eye(len(sizes)), sizes, axis=0)
        return np.linalg.solve(likeness + RIDGE * np.eye(len(likeness)), kinds)


def _likeness(these: tuple[Matrix, Matrix], those: tuple[Matrix, Matrix]) -> Matrix:
    return np.asarray(np.exp(these[0] @ those[0].T - 1) + these[1] @ those[1].T)


def _bare(question: str) -> str:
    return " ".join(terms(unaccented(question)))


def _features(question: str) -> set[str]:
    words = ["^", *terms(unaccented(question))]
    return {*words, *map(" ".join, pairwise(words))}
