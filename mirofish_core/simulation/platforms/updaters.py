"""Whose memory and opinion change. docs/validation.md gives the equations."""

from dataclasses import fields
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from mirofish_core.rules.acts import Acts
from mirofish_core.rules.loop import NOTHING, Ids, Updater, Views
from mirofish_core.simulation.persuasion import LATITUDE, moved_view, push
from mirofish_core.simulation.platforms.alerts import send_alerts
from mirofish_core.simulation.platforms.effects import count_views, enact
from mirofish_core.simulation.platforms.memories import note_feeds
from mirofish_core.simulation.platforms.registry import PLATFORM_RULES
from mirofish_core.simulation.state.alerts import Alerts
from mirofish_core.simulation.state.board import Board, Feeds, Glances, Phase
from mirofish_core.simulation.state.columns import firsts
from mirofish_core.simulation.state.lines import IDEAS
from mirofish_core.world.schema import FIRST_CROWD_ID, SIDE_THRESHOLD

# Of one attentive reading's effect, the share that a reader of the news takes in, and the share
# of that which lasts. The platforms count only what lasts.
NEWS_ATTENTION, LASTING = 0.6, 0.5
# The attention given to a post of the cast's or of a stranger's, beside that given to news.
CAST_WEIGHT, CROWD_WEIGHT = 0.5, 0.15
HEARD_BEFORE = 0.03  # What is left of an idea's force after the first hearing.


@PLATFORM_RULES.register("anchored")
class Anchored(Updater[Board]):
    """A message moves its readers by its judged shift, less and less the further they have come."""

    strength: float = Field(
        NEWS_ATTENTION * LASTING, ge=0, le=10, description="The share of a shift that news leaves"
    )
    latitude: float = Field(LATITUDE, gt=0, le=4, description="How soon further pushes tell less")
    confidence: float | None = Field(
        None, gt=0, le=10, description="Views further off are dismissed"
    )
    bias: float = Field(0, ge=0, le=1, description="How much more congenial views count")

    def update(self, board: Board, views: Views, acts: Acts, refused: Acts) -> None:
        feeds = Feeds.of(board, views)
        if board.phase is Phase.ALERTS or feeds.alerts:
            board.due = Alerts()
        if board.phase is Phase.BROWSING:
            note_feeds(board, feeds)
        count_views(board, feeds.glances)
        self._reverse(board, feeds.glances)
        cells = board.cells(feeds.glances.agent, feeds.glances.line)
        self._move(board, feeds.glances, cells, self.pushes(board, feeds.glances))
        send_alerts(board, enact(board, acts))
        board.journal.refused += len(refused)

    def pushes(self, board: Board, seen: Glances) -> NDArray[Any]:
        """The force of each glance, given its source and what the reader has heard before."""
        points = board.lines.shift[seen.line, board.people.segment[seen.agent]]
        points *= _weights(board, seen, points) * _novelty(board, seen)
        if self.bias or self.confidence:
            points *= self._heeded(board, seen, points)
        pushes: NDArray[Any] = push(points * self.strength, self.latitude)
        return pushes

    def _heeded(self, board: Board, seen: Glances, points: NDArray[Any]) -> NDArray[Any]:
        """A message that backfires always lands."""
        stance = board.lines.stance[seen.line]
        leaning = np.sign(stance) * board.opinion[board.cells(seen.agent, seen.line)]
        gap = np.maximum(np.abs(stance) - leaning, 0) / (self.confidence or np.inf)
        heeded = np.maximum(1 - gap**2, 0) * (1 + self.bias * np.tanh(leaning / SIDE_THRESHOLD))
        return np.where(stance * points > 0, heeded, 1)

    def _reverse(self, board: Board, seen: Glances) -> None:
        """Turn those who now learn that something they read earlier was false."""
        for reversal in board.reversals:
            rows = (seen.line == reversal.cause).nonzero()[0]
            rows = rows[firsts(seen.agent[rows])]
            misled = _has_heard(board, seen.agent[rows], reversal.earlier)
            rows = rows[misled & ~_has_heard(board, seen.agent[rows], reversal.cause)]
            if len(rows) and board.lines.option[reversal.earlier] not in board.lines.withdrawn:
                turned = Glances(*(getattr(seen, field.name)[rows] for field in fields(seen)))
                points = reversal.points[board.people.segment[turned.agent]] * self.strength
                cells = board.cells(turned.agent, np.full(len(rows), reversal.earlier))
                self._move(board, turned, cells, push(points, self.latitude))

    def _move(self, board: Board, seen: Glances, cells: Ids, pushes: NDArray[Any]) -> None:
        pushes = pushes.astype(np.float64)
        pressure, before = board.pressure[cells], board.opinion[cells]
        np.add.at(board.pressure, cells, pushes)
        felt, openness = board.pressure[cells], board.people.openness[seen.agent]
        after = moved_view(board.start[cells], openness, felt, self.latitude)
        felt -= pressure
        board.opinion[cells] = after
        # A change of view is shared among the posts seen, in proportion to their pushes.
        slope = np.divide(after - before, felt, out=np.zeros_like(felt), where=np.abs(felt) > 1e-12)
        _credit(board, seen, cells, pushes * slope)


@PLATFORM_RULES.register("conformist")
class Conformist(Anchored):
    """People lean towards whatever they see most, however weak or worn the argument."""

    def pushes(self, board: Board, seen: Glances) -> NDArray[Any]:
        lines = board.lines
        gap = lines.stance[seen.line] - board.opinion[board.cells(seen.agent, seen.line)]
        standing = ~np.isin(lines.option[seen.line], list(lines.withdrawn))
        pushes: NDArray[Any] = CROWD_WEIGHT * gap * standing * (self.strength / self.latitude)
        return pushes


def _weights(board: Board, seen: Glances, points: NDArray[Any]) -> NDArray[Any]:
    author = board.posts.author[seen.source]
    named = np.where(board.posts.news[seen.source], 1, CAST_WEIGHT)
    if board.trust.min() < 1:
        # Lost trust weakens what a speaker says for their side, and not what backfires on it.
        convinces = points * board.lines.stance[seen.line] > 0
        named *= np.where(convinces, board.trust.take(author, mode="clip"), 1)
    return np.where(author < FIRST_CROWD_ID, named, CROWD_WEIGHT)


def _has_heard(board: Board, agents: Ids, line: int) -> NDArray[np.bool_]:
    flag = agents * IDEAS + board.lines.idea[line]
    heard: NDArray[np.bool_] = board.heard[flag >> 3] >> (flag & 7) & 1 == 1
    return heard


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


def _credit(board: Board, seen: Glances, cells: Ids, changes: NDArray[Any]) -> None:
    moved = board.lines.moved
    np.add.at(board.posts.moved, seen.source, changes)
    np.add.at(moved.ravel(), seen.line * moved.shape[1] + board.people.segment[seen.agent], changes)
    place, size = 2 * cells + (changes > 0), np.abs(changes).astype(np.float32)
    np.maximum.at(board.strongest, place, size)
    main = ((size == board.strongest[place]) & (size > 0)).nonzero()[0]
    board.cause[place[main]] = seen.source[main]
    # What a voiced agent has just said may be about to join the bank, so only news is left out.
    main = main[size[main] > board.impression[seen.agent[main]]]
    line = seen.line[main]
    main = main[(board.lines.argument[line] != NOTHING) | ~board.posts.news[seen.source[main]]]
    board.convinced_by[seen.agent[main]] = seen.line[main]
    board.impression[seen.agent[main]] = size[main]
