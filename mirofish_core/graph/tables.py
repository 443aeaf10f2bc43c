"""The tables of `graph.db`, and their rows as entities, facts and statements."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from mirofish_core.documents.schema import Span
from mirofish_core.graph.schema import Entity, Fact, Passage, Statement
from mirofish_core.ontology.catalogue import GENERAL_RELATION
from mirofish_core.workspace.errors import EditConflict
from mirofish_core.workspace.files import digest

SOURCES = ""  # The `run` of everything that was read from a document.

# An entity that is removed or merged keeps its row, so that reading more documents does not
# bring it back and the edit can be undone. `edited` lists the fields that the analyst set.
# A passage is a fact or, with no target, a statement; `first_*` are its ends before any merge.
SCHEMA = """
BEGIN;
CREATE TABLE IF NOT EXISTS settings (name TEXT PRIMARY KEY, value);
CREATE TABLE IF NOT EXISTS documents (
    name TEXT PRIMARY KEY, fingerprint TEXT, language TEXT, position INTEGER
);
CREATE TABLE IF NOT EXISTS entities (
    key INTEGER PRIMARY KEY, run TEXT NOT NULL, id TEXT NOT NULL, name TEXT, aliases TEXT,
    type TEXT, kind TEXT, attributes TEXT, summary TEXT, mentions INTEGER, summary_document TEXT,
    centrality INTEGER DEFAULT 0, edited TEXT DEFAULT '[]', removed INTEGER DEFAULT 0,
    merged_into TEXT, UNIQUE (run, id)
);
CREATE TABLE IF NOT EXISTS mentions (
    entity TEXT, document TEXT, count INTEGER, PRIMARY KEY (entity, document)
);
CREATE TABLE IF NOT EXISTS passages (
    key INTEGER PRIMARY KEY, run TEXT NOT NULL, id TEXT NOT NULL, source TEXT, target TEXT,
    first_source TEXT, first_target TEXT, hidden INTEGER DEFAULT 0, relation TEXT,
    valid_at TEXT, invalid_at TEXT, expired_at TEXT, replaced_by TEXT, minute INTEGER,
    quoted INTEGER, document TEXT, start INTEGER, stop INTEGER, text TEXT, sentence TEXT,
    UNIQUE (run, id)
);
CREATE TABLE IF NOT EXISTS removed_facts (id TEXT PRIMARY KEY);
CREATE INDEX IF NOT EXISTS by_merge ON entities (merged_into);
CREATE INDEX IF NOT EXISTS by_replacement ON passages (replaced_by) WHERE replaced_by NOT NULL;
CREATE INDEX IF NOT EXISTS dated ON passages (valid_at, invalid_at, expired_at, hidden)
    WHERE coalesce(valid_at, invalid_at, expired_at, replaced_by) NOT NULL;
CREATE INDEX IF NOT EXISTS by_source ON passages (run, source, target, hidden);
CREATE INDEX IF NOT EXISTS by_target ON passages (run, target, source, hidden);
CREATE VIRTUAL TABLE IF NOT EXISTS passage_words USING fts5(terms);
CREATE VIRTUAL TABLE IF NOT EXISTS entity_words USING fts5(terms);
COMMIT;
"""
LISTED = "(SELECT value FROM json_each(:listed))"
CURRENT = "coalesce(invalid_at, expired_at, replaced_by) IS NULL"
# Whether a fact held on :day, if one is given. A date that is not known rules nothing out.
HOLDS = "coalesce(valid_at <= :day, 1) AND coalesce(coalesce(invalid_at, expired_at) > :day, 1)"
DATED = "coalesce(valid_at, invalid_at, expired_at, replaced_by) NOT NULL"
# What an actor said, its definite links, what it did, and last whatever only mentions it.
TELLING = f"""
CASE WHEN relation = 'said' THEN 0 WHEN relation IN ('about', '{GENERAL_RELATION}') THEN 4
    WHEN relation = 'did' THEN 2 WHEN {CURRENT} THEN 1 ELSE 3 END
