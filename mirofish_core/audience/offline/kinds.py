"""The kind of a statement, as the large entailment model reads it.

The model was trained on English claims, and reads Spanish and Chinese texts against them too.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from mirofish_core.models.entailment import Entailment, Pair
from mirofish_core.reading.sides.asking import SUREST

LABEL = "Reading the statements"
STORY_READ = 400


@dataclass(frozen=True)
class KindTest:
    """A text is of this kind if the log-odds of `claim` are `above` this."""

    kind: str
    claim: str
    above: float


CRISES = (
    KindTest("crisis", "This is about a failure, an accident or a scandal.", -2),
    KindTest("crisis", "Something went badly wrong.", 1.5),
)
OWN_FAULT = "The people who suffered caused it themselves."
# The first that holds decides, so an apology that also blames or denies gains nothing. A confession
# faintly supports OWN_FAULT too, so only a plain case of it comes before responsibility.
TESTS = (
    KindTest("nonsense", "This text is gibberish.", -2.5),
    KindTest("blames", OWN_FAULT, 2.5),
    KindTest("denies", "The speaker denies that something happened.", -1.5),
    KindTest("blames", "The speaker insults ordinary people.", -1.5),
    KindTest("responsibility", "The speaker takes responsibility for what went wrong.", 3.4),
    KindTest("blames", OWN_FAULT, -2.5),
    KindTest("remedy", "The speaker offers something specific to make up for it.", 1),
)


def read_kinds(texts: Sequence[str], language: str, entailment: Entailment) -> dict[str, str]:
    """The kind of each text that has one. A text is asked no more once its kind is known."""
    kinds: dict[str, str] = {}
    for test in TESTS:
        left = [text for text in dict.fromkeys(texts) if text not in kinds]
        kinds |= dict.fromkeys(passing(test, left, language, entailment), test.kind)
    return kinds


def passing(
    test: KindTest, texts: Sequence[str], language: str, entailment: Entailment
) -> list[str]:
    odds = log_odds([(text, test.claim) for text in texts], language, entailment)
    return [text for text, value in zip(texts, odds, strict=True) if value > test.above]


def is_crisis(story: str, language: str, entailment: Entailment) -> bool:
    opening = [story[:STORY_READ]]
    return bool(story) and any(passing(test, opening, language, entailment) for test in CRISES)


def log_odds(pairs: Sequence[Pair], language: str, entailment: Entailment) -> NDArray[np.float64]:
    chances = np.clip(entailment.entails(pairs, language, LABEL), SUREST, 1 - SUREST)
    odds: NDArray[np.float64] = np.log(chances / (1 - chances))
    return odds
