"""The local models, and the wording and word lists that go with each language."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import yaml
from numpy.typing import NDArray

from mirofish_core.documents.phrases import load_phrases
from mirofish_core.models.embedding import Embedder
from mirofish_core.models.entailment import Entailment, Pair

HERE = Path(__file__).parent
SUREST = 1e-6

Scores = NDArray[np.float64]


@dataclass(frozen=True)
class Senses:
    """`close_reader` is a slower and better `entailment`, which is kept for actors' stances."""

    entailment: Entailment
    close_reader: Entailment
    embedder: Embedder

    def log_odds(
        self, pairs: Sequence[Pair], language: str, label: str, *, closely: bool = False
    ) -> Scores:
        """How strongly each text supports its claim: 0 is even, and -9 is not at all."""
        model = self.close_reader if closely else self.entailment
        chances = np.clip(model.entails(pairs, language, label), SUREST, 1 - SUREST)
        odds: Scores = np.log(chances / (1 - chances))
        return odds

    def closeness(self, texts: Sequence[str], others: Sequence[str], language: str) -> Scores:
        """Cosines, with a row for each of `texts` and a column for each of `others`."""
        if not texts or not others:
            return np.zeros((len(texts), len(others)))
        rows, columns = (self.embedder.embed(each, language) for each in (texts, others))
        return rows.astype(np.float64) @ columns.T


def grammar(language: str) -> dict[str, Any]:
    """Word lists for taking sentences apart."""
    return load_phrases(HERE / "grammar", language)


@cache
def listed(language: str, name: str) -> frozenset[str]:
    """One of the grammar's lists of words."""
    return frozenset(grammar(language).get(name, "").split())


def claims(language: str) -> dict[str, Any]:
    """What the entailment model is asked, and how its answers are weighed."""
    return load_phrases(HERE / "claims", language)


def wording(language: str) -> dict[str, Any]:
    """Phrases that personas and posts are put together from."""
    return load_phrases(HERE / "wording", language)


@cache
def catalogue(name: str) -> Any:
    """A table that holds every language side by side."""
    return yaml.safe_load((HERE / f"{name}.yaml").read_text(encoding="utf-8"))


def word_start(pattern: str, language: str) -> re.Pattern[str]:
    return re.compile(pattern if language == "zh" else rf"\b(?:{pattern})", re.I)


def is_worded(language: str) -> bool:
    return (HERE / "wording" / f"{language}.yaml").exists()


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def joined(phrases: Sequence[str], language: str) -> str:
    return str(wording(language)["and"].join(phrases))


@cache
def cue(name: str, language: str) -> re.Pattern[str]:
    """One of the lists of telling words in the claims file, as a pattern."""
    words = "|".join(re.split(r",\s", claims(language)["cues"][name].strip()))
    return re.compile(words if language == "zh" else rf"(?<!\w)(?:{words})(?!\w)", re.I)


def takes_a_side(text: str, language: str) -> bool:
    return any(cue(side, language).search(text) for side in ("for", "against"))
