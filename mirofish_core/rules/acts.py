"""What agents did in one turn, as one columnar table."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray


@dataclass(frozen=True)
class Acts:
    """`kind` is a code of the platform's or room's choosing; -1 elsewhere means "none".

    `target` is the message or agent acted on. `line` numbers a text in the board's table of
    things said, and `draft` carries a text that has no number yet.
    """

    agent: NDArray[np.int64]
    kind: NDArray[np.int64]
    target: NDArray[np.int64]
    minute: NDArray[np.int64]
    line: NDArray[np.int64]
    draft: NDArray[np.object_]

    @classmethod
    def of(
        cls,
        agent: ArrayLike = (),
        kind: ArrayLike = 0,
        target: ArrayLike = -1,
        minute: ArrayLike = 0,
        line: ArrayLike = -1,
        draft: Sequence[object] | None = None,
    ) -> Self:
        """A table from columns, where a single value stands for a whole column."""
        agents = np.asarray(agent, np.int64)
        kinds, targets, minutes, lines = table = np.empty((4, len(agents)), np.int64)
        table[0], table[1], table[2], table[3] = kind, target, minute, line
        drafts = np.empty(len(agents), object)
        if draft is not None:
            drafts = np.fromiter(draft, object, len(agents))
        return cls(agents, kinds, targets, minutes, lines, drafts)

    @classmethod
    def join(cls, parts: Sequence[Self]) -> Self:
        """One table in agent order, whichever mind answered first."""
        joined = cls.chain(parts)
        return joined.take(joined.agent.argsort(kind="stable"))

    @classmethod
    def chain(cls, parts: Sequence[Self]) -> Self:
        """One table after another."""
        filled = [part for part in parts if len(part)] or parts
        if len(filled) == 1:
            return filled[0]
        return cls(
            *map(np.concatenate, zip(*(vars(part).values() for part in filled), strict=True))
        )

    def take(self, rows: NDArray[Any]) -> Self:
        return type(self)(*[column[rows] for column in vars(self).values()])

    def __len__(self) -> int:
        return len(self.agent)
