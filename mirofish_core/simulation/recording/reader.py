"""Reading one platform's database as it stood at the end of some round."""

import json
import sqlite3
from collections.abc import Sequence
from functools import cached_property
from itertools import chain, pairwise
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from mirofish_core.rules.loop import Ids
from mirofish_core.simulation.recording.tables import BLOCK_BITS, COUNT_ROW, OPINION_ROW
from mirofish_core.simulation.state import kinds
from mirofish_core.simulation.state.columns import found

NEVER = 2**62
POST_COLUMNS = "posts.id, key, action, author, minute, parent, root, text, stance, argument"
ROUNDS = "(SELECT round FROM rounds WHERE round <= :last_round)"


class Snapshot:
    """Hides all after the minute `until`. Figures are those of the last round ended by then."""

    def __init__(
        self, connection: sqlite3.Connection, last_round: int, until: int | None, is_choice: bool
    ) -> None:
        self._connection, self.until = connection, until
        # The first engine knew no choices, and its lines have no such column.
        self._option = "option" if is_choice else "''"
        self._limits = {"last_round": last_round, "until": NEVER if until is None else int(until)}
        visible = "FROM rounds WHERE round <= :last_round"
        self._limits["ended"] = self.value(f"SELECT max(round) {visible} AND minute <= :until", -1)
        begun = f"SELECT max(last_post) {visible} AND round <= :ended + 1"
        self.last_post = self._limits["last_post"] = self.value(begun, 0)

    def rows(self, query: str, **values: object) -> list[Any]:
        return self._connection.execute(query, self._limits | values).fetchall()

    def value(self, query: str, otherwise: Any) -> Any:
        rows = self.rows(query)
        return otherwise if not rows or rows[0][0] is None else rows[0][0]

    def summary(self, column: str, kind: DTypeLike) -> NDArray[Any]:
        """One of the arrays kept with the last round."""
        return np.frombuffer(
            self.value(f"SELECT {column} FROM rounds WHERE round = :ended", b""), kind
        )

    def posts(self, condition: str = "1", rest: str = "", **values: object) -> list[Any]:
        visible = "posts.id <= :last_post AND minute <= :until"
        table = f"SELECT {POST_COLUMNS}, {self._option} FROM posts JOIN lines ON lines.id = line"
        return self.rows(f"{table} WHERE {visible} AND {condition} {rest}", **values)

    def lines(self) -> list[Any]:
        return self.rows(f"SELECT stance, argument, {self._option} FROM lines ORDER BY id")

    def documents(self, table: str) -> list[str]:
        """The JSON in the visible rows of `happenings` or `added_arguments`, oldest first."""
        visible = "round <= :last_round AND minute <= :until"
        return [
            row for (row,) in self.rows(f"SELECT json FROM {table} WHERE {visible} ORDER BY rowid")
        ]

    def posts_among(self, ids: Sequence[int], condition: str = "1") -> list[Any]:
        listed = "posts.id IN (SELECT value FROM json_each(:ids))"
        return self.posts(f"{listed} AND {condition}", ids=json.dumps(ids))

    def post_numbers(self) -> Ids:
        """Every visible row of the table of posts, without its text."""
        cursor = self._connection.execute(
            "SELECT * FROM posts WHERE id <= :last_post", self._limits
        )
        return np.fromiter(chain.from_iterable(cursor), np.int64).reshape(
            -1, len(cursor.description)
        )

    def newest(self, condition: str, limit: int) -> list[Any]:
        """Ids rise from round to round, but not with the minutes inside one."""
        rows: list[Any] = []
        ends = [end for (end,) in self.rows("SELECT last_post FROM rounds ORDER BY round DESC")]
        for end, start in pairwise(ends):
            if len(rows) < limit and start < min(end, self.last_post):
                rows += self.posts(
                    f"posts.id > :start AND posts.id <= :end AND {condition}",
                    "ORDER BY minute DESC, posts.id DESC LIMIT :limit",
                    start=start,
                    end=end,
                    limit=limit - len(rows),
                )
        return rows

    def acts(self, agent: int) -> list[Any]:
        return self.rows(
            "SELECT round, minute, action, post, target, text FROM acts "
            f"LEFT JOIN lines ON lines.id = line WHERE round IN {ROUNDS} "
            "AND agent = :agent AND minute <= :until ORDER BY round, place",
            agent=agent,
        )

    def posts_by(self, agent: int) -> list[int]:
        return [post for _, _, kind, post, _, _ in self.acts(agent) if kinds.PUBLISHES[kind]]

    def counts(self, posts: Ids) -> NDArray[Any]:
        """A `COUNT_ROW` for each post."""
        known = found(self.leaders["id"], posts)
        counts = np.zeros(len(posts), COUNT_ROW)
        counts[known] = self.leaders[self.leaders["id"].searchsorted(posts[known])]
        counts[~known] = self._counts_from_blocks(posts[~known])
        return counts

    @cached_property
    def leaders(self) -> NDArray[Any]:
        return self.summary("leaders", COUNT_ROW)

    def _counts_from_blocks(self, posts: Ids) -> NDArray[Any]:
        counts = np.zeros(len(posts), COUNT_ROW)
        blocks = posts >> BLOCK_BITS
        order = blocks.argsort(kind="stable")
        numbers, starts = np.unique(blocks[order], return_index=True)
        for block, wanted in zip(numbers.tolist(), np.split(order, starts)[1:], strict=True):
            rows = np.frombuffer(
                b"".join(b for _, _, b in self._changes("counts", block)), COUNT_ROW
            )
            latest = np.full(1 << BLOCK_BITS, -1)
            np.maximum.at(latest, rows["id"] - (block << BLOCK_BITS), np.arange(len(rows)))
            places = latest[posts[wanted] - (block << BLOCK_BITS)]
            counts[wanted[places >= 0]] = rows[places[places >= 0]]
        return counts

    def opinion_changes(self, cell: int) -> list[tuple[int, int, Any]]:
        """Rounds, their last minutes, and the cell's `OPINION_ROW`."""
        changes = []
        for number, minute, blob in self._changes("opinions", cell >> BLOCK_BITS):
            rows = np.frombuffer(blob, OPINION_ROW)
            changes += [(number, minute, row) for row in rows[rows["id"] == cell]]
        return changes

    def apply_opinions(self, opinions: NDArray[np.float64]) -> None:
        """Bring starting opinions, by cell, up to date."""
        query = "SELECT rows FROM opinions WHERE round <= :ended ORDER BY rowid"
        for (blob,) in self._connection.execute(query, self._limits):
            rows = np.frombuffer(blob, OPINION_ROW)
            opinions[rows["id"]] = rows["opinion"]

    def _changes(self, table: str, block: int) -> list[Any]:
        return self.rows(
            f"SELECT round, minute, rows FROM {table} JOIN rounds USING (round) "
            "WHERE block = :block AND round <= :ended ORDER BY round",
            block=block,
        )
