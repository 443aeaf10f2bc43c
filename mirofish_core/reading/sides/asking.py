"""Asking an entailment model whether somebody is for or against a thing."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from mirofish_core.models.embedding import Embedder
from mirofish_core.models.entailment import Entailment

CLAIMS = {
    "en": ("{who} supports {subject}.", "{who} opposes {subject}."),
    "es": ("{who} está a favor de {subject}.", "{who} está en contra de {subject}."),
    "zh": ("{who}支持{subject}。", "{who}反对{subject}。"),
}
GOOD_BAD = ("good", "bad")
SUREST = 1e-6
CLEAR_GAP = 2  # In log-odds.
# Strengths of an answer, from a text that has nothing to do with a side to one that states it.
UNRELATED, MIDDLING, OUTRIGHT = -7.5, -5.0, -1.0


@dataclass(frozen=True)
class Readers:
    """`close` is slower and better than `quick`, and is asked in English whatever the text."""

    quick: Entailment
    close: Entailment
    embedder: Embedder


@dataclass(frozen=True)
class ClaimOdds:
    """The log-odds of each claim. Both are near -9 for a text that has nothing to do with them."""

    supports: float
    opposes: float

    @property
    def lean(self) -> float:
        """From -1 to 1. A wider gap than a clear one is no likelier to be right."""
        return math.tanh((self.supports - self.opposes) / CLEAR_GAP)

    @property
    def strength(self) -> float:
        return max(self.supports, self.opposes)


def ask(
    model: Entailment,
    told: Sequence[tuple[str, str]],
    subject: str,
    language: str,
    asked_in: str = "",
) -> list[ClaimOdds]:
    """One answer for each name and text."""
    pairs = [
        (text, claim.format(who=who, subject=subject))
        for who, text in told
        for claim in CLAIMS[asked_in or language]
    ]
    odds = _log_odds(model.entails(pairs, language, "Reading stances") if pairs else [])
    return [ClaimOdds(*pair) for pair in zip(odds[::2], odds[1::2], strict=True)]


def is_hurt(model: Entailment, name: str, subject: str, language: str) -> bool:
    """Whether the subject is plainly bad for somebody that it names, as a ban or a dismissal is."""
    pairs = [(f"The news is about {subject}.", f"This is {kind} for {name}.") for kind in GOOD_BAD]
    good, bad = _log_odds(model.entails(pairs, language, "Reading stances"))
    return bad - good > 2 * CLEAR_GAP


def _log_odds(chances: Sequence[float]) -> list[float]:
    return [math.log(max(chance, SUREST) / max(1 - chance, SUREST)) for chance in chances]
