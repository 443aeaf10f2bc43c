"""The figures of a round."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from mirofish_core.rules.loop import Ids
from mirofish_core.simulation.schema import RoundEnd, Shares
from mirofish_core.simulation.state import kinds
from mirofish_core.simulation.state.board import Board
from mirofish_core.simulation.state.people import sides
from mirofish_core.world.schema import SIDES

DECIMALS = 7


def round_figures(board: Board) -> RoundEnd:
    journal, segments = board.journal, board.world.crowd.segments
    counts = np.zeros(len(kinds.ACTIONS), np.int64)
    for acts in journal.acts:
        counts += np.bincount(acts.kind, minlength=len(counts))
    table, opinions = _tally(board), board.opinion[board.public]
    return RoundEnd(
        round=board.step.round,
        minute=board.step.end,
        actions={a.value: n for a, n in zip(kinds.ACTIONS, counts.tolist(), strict=True) if n},
        opinion=_shares(table.sum(axis=0)),
        segments={
            s.name: _shares(row) for s, row in zip(segments, table, strict=False) if row.any()
        },
        voice=_shares(board.voice),
        reach=round(int(board.reached[board.public].sum()) / max(len(opinions), 1), DECIMALS),
        polarisation=round(float(opinions.std()), DECIMALS) if len(opinions) else 0,
        views=journal.views,
        refused=journal.refused,
    )


def opinion_shares(board: Board) -> Shares:
    return _shares(_tally(board).sum(axis=0))


def _tally(board: Board) -> Ids:
    """People by segment and side."""
    cells = board.people.segment[board.public] * len(SIDES) + sides(board.opinion[board.public])
    rows = len(board.world.crowd.segments) + 1
    return np.bincount(cells, minlength=rows * len(SIDES)).reshape(rows, len(SIDES))


def _shares(counts: NDArray[Any]) -> Shares:
    support, neutral, oppose = counts.tolist()
    total = max(support + neutral + oppose, 1)
    return Shares(support=support / total, neutral=neutral / total, oppose=oppose / total)
