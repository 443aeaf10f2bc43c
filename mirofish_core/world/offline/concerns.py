"""What is at stake in a story, in the documents' own phrases."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from mirofish_core.documents.words import keywords
from mirofish_core.models.embedding import Embedder, closeness
from mirofish_core.reading.phrases import noun_phrases
from mirofish_core.world.material import Material

READ_BYTES = 16_000
MOST_PHRASES = 200
TOO_ALIKE = 0.6  # A cosine.


@dataclass(frozen=True)
class Concerns:
    """`subject` is what the question is about, which is too obvious to be anyone's concern."""

    material: Material
    subject: str
    embedder: Embedder

    def leading(self, count: int) -> list[str]:
        return self.raised_in(self._sentences, count)

    def closest_to(self, name: str, count: int) -> list[str]:
        """For a group whose own sentences raise nothing."""
        phrases = self.raised_in(self._sentences, MOST_PHRASES, by=name)
        near = closeness(self.embedder, phrases, [name], self.material.language)[:, 0]
        return [phrases[index] for index in np.argsort(-near, kind="stable")[:count]]

    def raised_in(self, sentences: Collection[str], count: int, by: str = "") -> list[str]:
        """The phrases that say most of their sentences, and that differ from one another."""
        language, phrases = self.material.language, list(self._raised)
        obvious = set(keywords(f"{self.subject} {by}", language))
        chosen: list[int] = []
        for index in np.argsort(-self._worth, kind="stable").tolist():
            phrase = phrases[index]
            is_new = not (self._alike[index, chosen] > TOO_ALIKE).any()
            says_more = set(keywords(phrase, language)) - obvious
            if is_new and says_more and not self._raised[phrase].isdisjoint(sentences):
                chosen.append(index)
        return [phrases[index] for index in chosen[:count]]

    @cached_property
    def _sentences(self) -> Sequence[str]:
        speakers = self.material.actors + self.material.groups
        voiced = [span for speaker in speakers for span in speaker.spans[:3]]
        return [span.text for span in dict.fromkeys([*self.material.excerpt(READ_BYTES), *voiced])]

    @cached_property
    def _raised(self) -> dict[str, set[str]]:
        """Each phrase with the sentences that hold it, the commonest first."""
        found = defaultdict(set)
        for sentence in self._sentences:
            for phrase in noun_phrases(sentence, self.material.language):
                found[phrase].add(sentence)
        return dict(sorted(found.items(), key=lambda pair: -len(pair[1]))[:MOST_PHRASES])

    @cached_property
    def _worth(self) -> np.ndarray:
        language, phrases = self.material.language, list(self._raised)
        firsts = [min(sentences) for sentences in self._raised.values()]
        tells = closeness(self.embedder, phrases, firsts, language).diagonal()
        bears = closeness(self.embedder, phrases, [self.subject], language)[:, 0]
        uses = np.log([len(sentences) for sentences in self._raised.values()])
        return np.asarray(tells + bears + 0.2 * uses)

    @cached_property
    def _alike(self) -> np.ndarray:
        phrases = list(self._raised)
        return closeness(self.embedder, phrases, phrases, self.material.language)
