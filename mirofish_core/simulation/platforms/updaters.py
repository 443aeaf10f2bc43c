"""Whose memory and opinion change. docs/validation.md gives the equations."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from mirofish_core.rules.acts import Acts
from mirofish_core.rules.loop import NOTHING, Updater, Views
from mirofish_core.simulation.platforms.alerts import send_alerts
from mirofish_core.simulation.platforms.effects import count_views, enact
from mirofish_core.simulation.platforms.memories import note_feeds
from mirofish_core.simulation.platforms.registry import PLATFORM_RULES
from mirofish_core.simulation.state.board import Alerts, Board, Feeds, Glances, Phase
from mirofish_core.simulation.state.columns import firsts
from mirofish_core.simulation.state.lines import IDEAS
from mirofish_core.world.schema import FIRST_CROWD_ID, SIDE_THRESHOLD

NEWS_WEIGHT, CAST_WEIGHT, CROWD_WEIGHT = 1.0, 0.5, 0.15
HEARD_BEFORE = 0.07  # What is left of an idea's force after the first hearing.
HARDENING = 0.8  # The exposure that halves the force of all that follows.


@PLATFORM_RULES.register("anchored")
class Anchored(Updater[Board]):
    """Messages push opinion, which never strays far from where it started."""

    strength: float = Field(0.28, ge=0, le=10, description="The push of an ideal message")
    latitude: float = Field(0.26, gt=0, le=4, description="How far a wholly open mind can move")
    confidence: float = Field(1.7, gt=0, le=10, description="Views further off are dismissed")
    bias: float = Field(0.35, ge=0, le=1, description="How much more congenial views count")

    def update(self, board: Board, views: Views, acts: Acts, refused: Acts) -> None:
        feeds = Feeds.of(board, views)
        if board.phase is Phase.ALERTS:
            board.due = Alerts()
        if board.phase is Phase.BROWSING:
            note_feeds(board, feeds)
        count_views(board, feeds.glances)
        self._persuade(board, feeds.glances)
        send_alerts(board, enact(board, acts))
        board.journal.refused += len(refused)

    def force(self, stance: Any, appeal: Any, opinion: Any) -> Any:
        """How hard a message pushes, for numbers or arrays. One that offends pushes away."""
        leaning = np.sign(stance) * opinion
        gap = np.maximum(np.abs(stance) - leaning, 0)
        heeded = np.maximum(1 - (gap / self.confidence) ** 2, 0)
        heeded *= 1 + self.bias * np.tanh(leaning / SIDE_THRESHOLD)
        return stance * appeal * np.where(appeal > 0, heeded, 1)

    def opinion(self, start: Any, openness: Any, pressure: Any) -> Any:
        """Where the sum of all pushes so far leaves someone, for numbers or arrays."""
        shift = self.latitude * np.tanh(pressure * (self.strength / self.latitude))
        return np.clip(start + openness * shift, -1, 1)

    def pushes(self, board: Board, seen: Glances) -> NDArray[Any]:
        """The force of each glance, given its source and what the reader has heard before."""
        appeal = board.lines.persuasiveness[seen.line, board.people.segment[seen.agent]]
        force = self.force(board.lines.stance[seen.line], appeal, board.opinion[seen.agent])
        force *= _weights(board, seen) * _novelty(board, seen)
        pushes: NDArray[Any] = force / (1 + board.exposure[seen.agent] / HARDENING)
        return pushes

    def _persuade(self, board: Board, seen: Glances) -> None:
        agent, pushes = seen.agent, self.pushes(board, seen)
        pressure, before = board.pressure[agent], board.opinion[agent]
        np.add.at(board.pressure, agent, pushes)
        np.add.at(board.exposure, agent, np.abs(pushes))
        felt = board.pressure[agent]
        after = self.opinion(board.people.start[agent], board.people.openness[agent], felt)
        felt -= pressure
        board.opinion[agent] = after
        # An agent's change is shared among the posts it saw, in proportion to their pushes.
        slope = np.divide(after - before, felt, out=np.zeros_like(felt), where=np.abs(felt) > 1e-12)
        _credit(board, seen, pushes * slope)


@PLATFORM_RULES.register("conformist")
class Conformist(Anchored):
    """People lean towards whatever they see most, however weak or worn the argument."""

    def pushes(self, board: Board, seen: Glances) -> NDArray[Any]:
        gap = board.lines.stance[seen.line] - board.opinion[seen.agent]
        pushes: NDArray[Any] = CROWD_WEIGHT * gap
        return pushes


def _weights(board: Board, seen: Glances) -> NDArray[Any]:
    author = board.posts.author[seen.source]
    named = np.where(board.posts.news[seen.source], NEWS_WEIGHT, CAST_WEIGHT)
    named *= board.people.credibility.take(author, mode="clip")
    return np.where(author < FIRST_CROWD_ID, named, CROWD_WEIGHT)


def _novelty(board: Board, seen: Glances) -> NDArray[Any]:
    """Also notes that the ideas have now been heard."""
    flag = seen.agent * IDEAS + board.lines.idea[seen.line]
    byte, bit = flag >> 3, (1 << (flag & 7)).astype(np.uint8)
    new = (board.heard[byte] & bit == 0).nonzero()[0]
    new = new[firsts(flag[new])]
    np.add.at(board.heard, byte[new], bit[new])
    novelty = np.full(len(flag), HEARD_BEFORE)
    novelty[new] = 1
    return novelty


def _credit(board: Board, seen: Glances, changes: NDArray[Any]) -> None:
    argument = board.lines.argument[seen.line]
    np.add.at(board.posts.moved, seen.source, changes)
    cells = argument * board.moved.shape[1] + board.people.segment[seen.agent]
    np.add.at(board.moved.ravel(), cells, changes)
    place, size = 2 * seen.agent + (changes > 0), np.abs(changes).astype(np.float32)
    np.maximum.at(board.strongest, place, size)
    main = ((size == board.strongest[place]) & (size > 0)).nonzero()[0]
    board.cause[place[main]] = seen.source[main]
    main = main[argument[main] != NOTHING]
    board.convinced_by[seen.agent[main]] = argument[main]
