"""Who can see whom."""

import numpy as np
from pydantic import Field

from mirofish_core.rules.loop import Ids, Visibility
from mirofish_core.simulation.chance import bell, uniforms
from mirofish_core.simulation.platforms.registry import PLATFORM_RULES
from mirofish_core.simulation.state.board import Board, Phase
from mirofish_core.simulation.state.columns import spans
from mirofish_core.simulation.state.sight import Network, Sight
from mirofish_core.simulation.state.starting_views import leaning_of

TAIL = 1.4  # The exponent of the Pareto distribution of followers.
MOST_FOLLOWERS = 20_000
FOLLOWING_BY_INFLUENCE = 0.045  # The share of the crowd that each unit of influence wins.
NEIGHBOURHOOD = 0.04  # How far alike followers lie, as a share of the ordered crowd.
MEMBERS_AT_ONCE = 50_000


@PLATFORM_RULES.register("forum")
class Forum(Visibility[Board]):
    """Anyone may come across any post. The crowd starts out following nobody."""

    def sight(self, board: Board) -> Sight:
        network = self.network(board) if board.phase is Phase.OPENING else board.sight.network
        return Sight(network, board.follows, board.mutes, self.groups(board))

    def network(self, board: Board) -> Network:
        return Network(np.zeros(board.size + 1, np.int64), np.empty(0, np.int32))

    def groups(self, board: Board) -> Ids | None:
        return None


@PLATFORM_RULES.register("follow_network")
class FollowNetwork(Forum):
    """A few have many followers, and people tend to follow those like themselves.

    It joins those who follow the story, so cascades have one shape whatever its reach.
    """

    followers: float = Field(8, ge=0, le=50, description="Of an average member, within the crowd")
    homophily: float = Field(0.6, ge=0, le=1, description="The share of follows among the alike")

    def network(self, board: Board) -> Network:
        crowd, counts = board.people.audience, np.zeros(board.size, np.int64)
        lists = [np.empty(0, np.int32)]
        for member in sorted(member.id for member in board.world.cast):
            lists.append(self._fans(board, member, crowd).astype(np.int32))
            counts[member] = len(lists[-1])
        rarity = 1 - uniforms(board.seed, "followers", crowd)
        drawn = self.followers * (TAIL - 1) * (rarity ** (-1 / TAIL) - 1)
        counts[crowd] = drawn.round().clip(max=min(MOST_FOLLOWERS, len(crowd) // 10))
        # Ordered by rank rather than opinion, so that other starting shares keep the network.
        line_up = (board.people.segment[crowd] + leaning_of(board.run_seed, crowd)).argsort()
        place = np.zeros(board.size, np.int64)
        place[crowd] = line_up.argsort()
        for start in range(0, len(crowd), MEMBERS_AT_ONCE):
            authors = crowd[start : start + MEMBERS_AT_ONCE]
            places = self._followers(board, authors, counts[authors], place)
            lists.append(crowd[line_up[places]].astype(np.int32))
        return Network(np.append(0, counts.cumsum()), np.concatenate(lists))

    def _fans(self, board: Board, member: int, crowd: Ids) -> Ids:
        people = board.people
        share = 1 - np.exp(-FOLLOWING_BY_INFLUENCE * people.influence[member])
        agreement = (people.views[:, member, None] * people.views[:, crowd]).sum(axis=0)
        liking = 1 + self.homophily * agreement.clip(-1, 1)
        fans: Ids = crowd[uniforms(board.seed, "fan", member, crowd) < share * liking]
        return fans

    def _followers(self, board: Board, authors: Ids, counts: Ids, place: Ids) -> Ids:
        """The places, in the line-up, of each author's followers."""
        row, ordinal = spans(np.zeros_like(counts), counts)
        author = authors[row]
        draw = uniforms(board.seed, "follower", author, ordinal).clip(min=1e-12)
        alike = uniforms(board.seed, "alike", author, ordinal) < self.homophily
        size = len(board.people.audience)
        distance = np.where(alike, bell(draw) * NEIGHBOURHOOD, draw) * size
        return (place[author] + distance.astype(np.int64)) % size


@PLATFORM_RULES.register("segments")
class Segments(Forum):
    """Each segment is a closed community, which hears only itself and the cast."""

    def groups(self, board: Board) -> Ids:
        return board.people.segment