"""
STANDING = "NOT removed AND merged_into IS NULL"

# Being named, speaking and having many different neighbours all make an actor central.
RANK = f"""
UPDATE entities SET centrality = mentions
    + (SELECT count(*) + 2 * count(DISTINCT target) FROM passages
       WHERE run = '' AND source = entities.id AND NOT hidden)
    + (SELECT 2 * count(DISTINCT source) FROM passages
       WHERE run = '' AND target = entities.id AND NOT hidden)
WHERE run = '' AND {STANDING}
"""


def setting(db: sqlite3.Connection, name: str, default: Any = 0) -> Any:
    row = db.execute("SELECT value FROM settings WHERE name = ?", (name,)).fetchone()
    return row[0] if row else default


def save_setting(db: sqlite3.Connection, name: str, value: str | int) -> None:
    db.execute("REPLACE INTO settings VALUES (?, ?)", (name, value))


@contextmanager
def changing(db: sqlite3.Connection, based_on: int | None = None) -> Iterator[None]:
    """Change the source graph wholly or not at all. With `based_on`, only from that revision."""
    with db:
        db.execute("BEGIN IMMEDIATE")
        revision = setting(db, "revision")
        if based_on not in (None, revision):
            raise EditConflict(
                "The graph was changed in another tab, or by someone else, after you opened it. "
                "Nothing was saved. Check the latest version and make your edit again."
            )
        yield
        db.execute(RANK)
        save_setting(db, "revision", revision + 1)


def insert(db: sqlite3.Connection, table: str, row: dict[str, Any]) -> int | None:
    """The new row's key, or None if the table has it already."""
    marks = ", ".join("?" * len(row))
    sql = f"INSERT OR IGNORE INTO {table} ({', '.join(row)}) VALUES ({marks})"
    cursor = db.execute(sql, list(row.values()))
    return cursor.lastrowid if cursor.rowcount else None


def entity_of(row: sqlite3.Row) -> Entity:
    return Entity(
        id=row["id"],
        name=row["name"],
        aliases=json.loads(row["aliases"]),
        type=row["type"],
        kind=row["kind"],
        attributes=json.loads(row["attributes"]),
        summary=row["summary"],
        mentions=row["mentions"],
    )


def entity_row(entity: Entity) -> dict[str, Any]:
    lists = {"aliases": json.dumps(entity.aliases), "attributes": json.dumps(entity.attributes)}
    return entity.model_dump() | lists


def fact_of(row: sqlite3.Row) -> Fact:
    return Fact(
        id=row["id"],
        source=row["source"],
        target=row["target"],
        relation=row["relation"],
        text=row["text"],
        span=None if row["document"] is None else _span_of(row),
        valid_at=row["valid_at"],
        invalid_at=row["invalid_at"] or row["expired_at"],
        expired_at=row["expired_at"],
        replaced_by=row["replaced_by"],
        run=row["run"] or None,
        minute=row["minute"],
    )


def statement_of(row: sqlite3.Row) -> Statement:
    return Statement(
        entity=row["source"],
        kind=row["relation"],
        span=_span_of(row),
        words=row["text"],
        quoted=row["quoted"],
    )


def passage_of(row: sqlite3.Row) -> Passage:
    return statement_of(row) if row["target"] is None else fact_of(row)


def passage_row(passage: Passage) -> dict[str, Any]:
    row: dict[str, Any] = {}
    if span := passage.span:
        row = {"document": span.document, "start": span.start, "stop": span.end}
        row["sentence"] = span.text
    if isinstance(passage, Statement):
        place = (passage.entity, passage.kind, row["document"], row["start"], passage.words)
        return row | {
            "run": SOURCES,
            "id": digest(*place),
            "source": passage.entity,
            "first_source": passage.entity,
            "relation": passage.kind,
            "text": passage.words,
            "quoted": passage.quoted,
        }
    fields = passage.model_dump(mode="json", exclude={"span"})
    ends = {"first_source": passage.source, "first_target": passage.target}
    return row | fields | ends | {"run": passage.run or SOURCES}


def _span_of(row: sqlite3.Row) -> Span:
    return Span(document=row["document"], start=row["start"], end=row["stop"], text=row["sentence"])
