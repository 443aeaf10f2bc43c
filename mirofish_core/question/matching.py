"""Which of a few known kinds of question some free text asks, or that it cannot be told.

The matcher learns from example wordings by kernel ridge regression over two views of a question.
Its meaning carries over to unseen wordings, but follows the subject more than what is asked about
it. Its words tell "what changed your mind" from "what would change your mind".
"""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from mirofish_core.documents.words import CJK, keywords, terms, unaccented
from mirofish_core.models.embedding import Embedder, Vectors

OTHER = "other"
RIDGE = 0.2
WORDS_WEIGHT = 0.5
LEAD = 0.3
NEAREST = 3
RARE = "*"

_FITTED: dict[object, "QuestionMatcher"] = {}


@dataclass(frozen=True)
class Match:
    """`kind` is None unless the matcher is sure. `nearest` are the likeliest kinds, best first."""

    kind: str | None
    nearest: list[str]


@dataclass(frozen=True)
class QuestionMatcher:
    """`examples` holds wordings by kind, and under `OTHER` questions that must get no answer.

    Give 15 wordings or more for a kind, and many near misses under `OTHER`. It is sure where the
    best kind scores `lead` more than the next, on a scale where a clear example scores about 1.
    The answers of kinds that are `akin` overlap, so doubt among them is no reason to give none.
    """

    examples: Mapping[str, Sequence[str]]
    embedder: Embedder
    language: str
    lead: float = LEAD
    ridge: float = RIDGE
    words_weight: float = WORDS_WEIGHT
    centred: bool = False
    akin: Sequence[Collection[str]] = ()

    def match(self, question: str) -> Match:
        """A wording that is among the examples needs no model."""
        if (known := self._known.get(_words(question))) not in (None, OTHER):
            return Match(known, [str(known)])
        scores = self.scores(question)
        best, *others = ranked = sorted(scores, key=lambda kind: -scores[kind])
        alike = {kind for kinds in self.akin if best in kinds for kind in kinds}
        second = next(kind for kind in others if kind not in alike)
        sure = best != OTHER and known is None and scores[best] - scores[second] >= self.lead
        return Match(best if sure else None, [k for k in ranked if k != OTHER][:NEAREST])

    def scores(self, question: str) -> dict[str, float]:
        meaning = self.embedder.embed([question], self.language)
        fitted = self._fitted
        (scores,) = fitted._likeness(meaning, fitted._features([question])) @ fitted._weights
        return dict(zip(self.examples, scores.tolist(), strict=True))

    @cached_property
    def _fitted(self) -> "QuestionMatcher":
        """An equal matcher that this process has fitted before, since fitting takes half a second.

        Each task has an embedder of its own, so the model is told by its vector for one example.
        """
        model = self.embedder.embed(self._questions[:1], self.language).tobytes()
        examples = tuple((kind, *wordings) for kind, wordings in self.examples.items())
        key = (model, examples, self.language, self.ridge, self.words_weight, self.centred)
        if key not in _FITTED:
            _ = self._weights
        return _FITTED.setdefault(key, self)

    @cached_property
    def _questions(self) -> list[str]:
        return [question for wordings in self.examples.values() for question in wordings]

    @cached_property
    def _known(self) -> dict[tuple[str, ...], str]:
        return {_words(q): kind for kind, wordings in self.examples.items() for q in wordings}

    @cached_property
    def _common(self) -> set[str]:
        uses = Counter(k for q in self._questions for k in set(keywords(q, self.language)))
        return {keyword for keyword, count in uses.items() if count > 1}

    def _phrases(self, question: str) -> set[str]:
        """Words and pairs of words. Every rare word counts as the same word, so that the examples
        can teach that a familiar question about an unfamiliar thing is another question."""
        words = ["^"]
        for word in _words(question):
            (stem,) = keywords(word, self.language) or [""]
            words.append(word if not stem or stem in self._common else RARE)
        return {*words, *map(" ".join, pairwise([*words, "$"]))}

    @cached_property
    def _columns(self) -> dict[str, int]:
        phrases = set().union(*map(self._phrases, self._questions))
        return {phrase: column for column, phrase in enumerate(sorted(phrases))}

    def _features(self, questions: Sequence[str]) -> Vectors:
        rows = np.zeros((len(questions), len(self._columns)), np.float32)
        for row, phrases in zip(rows, map(self._phrases, questions), strict=True):
            row[[self._columns[p] for p in phrases if p in self._columns]] = len(phrases) ** -0.5
        return rows

    @cached_property
    def _views(self) -> tuple[Vectors, Vectors]:
        return self.embedder.embed(self._questions, self.language), self._features(self._questions)

    def _likeness(self, meanings: Vectors, features: Vectors) -> NDArray[np.floating]:
        own_meanings, own_features = self._views
        if self.centred:
            middle = own_meanings.mean(axis=0)
            meanings, own_meanings = _unit(meanings - middle), _unit(own_meanings - middle)
        by_meaning = np.exp(meanings @ own_meanings.T - 1)
        return np.asarray(by_meaning + self.words_weight * (features @ own_features.T))

    @cached_property
    def _weights(self) -> NDArray[np.floating]:
        likeness = self._likeness(*self._views)
        counts = [len(wordings) for wordings in self.examples.values()]
        is_of_kind = np.repeat(np.eye(len(counts)), counts, axis=0)
        return np.linalg.solve(likeness + self.ridge * np.eye(len(likeness)), is_of_kind)


@dataclass(frozen=True)
class CloseMatcher(QuestionMatcher):
    """For a `QuestionEmbedder`, whose vectors all point much the same way until they are centred.

    The figures were chosen by leaving out each of the interview's examples in turn, so that 2.5%
    of them would get a wrong answer.
    """

    lead: float = 0.22
    ridge: float = 0.05
    words_weight: float = 0.1
    centred: bool = True


def masked(question: str, phrases: Iterable[str], stand_in: str) -> tuple[str, list[str]]:
    """The question with `stand_in` for each of these phrases, and the phrases that it held.

    Examples can then say "Alex" for any name and "the plan" for any proposition.
    """
    found = []
    for phrase in sorted(filter(None, phrases), key=len, reverse=True):
        question, count = whole_words(phrase).subn(lambda _: stand_in, question)
        found += [phrase] * bool(count)
    return question, found


def whole_words(phrase: str) -> re.Pattern[str]:
    """Matches the phrase in any letter case, but not inside a longer word."""
    letter = rf"[^\W{CJK}]"  # Chinese has no spaces, and may touch a name in Latin letters.
    edges = ("", "") if re.search(f"[{CJK}]", phrase) else (f"(?<!{letter})", f"(?!{letter})")
    return re.compile(re.escape(phrase).join(edges), re.IGNORECASE)


def _words(question: str) -> tuple[str, ...]:
    return tuple(terms(unaccented(question)))


def _unit(vectors: Vectors) -> Vectors:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True), np.float32)
