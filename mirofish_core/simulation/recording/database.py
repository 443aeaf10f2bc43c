"""Writing a platform's database: the index of its log, one transaction a round."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mirofish_core.rules.acts import Acts
from mirofish_core.rules.loop import NOTHING, Ids
from mirofish_core.simulation.recording.tables import (
    BLOCK_BITS,
    COUNT_ROW,
    COUNTS,
    LEADERS,
    OPINION_ROW,
    SCHEMA,
)
from mirofish_core.simulation.schema import RoundEnd
from mirofish_core.simulation.state import kinds
from mirofish_core.simulation.state.board import Board
from mirofish_core.simulation.state.columns import distinct
from mirofish_core.workspace.database import connect

ROWS_A_STATEMENT = 500


class Database:
    def __init__(self, path: Path, board: Board) -> None:
        self._connection = connect(path)
        self._connection.executescript(f"BEGIN; {SCHEMA} COMMIT;")
        (self._stored,) = self._connection.execute("SELECT count(*) FROM rounds").fetchone()
        self._board = board
        # The board as of the last round, to tell what has changed.
        self._lines = self._happenings = self._added = 0
        self._opinion = board.opinion.copy()
        self._attention = np.zeros(0, np.int32)

    def write(self, figures: RoundEnd, acts: Acts, made: Ids) -> None:
        """Store the round that the board has just played, unless an earlier attempt did."""
        board, number = self._board, figures.round
        opinions, counts = self._changed_opinions(), self._changed_counts()
        lines, self._lines = slice(self._lines, board.lines.size), board.lines.size
        happenings, self._happenings = board.happenings[self._happenings :], len(board.happenings)
        added, self._added = board.bank.added[self._added :], len(board.bank.added)
        if number < self._stored:
            return
        with self._connection:
            self._write_lines(lines)
            self._insert(
                "happenings", 3, ((number, h.minute, h.model_dump_json()) for h in happenings)
            )
            self._insert(
                "added_arguments", 3, ((number, a.minute, a.model_dump_json()) for a in added)
            )
            self._write_posts()
            self._write_acts(number, acts, made)
            self._write_blocks("opinions", number, opinions)
            self._write_blocks("counts", number, counts)
            memories = board.journal.memories
            self._insert(
                "memories",
                6,
                ((a, number, m.minute, m.kind, m.post_id, m.text) for a, m in memories),
            )
            moved = board.lines.moved_by_argument(board.words.known)
            summary = moved.tobytes(), self._leaders().tobytes(), self._echoes().tobytes()
            row = number, figures.minute, board.posts.size - 1, figures.model_dump_json(), *summary
            self._insert("rounds", len(row), [row])

    def close(self) -> None:
        self._connection.close()

    def _write_lines(self, new: slice) -> None:
        lines = self._board.lines
        stances = lines.stance[new].astype(float).round(4).tolist()
        columns = (
            range(new.start, new.stop),
            lines.texts[new],
            stances,
            lines.argument[new].tolist(),
            map(lines.option_of, range(new.start, new.stop)),
        )
        self._insert("lines", len(columns), zip(*columns, strict=True))

    def _write_posts(self) -> None:
        posts = self._board.posts
        ids = np.arange(self._board.journal.first_post, posts.size)
        columns = (
            posts.key,
            posts.kind,
            posts.author,
            posts.minute,
            posts.line,
            posts.parent,
            posts.root,
        )
        self._insert_numbers("posts", [ids, *(column[ids] for column in columns)])

    def _write_acts(self, number: int, acts: Acts, made: Ids) -> None:
        place = acts.agent.argsort(kind="stable")  # In key order, rows are only appended.
        rest = (column[place] for column in (acts.minute, acts.kind, made, acts.target, acts.line))
        self._insert_numbers("acts", [np.full(len(place), number), acts.agent[place], place, *rest])

    def _write_blocks(self, table: str, number: int, rows: NDArray[Any]) -> None:
        blocks, starts = np.unique(rows["id"] >> BLOCK_BITS, return_index=True)
        parts = zip(blocks.tolist(), np.split(rows, starts)[1:], strict=True)
        self._insert(table, 3, ((block, number, part.tobytes()) for block, part in parts))

    def _changed_opinions(self) -> NDArray[Any]:
        board = self._board
        ids = np.flatnonzero(board.opinion != self._opinion)
        rows = np.empty(len(ids), OPINION_ROW)
        rows["id"], rows["opinion"] = ids, board.opinion[ids]
        rows["cause"] = board.cause[2 * ids + (board.opinion[ids] > self._opinion[ids])]
        self._opinion[ids] = board.opinion[ids]
        return rows

    def _changed_counts(self) -> NDArray[Any]:
        posts = self._board.posts
        before = np.pad(self._attention, (0, posts.size - len(self._attention)))
        self._attention = np.sum([getattr(posts, name)[: posts.size] for name in COUNTS], axis=0)
        return self._counts(np.flatnonzero(self._attention != before))

    def _counts(self, ids: Ids) -> NDArray[Any]:
        rows = np.empty(len(ids), COUNT_ROW)
        rows["id"] = ids
        for name in (*COUNTS, "moved"):
            rows[name] = getattr(self._board.posts, name)[ids]
        return rows

    def _leaders(self) -> NDArray[Any]:
        """The top posts by engagement and by opinion moved, among all posts and among roots."""
        posts, ids = self._board.posts, np.flatnonzero(self._attention)
        leaders = []
        for pool in (ids, ids[posts.kind[ids] == kinds.POST]):
            for score in (posts.engagement(pool), np.abs(posts.moved[pool])):
                cut = max(len(pool) - LEADERS, 0)
                leaders.append(pool[np.argpartition(score, cut)[cut:]] if cut else pool)
        return self._counts(distinct(np.concatenate(leaders)))

    def _echoes(self) -> Ids:
        """For each argument, how often the crowd has made it and the first post that did."""
        board = self._board
        return np.stack([board.echoes, board.first_echo], axis=1)[:NOTHING]

    def _insert(self, table: str, width: int, rows: Iterable[Sequence[object]]) -> None:
        self._connection.executemany(f"INSERT INTO {table} VALUES {_row(width)}", rows)

    def _insert_numbers(self, table: str, columns: list[NDArray[Any]]) -> None:
        """Many rows to a statement, which takes half the time of one each."""
        rows = np.stack(columns, axis=1)
        whole = len(rows) - len(rows) % ROWS_A_STATEMENT
        batches = rows[:whole].reshape(-1, ROWS_A_STATEMENT * len(columns))
        values = ",".join([_row(len(columns))] * ROWS_A_STATEMENT)
        self._connection.executemany(
            f"INSERT INTO {table} VALUES {values}", map(np.ndarray.tolist, batches)
        )
        self._insert(table, len(columns), rows[whole:].tolist())


def _row(width: int) -> str:
    return f"({','.join('?' * width)})"
