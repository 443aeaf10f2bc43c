"""How questions are put in one language, and in English, which is always understood."""

import re
from collections.abc import Sequence
from functools import cache, cached_property
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from mirofish_core.documents.phrases import load_phrases
from mirofish_core.documents.words import keywords, terms, unaccented

QUESTIONS = Path(__file__).parent / "questions"
WORDS_WEIGHT = 0.2
CUES_WEIGHT = 0.25


class Examples:
    """`questions` and `kinds` run in parallel. The other attributes are as in the YAML files."""

    def __init__(self, language: str) -> None:
        own, english = (load_phrases(QUESTIONS, code) for code in (language, "en"))
        self.language = language
        self.the_plan: str = own["the_plan"]
        self.someone: str = own["someone"]
        self.head: str = own["head"]
        self.suggested: list[str] = own["suggested"]
        self._files = [own] if own == english else [own, english]
        pairs = [(q, k) for file in self._files for k, qs in file["examples"].items() for q in qs]
        self.questions = [question for question, _ in pairs]
        self.kinds = [kind for _, kind in pairs]

    def pattern(self, name: str) -> str:
        return "(?i:" + "|".join(f"(?:{file[name]})" for file in self._files) + ")"

    def known_kind(self, question: str) -> str | None:
        """The kind of an example that differs only in letter case, accents or punctuation."""
        return self._known.get(_bare(question))

    def telling(self, text: str) -> set[str]:
        """Its keywords, without those that any question might hold."""
        return set(keywords(text, self.language)) - self._everyday

    def features(self, questions: Sequence[str]) -> NDArray[np.float32]:
        """A row for each question: its words and pairs of words, beside its turns of phrase."""
        words = np.zeros((len(questions), len(self._columns)), np.float32)
        for row, held in zip(words, map(_words_and_pairs, questions), strict=True):
            columns = [self._columns[word] for word in held if word in self._columns]
            row[columns] = (WORDS_WEIGHT / len(held)) ** 0.5
        cues = np.array([[bool(cue.search(q)) for cue in self._cues] for q in questions])
        return np.hstack([words, cues * CUES_WEIGHT**0.5], dtype=np.float32)

    @cached_property
    def own_features(self) -> NDArray[np.float32]:
        return self.features(self.questions)

    @cached_property
    def own_likeness(self) -> NDArray[np.float32]:
        return self.own_features @ self.own_features.T

    @cached_property
    def _known(self) -> dict[tuple[str, ...], str]:
        return dict(zip(map(_bare, self.questions), self.kinds, strict=True))

    @cached_property
    def _columns(self) -> dict[str, int]:
        words = set().union(*map(_words_and_pairs, self.questions))
        return {word: column for column, word in enumerate(sorted(words))}

    @cached_property
    def _cues(self) -> list[re.Pattern[str]]:
        cues = [file["cues"] for file in self._files]
        return [
            re.compile("|".join(one[kind] for one in cues if kind in one), re.IGNORECASE)
            for kind in cues[-1]
        ]

    @cached_property
    def _everyday(self) -> set[str]:
        asked = [q for q, kind in zip(self.questions, self.kinds, strict=True) if kind != "topic"]
        common = [file["everyday_words"] for file in self._files]
        return set(keywords(" . ".join([*asked, *common]), self.language))


@cache
def examples_in(language: str) -> Examples:
    return Examples(language)


def _bare(question: str) -> tuple[str, ...]:
    return tuple(terms(unaccented(question)))


def _words_and_pairs(question: str) -> set[str]:
    words = ["^", *_bare(question)]
    return {*words, *map(" ".join, pairwise(words))}
