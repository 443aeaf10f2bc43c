"""The things at stake in a story, as short noun phrases in the documents' own words."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from mirofish_core.documents.words import keywords
from mirofish_core.world.material import Material
from mirofish_core.world.offline.nouns import noun_phrases
from mirofish_core.world.offline.senses import Scores, Senses, grammar

READ_BYTES = 16_000
MOST_CANDIDATES = 300
TOO_ALIKE = 0.6
LEAST_STAKE = 0.33
CLOSE_TO_A_GROUP = 0.38

# What people have at stake anywhere. A story's phrases are ranked by how close they come to one
# of these, which are never shown. The multilingual model compares them with any language.
STAKES = [
    "cost of living", "prices", "fees and fares", "taxes", "jobs", "wages", "working hours",
    "small businesses", "the economy", "public spending", "savings", "compensation", "health",
    "illness", "mental health", "injuries", "safety", "accidents", "crime", "violence", "war",
    "pollution", "the environment", "energy", "housing", "public transport", "traffic", "parking",
    "education", "exams", "science", "public services", "waiting times", "shortages", "poverty",
    "discrimination", "racism", "religious freedom", "human rights", "free speech", "censorship",
    "privacy", "justice", "punishment", "lawsuits", "corruption", "honesty", "consultation",
    "migration", "security", "training", "product faults", "marriage", "reputation", "inheritance",
]  # fmt: skip


@dataclass(frozen=True)
class Issues:
    material: Material
    senses: Senses

    def leading(self, count: int, proposition: str) -> list[str]:
        """What the story as a whole turns on."""
        story = " ".join([proposition, *(lead.text for lead in self.material.leads[:2])])
        near = self.senses.closeness(self._phrases, [story], self.material.language)[:, 0]
        repeated = np.log([self._counts[phrase] for phrase in self._phrases])
        return self._best(self._merit + 0.4 * near + 0.05 * repeated, count, proposition)

    def raised_in(self, texts: Sequence[str], count: int, proposition: str) -> list[str]:
        """What is at stake in these sentences."""
        return self._best(np.where(self._within(texts), self._merit, -np.inf), count, proposition)

    def of_public(self, name: str, texts: Sequence[str], count: int, proposition: str) -> list[str]:
        """What is at stake for a group, in the sentences that concern it or else close to it."""
        near = self.senses.closeness(self._phrases, [name], self.material.language)[:, 0]
        within = self._within(texts)
        scores = np.where(
            within | (near > CLOSE_TO_A_GROUP), self._merit + near / 2 + 0.2 * within, -np.inf
        )
        return self._best(scores, count, f"{proposition} {name}")

    def _within(self, texts: Sequence[str]) -> NDArray[np.bool_]:
        found = {phrase for text in texts for phrase in noun_phrases(text, self.material.language)}
        return np.array([phrase in found for phrase in self._phrases], bool)

    def _best(self, scores: Scores, count: int, proposition: str) -> list[str]:
        language = self.material.language
        obvious = set(keywords(proposition, language))
        chosen: list[int] = []
        for index in np.argsort(-scores, kind="stable").tolist():
            if len(chosen) == count or np.isinf(scores[index]):
                break
            fresh = set(keywords(self._phrases[index], language)) - obvious
            repeats = (self._likeness[index, chosen] > TOO_ALIKE).any()
            if fresh and not repeats and self._stakes[index] >= LEAST_STAKE:
                chosen.append(index)
        return [self._phrases[index] for index in chosen]

    @cached_property
    def _counts(self) -> Counter[str]:
        material, language = self.material, self.material.language
        voiced = [span for a in material.actors + material.groups for span in a.spans[:3]]
        spans = dict.fromkeys([*material.excerpt(READ_BYTES), *voiced])
        names = {n.casefold() for e in material.entities for n in (e.name, *e.aliases)}
        found = (phrase for span in spans for phrase in noun_phrases(span.text, language))
        bare = re.compile(grammar(language)["article"])
        vague = re.compile(grammar(language)["vague"])
        return Counter(
            phrase
            for phrase in found
            if bare.sub("", phrase).casefold() not in names and not vague.search(phrase)
        )

    @cached_property
    def _phrases(self) -> list[str]:
        return [phrase for phrase, _ in self._counts.most_common(MOST_CANDIDATES)]

    @cached_property
    def _stakes(self) -> Scores:
        stakes: Scores = self.senses.closeness(self._phrases, STAKES, self.material.language).max(1)
        return stakes

    @cached_property
    def _merit(self) -> Scores:
        """“The treatment of Muslims” says more than “the treatment”, though it is less general."""
        words = np.array([len(keywords(p, self.material.language)) for p in self._phrases])
        merit: Scores = np.minimum(self._stakes, 0.6) + 0.15 * (words > 1)
        return merit

    @cached_property
    def _likeness(self) -> Scores:
        return self.senses.closeness(self._phrases, self._phrases, self.material.language)
