"""Questions to the entailment model, which is slow, within an allowance."""

from collections.abc import Sequence
from dataclasses import dataclass

from mirofish_core.models.entailment import Entailment, Pair

MOST_CALLS = 300
HALF_AT_CHARACTERS = 15_000


def allowance(before: int, added: int) -> int:
    """Calls for `added` characters after `before`. However they come, they sum to under the cap."""

    def total(characters: int) -> int:
        return MOST_CALLS * characters // (characters + HALF_AT_CHARACTERS)

    return total(before + added) - total(before)


@dataclass
class Judge:
    entailment: Entailment
    calls_left: int

    def weigh(
        self, questions: Sequence[Sequence[Pair]], language: str, label: str, share: float = 1
    ) -> list[list[float]]:
        """Chances for each question's pairs, in order, until `share` of the calls left is spent.

        A question that is not reached gets an empty list.
        """
        room = int(self.calls_left * share) if self.entailment.reads(language) else 0
        asked: list[Sequence[Pair]] = []
        for pairs in questions:
            asked.append(pairs if len(pairs) <= room else ())
            room -= len(asked[-1])
        flat = [pair for pairs in asked for pair in pairs]
        self.calls_left -= len(flat)
        chances = iter(self.entailment.entails(flat, language, label) if flat else ())
        return [[next(chances) for _ in pairs] for pairs in asked]
