"""From the signs of an actor's stance to the stance.

The weights are two logistic regressions, which `python -m benchmarks.fit_stance` fits to the tuning
articles. They are on the scale of log-odds.
"""

import math
from collections.abc import Mapping

Signs = dict[str, float]

# Which side it is.
DIRECTION = {
    "read": -0.7, "lean": 2.8, "warmth": 1.3, "cue": 0.7, "author": 0.7, "staff": 0.8,
    "allies": 0.9, "neighbours": 2.2,
}  # fmt: skip
# Whether a side is taken at all.
ENGAGEMENT = {
    "read": -2.5, "clarity": 1.7, "heat": 2.7, "warmth": 1.4, "any_cue": 0.7, "procedure": -2.4,
    "quoted": 2.5, "acts": 0.5, "media": -1.4, "agency": -0.9, "author": 0.8,
}  # fmt: skip
CLEAR = 4.0  # A direction beyond this says no more of whether a side is taken.


def weighed(signs: Signs, weights: Mapping[str, float]) -> float:
    return sum(weight * signs.get(name, 0) for name, weight in weights.items())


def with_clarity(signs: Signs, direction: float) -> Signs:
    return signs | {"clarity": 2 * min(1, abs(direction) / CLEAR)}


def stance_of(signs: Signs, least: float = 0) -> float:
    """0 where no side is taken, or the signs of which are no stronger than `least`."""
    direction = weighed(signs, DIRECTION)
    if abs(direction) <= least or weighed(with_clarity(signs, direction), ENGAGEMENT) <= 0:
        return 0
    return as_stance(direction)


def as_stance(direction: float) -> float:
    """Even the faintest is clear of the undecided."""
    return round(math.copysign(0.3 + 0.65 * math.tanh(abs(direction) / 3), direction), 2)
