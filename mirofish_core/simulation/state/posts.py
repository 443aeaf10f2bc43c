"""The posts of a platform, as columns. Ids start at 1."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from mirofish_core.rules.acts import Acts
from mirofish_core.rules.loop import NOTHING, Ids
from mirofish_core.simulation.chance import bits, uniform
from mirofish_core.simulation.state import kinds
from mirofish_core.simulation.state.columns import ColumnTable

KEY_BITS = 52  # Keys pass through JSON, whose readers may hold numbers as doubles.


class Posts(ColumnTable):
    """`source` is the post whose words are shown: the original of a repost, or else itself.

    Likes, replies and views of a repost go to its source.
    """

    def __init__(self) -> None:
        self.key = np.zeros(0, np.int64)
        self.kind = np.zeros(0, np.int8)
        self.author = np.zeros(0, np.int64)
        self.minute = np.zeros(0, np.int64)
        self.line = np.zeros(0, np.int64)
        self.parent = np.zeros(0, np.int64)
        self.root = np.zeros(0, np.int64)
        self.source = np.zeros(0, np.int64)
        self.news = np.zeros(0, bool)
        self.spark = np.zeros(0, np.float32)  # How readily its cascade runs on.
        self.pace = np.zeros(0, np.float32)  # Minutes until half its audience has come across it.
        self.likes = np.zeros(0, np.int32)
        self.dislikes = np.zeros(0, np.int32)
        self.reposts = np.zeros(0, np.int32)
        self.replies = np.zeros(0, np.int32)
        self.views = np.zeros(0, np.int32)
        self.moved = np.zeros(0, np.float64)
        self.append(1, kind=kinds.REPOST, parent=NOTHING)

    def engagement(self, ids: Ids | slice) -> NDArray[Any]:
        return self.likes[ids] + self.reposts[ids] + self.replies[ids]

    def keys_of(self, acts: Acts) -> Ids:
        """The stable key of the post that each act would make."""
        parents = self.key[np.where(kinds.ON_POST[acts.kind], acts.target, 0)]
        keys = (bits(0, acts.agent, acts.minute, acts.kind, parents) >> 64 - KEY_BITS).view(
            np.int64
        )
        for row in drafted(acts):
            keys[row] = acts.draft[row].key
        return keys


def drafted(acts: Acts) -> list[int]:
    """The rows that carry a draft."""
    rows: list[int] = acts.draft.nonzero()[0].tolist()
    return rows


def stable_key(origin: str, agent: int, minute: int, ordinal: int) -> int:
    """Names a voiced post or an event by who made it and when, whatever it says."""
    return int(uniform(0, origin, agent, minute, ordinal) * 2**KEY_BITS)
