"""From the signs of somebody's side to the side, and how sure it is.

The weights are two logistic regressions, which `python -m benchmarks.fit_sides` fits.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

from mirofish_core.documents.schema import Span

SideIndicators = dict[str, float]

# Which side it is.
DIRECTION = {
    # The models take any complaint for opposition, and this constant makes up for it.
    "read": 0.5,
    "account": 2.0,
    "sentences": 1.3,
    "stake": 0.9,
    "makes_the_news": 1.3,
    "colleagues": 0.6,
    "counterparts": -1.0,
    "acted_on_by": -2.5,
    # The models lean one way or the other on each subject, which shows in all their answers on it.
    "everyone_else": -0.7,
}
# Whether a side is taken at all. Most who are named in a story take none.
ENGAGEMENT = {
    "read": -0.7,
    "strength": 1.3,
    "speaks": 0.6,
    "acts": 0.7,
    "is_person": 1.1,
    "is_only_an_object": -0.9,
    "has_part": 1.4,
}
# Engagement, in log-odds: below the first no side is given, and below the second only a guess.
ALOOF, ENGAGED = -1.7, -1.1
SURE = 1.2  # In log-odds. Below this a side is only a guess.
DOUBTFUL = SURE / 2


@dataclass(frozen=True)
class Side:
    """`odds` are the log-odds of being for the subject and not against it. 0 is no side at all."""

    odds: float = 0
    source: Span | None = None
    signs: SideIndicators = field(default_factory=dict)

    @property
    def is_sure(self) -> bool:
        return abs(self.odds) >= SURE

    @property
    def is_unsure(self) -> bool:
        return 0 < abs(self.odds) < SURE

    @property
    def guess(self) -> float:
        """From -1 to 1. Even the faintest is clear of the undecided."""
        size = 0.3 + 0.65 * math.tanh(abs(self.odds) / 3)
        return round(math.copysign(size, self.odds), 2) if self.odds else 0.0

    @property
    def stance(self) -> float:
        return self.guess if self.is_sure else 0.0


def weighed(signs: SideIndicators, weights: Mapping[str, float]) -> float:
    return sum(weight * signs.get(name, 0) for name, weight in weights.items())
