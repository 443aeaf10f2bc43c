"""Making one ranking out of several."""

from collections.abc import Iterable, Sequence
from itertools import chain, zip_longest
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

T = TypeVar("T")
SOFTENING = 10


def add_places(scores: dict[int, float], keys: Sequence[int], worth: float = 1) -> None:
    """Reciprocal rank fusion: first place adds `worth`, and each later one a little less."""
    for place, key in enumerate(keys):
        scores[key] = scores.get(key, 0) + worth * SOFTENING / (SOFTENING + place)


def highest(scores: NDArray[Any], limit: int, *, above: float) -> list[int]:
    """The places of the best scores, best first. Of equal scores, the earlier comes first."""
    places = np.flatnonzero(scores > above)
    if len(places) > limit:
        places = places[scores[places] >= np.partition(scores[places], -limit)[-limit]]
    return [int(place) for place in places[np.argsort(-scores[places], kind="stable")[:limit]]]


def in_turn(lists: Iterable[Sequence[T]]) -> list[T]:
    """The first of each, then the second of each, and so on."""
    return [item for item in chain.from_iterable(zip_longest(*lists)) if item is not None]
