"""Posts on their way to readers."""

from dataclasses import dataclass, field
from typing import Self

import numpy as np
from numpy.typing import NDArray

from mirofish_core.rules.loop import Ids

# A turn costs about as much as this many alerts do, so fewer wait for the next browsing turn.
WORTH_A_TURN = 1_000


@dataclass(frozen=True)
class Alerts:
    """`rows` holds minutes, agents and posts."""

    rows: Ids = field(default_factory=lambda: np.empty((3, 0), np.int64))

    @property
    def minute(self) -> Ids:
        return self.rows[0, :]

    @property
    def agent(self) -> Ids:
        return self.rows[1, :]

    @property
    def post(self) -> Ids:
        return self.rows[2, :]

    @property
    def are_few(self) -> bool:
        return len(self.minute) < WORTH_A_TURN

    def where(self, wanted: NDArray[np.bool_]) -> Self:
        return type(self)(self.rows.compress(wanted, axis=1))

    def plus(self, *others: Self) -> Self:
        return type(self)(np.concatenate([self.rows, *(other.rows for other in others)], axis=1))
