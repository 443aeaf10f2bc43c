"""What kind of question this is, judged against example questions of each kind.

Kernel ridge regression over two views of a question: its meaning, which carries over to unseen
wordings, and its words, which tell "what changed your mind" from "what would change your mind".
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from mirofish_core.documents.words import terms, unaccented
from mirofish_core.models.embedding import Embedder

WORDS_WEIGHT = 0.5
RIDGE = 0.3


@dataclass(frozen=True)
class Classifier:
    """`examples` maps each kind to questions of that kind."""

    examples: Mapping[str, Sequence[str]]
    embedder: Embedder
    language: str

    def kind_of(self, question: str) -> tuple[str, float]:
        """The likeliest kind and its score, about 1 when sure. Known wordings need no model."""
        if known := self._known.get(_bare(question)):
            return known, 1.0
        (vector,) = self.embedder.embed([question], self.language)
        words = _features(question)
        shared = np.array([len(words & other) for other in self._words])
        sizes = np.sqrt([max(len(words) * len(other), 1) for other in self._words])
        scores = _kernel(self._vectors @ vector, shared / sizes) @ self._weights
        return list(self.examples)[int(scores.argmax())], float(scores.max())

    @cached_property
    def _questions(self) -> list[str]:
        return [question for questions in self.examples.values() for question in questions]

    @cached_property
    def _known(self) -> dict[str, str]:
        return {_bare(q): kind for kind, questions in self.examples.items() for q in questions}

    @cached_property
    def _vectors(self) -> NDArray[np.float32]:
        return self.embedder.embed(self._questions, self.language)

    @cached_property
    def _words(self) -> list[set[str]]:
        return [_features(question) for question in self._questions]

    @cached_property
    def _weights(self) -> NDArray[np.floating]:
        columns = {word: i for i, word in enumerate(sorted(set().union(*self._words)))}
        words = np.zeros((len(self._words), len(columns)), np.float32)
        for row, held in zip(words, self._words, strict=True):
            row[[columns[word] for word in held]] = len(held) ** -0.5
        kernel = _kernel(self._vectors @ self._vectors.T, words @ words.T)
        sizes = [len(questions) for questions in self.examples.values()]
        kinds = np.repeat(np.eye(len(sizes)), sizes, axis=0)
        return np.linalg.solve(kernel + RIDGE * np.eye(len(kernel)), kinds)


def _kernel(meaning: NDArray[np.floating], words: NDArray[np.floating]) -> NDArray[np.floating]:
    return np.asarray(np.exp(2 * (meaning - 1)) + WORDS_WEIGHT * words)


def _bare(question: str) -> str:
    return " ".join(terms(unaccented(question)))


def _features(question: str) -> set[str]:
    words = ["^", *_bare(question).split()]
    return {*words[1:], *map(" ".join, pairwise(words))} or {"^"}
