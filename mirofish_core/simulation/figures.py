"""The figures of a round."""

import numpy as np

from mirofish_core.rules.loop import Ids
from mirofish_core.simulation.positions import position_indexes
from mirofish_core.simulation.schema import RoundEnd, Shares
from mirofish_core.simulation.state import kinds
from mirofish_core.simulation.state.board import Board
from mirofish_core.world.schema import World

DECIMALS = 7


def round_figures(board: Board) -> RoundEnd:
    journal, world = board.journal, board.world
    counts = np.zeros(len(kinds.ACTIONS), np.int64)
    for acts in journal.acts:
        counts += np.bincount(acts.kind, minlength=len(counts))
    table, views = _tally(board), board.views[:, board.public]
    people = views.shape[1]
    standing = [row for n, row in enumerate(views) if people and n not in board.lines.withdrawn]
    squares = [np.einsum("i,i", row, row) / people - (row.sum() / people) ** 2 for row in standing]
    spreads = [max(square, 0) ** 0.5 for square in squares]
    rows = zip(world.crowd.segments, table.tolist(), strict=False)
    return RoundEnd(
        round=board.step.round,
        minute=board.step.end,
        actions={a.value: n for a, n in zip(kinds.ACTIONS, counts.tolist(), strict=True) if n},
        opinion=_shares(world, table.sum(axis=0).tolist()),
        segments={segment.name: _shares(world, row) for segment, row in rows if any(row)},
        voice=_shares(world, board.voice.tolist()),
        reach=round(np.count_nonzero(board.reached[board.public]) / max(people, 1), DECIMALS),
        polarisation=round(float(sum(spreads)) / max(len(spreads), 1), DECIMALS),
        views=journal.views,
        refused=journal.refused,
    )


def opinion_shares(board: Board) -> Shares:
    return _shares(board.world, _tally(board).sum(axis=0).tolist())


def _tally(board: Board) -> Ids:
    """People by segment and position."""
    rows, columns = len(board.world.crowd.segments) + 1, len(board.voice)
    held = position_indexes(board.views[:, board.public])
    cells = board.people.segment[board.public] * columns + held
    return np.bincount(cells, minlength=rows * columns).reshape(rows, columns)


def _shares(world: World, counts: list[int]) -> Shares:
    total = max(sum(counts), 1)
    if not world.is_choice:
        return Shares(
            support=counts[0] / total, neutral=counts[1] / total, oppose=counts[2] / total
        )
    choices = {option: n / total for option, n in zip(world.options, counts, strict=False)}
    return Shares(support=sum(counts[:-1]) / total, neutral=counts[-1] / total, choices=choices)
