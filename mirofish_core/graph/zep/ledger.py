"""What has been sent to Zep, kept in `graph.db` so that nothing is sent twice."""

import json
import secrets
import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass

from mirofish_core.documents.schema import Span
from mirofish_core.graph.tables import LISTED
from mirofish_core.workspace.files import digest

# An episode waits (no batch), is on its way (a batch), or has arrived (a uuid as well).
SCHEMA = """
CREATE TABLE IF NOT EXISTS zep_graphs (
    scope TEXT PRIMARY KEY, ontology TEXT, nonce TEXT, uuid TEXT, batches INTEGER DEFAULT 0
);
CREATE TABLE IF NOT EXISTS zep_episodes (
    place INTEGER PRIMARY KEY, scope TEXT, key TEXT, document TEXT, start INTEGER, text TEXT,
    batch TEXT, uuid TEXT, UNIQUE (scope, key)
);
"""


@dataclass(frozen=True)
class Remote:
    """A graph on Zep. `nonce` seeds the idempotency keys of the requests that build it."""

    ontology: str
    nonce: str
    uuid: str | None
    batches: int


@dataclass(frozen=True)
class Ledger:
    """The record of one graph on Zep. Every change is committed before the next request."""

    db: sqlite3.Connection
    scope: str

    def remote(self) -> Remote | None:
        rows = self._rows("SELECT ontology, nonce, uuid, batches FROM zep_graphs WHERE {here}")
        return Remote(*rows[0]) if rows else None

    def start_afresh(self, ontology: str) -> Remote:
        """Forget the graph. Its episodes wait to be sent to the next one."""
        remote = Remote(ontology, secrets.token_hex(16), None, 0)
        self._change(
            "UPDATE zep_episodes SET batch = NULL, uuid = NULL WHERE {here}",
            "REPLACE INTO zep_graphs VALUES (:scope, :ontology, :nonce, NULL, 0)",
            ontology=ontology,
            nonce=remote.nonce,
        )
        return remote

    def created(self, uuid: str) -> None:
        self._change("UPDATE zep_graphs SET uuid = :uuid WHERE {here}", uuid=uuid)

    def enqueue(self, pieces: Sequence[Span]) -> None:
        sql = "INSERT OR IGNORE INTO zep_episodes VALUES (NULL, ?, ?, ?, ?, ?, NULL, NULL)"
        with self.db:
            self.db.executemany(
                sql, [(self.scope, key_of(p), p.document, p.start, p.text) for p in pieces]
            )

    def waiting(self) -> bool:
        return bool(self._rows("SELECT 1 FROM zep_episodes WHERE {here} AND batch IS NULL LIMIT 1"))

    def open_batch(self) -> str | None:
        rows = self._rows("SELECT batch FROM zep_episodes WHERE {here} AND {moving} LIMIT 1")
        return rows[0]["batch"] if rows else None

    def fill_batch(self, batch: str, most: int) -> None:
        self._change(
            "UPDATE zep_episodes SET batch = :batch WHERE place IN (SELECT place FROM zep_episodes "
            "WHERE {here} AND batch IS NULL ORDER BY place LIMIT :most)",
            "UPDATE zep_graphs SET batches = batches + 1 WHERE {here}",
            batch=batch,
            most=most,
        )

    def abandon_batch(self) -> None:
        self._change("UPDATE zep_episodes SET batch = NULL WHERE {here} AND {moving}")

    def in_batch(self) -> list[Span]:
        """The pieces of the open batch, in the order in which they are sent."""
        rows = self._rows("SELECT * FROM zep_episodes WHERE {here} AND {moving} ORDER BY place")
        return list(map(_piece, rows))

    def close_batch(self, arrived: dict[Span, str]) -> None:
        """Note the episode that each piece became. The batch's other pieces are forgotten."""
        sql = "UPDATE zep_episodes SET uuid = ? WHERE scope = ? AND key = ?"
        self.db.executemany(sql, [(uuid, self.scope, key_of(p)) for p, uuid in arrived.items()])
        self._change("DELETE FROM zep_episodes WHERE {here} AND {moving}")

    def episodes(self) -> dict[str, Span]:
        """The pieces that have arrived, by uuid."""
        rows = self._rows(
            "SELECT * FROM zep_episodes WHERE {here} AND uuid NOT NULL ORDER BY place"
        )
        return {row["uuid"]: _piece(row) for row in rows}

    def pieces(self) -> list[Span]:
        return list(map(_piece, self._rows("SELECT * FROM zep_episodes WHERE {here}")))

    def withdraw(self, pieces: Sequence[Span]) -> None:
        """Drop those of the pieces that are still waiting."""
        sql = "DELETE FROM zep_episodes WHERE {here} AND batch IS NULL AND key IN " + LISTED
        self._change(sql, listed=json.dumps(list(map(key_of, pieces))))

    def deleted(self, uuid: str) -> None:
        self._change("DELETE FROM zep_episodes WHERE {here} AND uuid = :uuid", uuid=uuid)

    def _rows(self, sql: str, **values: object) -> list[sqlite3.Row]:
        sql = sql.format(here="scope = :scope", moving="batch NOT NULL AND uuid IS NULL")
        return self.db.execute(sql, {"scope": self.scope, **values}).fetchall()

    def _change(self, *statements: str, **values: object) -> None:
        with self.db:
            for sql in statements:
                self._rows(sql, **values)


def key_of(piece: Span) -> str:
    return digest(piece.document, piece.start, piece.text)


def _piece(row: sqlite3.Row) -> Span:
    start, text = row["start"], row["text"]
    return Span(document=row["document"], start=start, end=start + len(text), text=text)
