"""The things at stake in a story, as short noun phrases, and the sentences that raise them."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from mirofish_core.documents.words import keywords
from mirofish_core.world.material import Material
from mirofish_core.world.offline.nouns import noun_phrases
from mirofish_core.world.offline.senses import Scores, Senses, catalogue, grammar, word_start

READ_BYTES = 16_000
MOST_PHRASES = 300
TOO_ALIKE, CLOSE_TO_A_GROUP = 0.6, 0.36  # Cosines.


def stake_names(language: str) -> list[str]:
    return [row.get(language, row["en"])[0] for row in catalogue("stakes")]


@dataclass(frozen=True)
class Issues:
    material: Material
    senses: Senses

    def leading(self, count: int, proposition: str) -> list[str]:
        """What the story as a whole turns on."""
        raised = [math.log1p(len(sentences)) for sentences in self._raised.values()]
        return self._best(np.array(raised) + self._near(proposition), count, proposition)

    def raised_in(self, sentences: Sequence[str], count: int, proposition: str) -> list[str]:
        return self._best(self._evidence(sentences), count, proposition)

    def of_public(
        self, name: str, sentences: Sequence[str], count: int, proposition: str
    ) -> list[str]:
        """What its own sentences raise, and then whatever else in the story is close to it."""
        evidence, near = self._evidence(sentences), self._near(name)
        scores = evidence + 2 * near * ((evidence > 0) | (near > CLOSE_TO_A_GROUP))
        return self._best(scores, count, f"{proposition} {name}") or self.leading(2, proposition)

    def raising(self, issue: str) -> set[str]:
        return self._raised[issue]

    def _evidence(self, sentences: Sequence[str]) -> Scores:
        return np.log1p([len(raising & set(sentences)) for raising in self._raised.values()])

    def _near(self, text: str) -> Scores:
        return self.senses.closeness(list(self._raised), [text], self.material.language)[:, 0]

    def _best(self, scores: Scores, count: int, obvious: str) -> list[str]:
        language, issues = self.material.language, list(self._raised)
        known = set(keywords(obvious, language))
        chosen: list[int] = []
        for index in np.argsort(-scores, kind="stable").tolist():
            says_more = set(keywords(issues[index], language)) - known
            if (
                scores[index] > 0
                and says_more
                and not (self._likeness[index, chosen] > TOO_ALIKE).any()
            ):
                chosen.append(index)
        return [issues[index] for index in chosen[:count]]

    @cached_property
    def _sentences(self) -> list[str]:
        material = self.material
        voiced = [span for actor in material.actors + material.groups for span in actor.spans[:3]]
        return list(dict.fromkeys(span.text for span in [*material.excerpt(READ_BYTES), *voiced]))

    @cached_property
    def _raised(self) -> dict[str, set[str]]:
        """The documents' own phrases come first, and so win ties."""
        language = self.material.language
        raised = self._own_phrases()
        for row in catalogue("stakes"):
            name, cue = row.get(language, ("", "$^"))
            if found := set(filter(word_start(cue, language).search, self._sentences)):
                raised[name] = raised.get(name, set()) | found
        return raised

    def _own_phrases(self) -> dict[str, set[str]]:
        """Only those that plainly name a stake: most noun phrases are nobody's concern."""
        language = self.material.language
        found = defaultdict(set)
        for sentence in self._sentences:
            for phrase in noun_phrases(sentence, language):
                if len(keywords(phrase, language)) > 1:
                    found[phrase].add(sentence)
        phrases = sorted(found, key=lambda phrase: -len(found[phrase]))[:MOST_PHRASES]
        least = grammar(language)["names_a_stake"]
        near = self.senses.closeness(phrases, stake_names(language), language).max(1)
        return {p: found[p] for p, cosine in zip(phrases, near, strict=True) if cosine > least}

    @cached_property
    def _likeness(self) -> Scores:
        return self.senses.closeness(list(self._raised), list(self._raised), self.material.language)
