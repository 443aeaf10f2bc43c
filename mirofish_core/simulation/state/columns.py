"""Growing tables and sets, held as arrays."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from mirofish_core.rules.loop import Ids

AGENT_BITS = 23
AGENT_MASK = 2**AGENT_BITS - 1
FIRST_CAPACITY = 1024


class ColumnTable:
    """Its array attributes are columns. They have spare rows beyond `size`, all zero."""

    size = 0

    def append(self, count: int, **values: Any) -> Ids:
        """Add rows and return their numbers. A single value stands for a whole column."""
        start, end = self.size, self.size + count
        if end >= len(getattr(self, next(iter(values)))):
            self._grow(max(FIRST_CAPACITY, end + end // 2))
        for name, value in values.items():
            getattr(self, name)[start:end] = value
        self.size = end
        return np.arange(start, end)

    def _grow(self, capacity: int) -> None:
        for name, column in vars(self).items():
            if isinstance(column, np.ndarray):
                grown = np.zeros((capacity, *column.shape[1:]), column.dtype)
                grown[: len(column)] = column
                setattr(self, name, grown)


class NumberSet:
    """A set of integers. New ones gather in a small array, so adding stays cheap."""

    def __init__(self) -> None:
        self._settled = self._recent = np.empty(0, np.int64)

    def add(self, numbers: Ids) -> None:
        self._recent = merged(self._recent, numbers)
        if len(self._recent) > FIRST_CAPACITY + len(self._settled) // 16:
            self._settled, self._recent = merged(self._settled, self._recent), self._recent[:0]

    def has(self, numbers: Ids) -> NDArray[np.bool_]:
        return found(self._settled, numbers) | found(self._recent, numbers)


def pairs(first: Any, agents: Any) -> Any:
    """Each pair as one integer, which sorts by `first`."""
    return first << AGENT_BITS | agents


def merged(ordered: Ids, numbers: Ids) -> Ids:
    return np.sort(np.concatenate([ordered, np.sort(numbers)]), kind="stable")


def found(ordered: Ids, numbers: Ids) -> NDArray[np.bool_]:
    if not len(ordered):
        return np.zeros(numbers.shape, bool)
    hits: NDArray[np.bool_] = ordered.take(ordered.searchsorted(numbers), mode="clip") == numbers
    return hits


def firsts(numbers: Ids) -> NDArray[np.bool_]:
    """Marks the first occurrence of each value."""
    order = numbers.argsort(kind="stable")
    ordered = numbers[order]
    marks = np.ones(len(numbers), bool)
    marks[order[1:]] = ordered[1:] != ordered[:-1]
    return marks


def spans(starts: Ids, counts: Ids) -> tuple[Ids, Ids]:
    """Every position in the ranges that `starts` and `counts` give, after its range's number."""
    owner = np.arange(len(starts)).repeat(counts)
    return owner, np.arange(len(owner)) + (starts - counts.cumsum() + counts)[owner]


def distinct(numbers: Ids) -> Ids:
    """Sorted, without repeats. Several times quicker than `np.unique`, which hashes."""
    ordered = np.sort(numbers)
    return np.concatenate([ordered[:1], ordered[1:][ordered[1:] != ordered[:-1]]])
