"""Drawing posts by weight, in a way that one more post hardly disturbs.

Each post scatters tickets around a ring, in proportion to its weight, at places that depend only
on its key. A reader points at the ring and takes the nearest ticket. A new post thus takes the
readers it wins from others and leaves every other choice alone, where a draw from cumulative
weights would shift them all.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from mirofish_core.rules.loop import NOTHING, Ids
from mirofish_core.simulation.chance import bits, uniforms
from mirofish_core.simulation.state.board import Board
from mirofish_core.simulation.state.columns import spans

LEAST_TICKETS, MEMBERS_A_TICKET = 1024, 8
PLACES_A_TICKET = 4
OTHER_TOPICS = 0.001  # The weight, for each member, of all that is not about the story.


class WeightedDraw:
    def __init__(self, board: Board, posts: Ids, weights: NDArray[Any]) -> None:
        size, hour = len(board.people.audience), board.step.hour
        tickets = max(LEAST_TICKETS, size // MEMBERS_A_TICKET)
        self._shift = 64 - (tickets * PLACES_A_TICKET - 1).bit_length()
        self._seed, self._hour = board.seed, hour
        posts, keys = np.append(posts, NOTHING), np.append(board.posts.key[posts], 0)
        weights = np.append(weights, OTHER_TOPICS * max(size, LEAST_TICKETS))
        shares = weights * (tickets / weights.sum())
        counts = (shares + uniforms(board.seed, "tickets", hour, keys)).astype(np.int64)
        owner, ordinal = spans(np.zeros_like(counts), counts)
        places = self._places("ticket", keys[owner], ordinal)
        held = np.zeros(2 ** (64 - self._shift), np.int64)
        nearest = np.zeros_like(held)
        held[places], nearest[places] = posts[owner], places
        held[0] = held[places.max()]
        self._ring: Ids = held[np.maximum.accumulate(nearest)]

    def draw(self, agents: Ids, visits: Ids, count: int) -> Ids:
        """`count` posts for each agent, some of them `NOTHING`. `visits` tells theirs apart."""
        return self._ring[
            self._places("draw", (agents + (visits << 32))[:, None], np.arange(count))
        ]

    def _places(self, purpose: str, *parts: Ids) -> Ids:
        return (bits(self._seed, purpose, self._hour, *parts) >> self._shift).view(np.int64)
