"""Who can see whom on a platform."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from mirofish_core.rules.loop import Ids
from mirofish_core.simulation.state.columns import AGENT_MASK, found, pairs, spans
from mirofish_core.world.schema import FIRST_CROWD_ID


@dataclass(frozen=True)
class Network:
    """The followers of agent a are `followers[starts[a] : starts[a + 1]]`."""

    starts: Ids
    followers: NDArray[np.int32]

    @cached_property
    def sizes(self) -> NDArray[np.float32]:
        return np.diff(self.starts).astype(np.float32)


@dataclass(frozen=True)
class Sight:
    """`follows` and `mutes` are sorted pairs of an author and a reader.

    With `groups`, members of the crowd see only their own group, besides the cast.
    """

    network: Network
    follows: Ids
    mutes: Ids
    groups: Ids | None = None

    def audience(self, authors: Ids) -> tuple[Ids, Ids]:
        """Each author's followers in the network, after the author's row in `authors`."""
        starts = self.network.starts[authors]
        rows, places = spans(starts, self.network.starts[authors + 1] - starts)
        return rows, self.network.followers[places].astype(np.int64)

    def subscribers(self, authors: Ids) -> tuple[Ids, Ids]:
        """Like `audience`, for the follows that the world names or that were made in the run."""
        starts = self.follows.searchsorted(pairs(authors, 0))
        rows, places = spans(starts, self.follows.searchsorted(pairs(authors + 1, 0)) - starts)
        return rows, self.follows[places] & AGENT_MASK

    def allows(self, readers: Ids, authors: Ids) -> NDArray[np.bool_]:
        allowed: NDArray[np.bool_] = readers != authors
        if len(self.mutes):
            allowed &= ~found(self.mutes, pairs(authors, readers))
        if self.groups is not None:
            cast = np.minimum(readers, authors) < FIRST_CROWD_ID
            allowed &= cast | (self.groups[readers] == self.groups[authors])
        return allowed
