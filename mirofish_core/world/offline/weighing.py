"""From the signs of an actor's stance to the stance.

The weights are two logistic regressions, which `python -m benchmarks.fit_stance` fits to the tuning
articles. They are on the scale of log-odds.
"""

import math
from collections.abc import Mapping

Signs = dict[str, float]

# Which side it is.
DIRECTION = {
    "read": -0.7, "lean": 2.9, "warmth": 1.3, "cue": 0.9, "staff": 0.7, "allies": 1.0,
    "neighbours": 2.2,
}  # fmt: skip
# Whether a side is taken at all.
ENGAGEMENT = {
    "read": -4.2, "clarity": 1.7, "heat": 2.0, "interest": 0.9, "any_cue": 1.4, "procedure": -2.4,
    "acts": 1.7, "speaks": 0.9, "quoted": 2.5, "media": -0.5, "agency": -1.3,
}  # fmt: skip
CLEAR = 4.0  # A direction beyond this says no more of whether a side is taken.


def weighed(signs: Signs, weights: Mapping[str, float]) -> float:
    return sum(weight * signs.get(name, 0) for name, weight in weights.items())


def with_clarity(signs: Signs, direction: float) -> Signs:
    return signs | {"clarity": 2 * min(1, abs(direction) / CLEAR)}


def stance_of(signs: Signs, least: float = 0) -> float:
    """0 where no side is taken, or the signs of which are no stronger than `least`.

    A stance is as strong as the less sure of the two judgements.
    """
    direction = weighed(signs, DIRECTION)
    engagement = weighed(with_clarity(signs, direction), ENGAGEMENT)
    if abs(direction) <= least or engagement <= 0:
        return 0
    return as_stance(math.copysign(min(abs(direction), engagement), direction))


def as_stance(direction: float) -> float:
    """Even the faintest is clear of the undecided."""
    return round(math.copysign(0.3 + 0.65 * math.tanh(abs(direction) / 3), direction), 2)
