"""The embedded store: the whole graph in one SQLite file. It is also the mirror of Zep."""

import json
import sqlite3
from collections.abc import Collection, Iterable, Sequence
from datetime import date
from pathlib import Path
from typing import Self

from mirofish_core.graph import ingest, keywords
from mirofish_core.graph.schema import (
    DocumentChange,
    Entity,
    Fact,
    Hits,
    Layer,
    Passage,
    Statement,
    Totals,
)
from mirofish_core.graph.tables import (
    CURRENT,
    DATED,
    HOLDS,
    LISTED,
    SCHEMA,
    SOURCES,
    STANDING,
    changing,
    entity_of,
    fact_of,
    passage_of,
    setting,
    statement_of,
)
from mirofish_core.ontology.schema import Ontology
from mirofish_core.workspace.database import connect
from mirofish_core.workspace.errors import UserError

IN_READING_ORDER = "ORDER BY (SELECT position FROM documents WHERE name = document), start, key"
CENTRAL_FIRST = "ORDER BY centrality DESC, key"
NO_LIMIT = -1
MAPPED_BYTES = 2**28  # A search reads rows from all over the file, far more than SQLite caches.
TOTALS = f"""
SELECT count(target) AS facts, count(*) - count(target) AS statements,
    (SELECT count(*) FROM entities WHERE run = '' AND {STANDING}) AS entities,
    (SELECT count(*) FROM passages WHERE {DATED} AND NOT ({CURRENT} OR hidden)) AS expired
FROM passages WHERE run = '' AND NOT hidden
"""
TOUCHING = """
SELECT key FROM passages WHERE run = :run AND source = :entity
UNION ALL SELECT key FROM passages WHERE run = :run AND target = :entity
"""


class EmbeddedStore:
    """Lists leave out what the analyst removed, and hold no run's facts unless asked for them."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.db = connect(path)
        self.db.row_factory = sqlite3.Row
        self.db.execute(f"PRAGMA mmap_size={MAPPED_BYTES}")
        self.db.executescript(SCHEMA)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.db.close()

    @property
    def local(self) -> Self:
        return self

    @property
    def revision(self) -> int:
        """Goes up with every change to the source graph."""
        return int(setting(self.db, "revision"))

    @property
    def language(self) -> str:
        return keywords.languages(self.db)[0]

    def documents(self) -> dict[str, str]:
        """The fingerprint of each document that has been read, by name."""
        return dict(self.db.execute("SELECT name, fingerprint FROM documents").fetchall())

    def runs(self) -> list[str]:
        sql = "SELECT DISTINCT run FROM entities WHERE run > '' ORDER BY run"
        return [run for (run,) in self.db.execute(sql)]

    def entities(self, run: str | None = None) -> list[Entity]:
        """Most central first. With `run`, those that only the run has come last."""
        sql = f"SELECT * FROM entities WHERE run = ? AND {STANDING} {CENTRAL_FIRST}"
        found: dict[str, Entity] = {}
        for layer in _layers(run):
            for row in self.db.execute(sql, (layer,)):
                found.setdefault(row["id"], entity_of(row))
        return list(found.values())

    def most_central(self, limit: int) -> list[str]:
        sql = f"SELECT id FROM entities WHERE run = '' AND {STANDING} {CENTRAL_FIRST} LIMIT ?"
        return [entity for (entity,) in self.db.execute(sql, (limit,))]

    def entity_named(self, name: str) -> Entity:
        """By id, name or alias, in any letter case."""
        wanted, everyone = name.strip().casefold(), self.entities()
        named = [e for e in everyone if wanted in (e.id.casefold(), e.name.casefold())]
        found = named or [e for e in everyone if wanted in map(str.casefold, e.aliases)]
        if len(found) == 1:
            return found[0]
        problem = "fits several entities" if found else "is not in the graph"
        choices = ", ".join(entity.name for entity in (found or everyone)[:30])
        raise UserError(f"“{name}” {problem}. Choose from: {choices}.")

    def entities_with(self, ids: Iterable[str], run: str | None = None) -> dict[str, Entity]:
        """By id, in the order given. Unknown ids are left out."""
        wanted = list(dict.fromkeys(ids))
        sql = f"SELECT * FROM entities WHERE run = :run AND id IN {LISTED} AND {STANDING}"
        found = {
            row["id"]: row
            for layer in reversed(_layers(run))
            for row in self.db.execute(sql, {"run": layer, "listed": json.dumps(wanted)})
        }
        return {id: entity_of(found[id]) for id in wanted if id in found}

    def removed_entities(self) -> list[Entity]:
        sql = "SELECT * FROM entities WHERE removed AND merged_into IS NULL ORDER BY name"
        return [entity_of(row) for row in self.db.execute(sql)]

    def lasting_entities(self, gone: Collection[str]) -> list[Entity]:
        return ingest.lasting_entities(self.db, gone)

    def facts(
        self,
        entity: str | None = None,
        run: str | None = None,
        *,
        as_of: date | None = None,
        limit: int = NO_LIMIT,
        offset: int = 0,
    ) -> list[Fact]:
        """Current and expired, in reading order. With `run`, that run's and no others."""
        scope = "run = :run" if entity is None else f"key IN ({TOUCHING})"
        sql = (
            f"SELECT * FROM passages WHERE {scope} AND target NOT NULL AND NOT hidden AND {HOLDS} "
            f"{IN_READING_ORDER} LIMIT :limit OFFSET :offset"
        )
        values = {"run": run or SOURCES, "entity": entity, "day": as_of and str(as_of)}
        rows = self.db.execute(sql, values | {"limit": limit, "offset": offset})
        return [fact_of(row) for row in rows]

    def totals(self) -> Totals:
        return Totals(**self.db.execute(TOTALS).fetchone())

    def dates(self) -> list[date]:
        """The days on which a fact began or ended, in order."""
        sql = (
            "SELECT DISTINCT valid_at, coalesce(invalid_at, expired_at) FROM passages "
            f"WHERE {DATED} AND NOT hidden"
        )
        days = {day for row in self.db.execute(sql) for day in row if day}
        return sorted(map(date.fromisoformat, days))

    def statements(self, entity: str | None = None) -> list[Statement]:
        """In reading order."""
        sql = "SELECT * FROM passages WHERE run = '' AND target IS NULL AND NOT hidden"
        sql += "" if entity is None else " AND source = :entity"
        rows = self.db.execute(f"{sql} {IN_READING_ORDER}", {"entity": entity})
        return [statement_of(row) for row in rows]

    def passages(self, keys: Sequence[int]) -> dict[int, Passage]:
        """By key, in the order given."""
        sql = f"SELECT * FROM passages WHERE key IN {LISTED} AND NOT hidden"
        rows = {row["key"]: row for row in self.db.execute(sql, {"listed": json.dumps(keys)})}
        return {key: passage_of(rows[key]) for key in keys if key in rows}

    def take_in(self, reading: DocumentChange, ontology: Ontology) -> None:
        with changing(self.db):
            ingest.take_in(self.db, reading)

    def expire(self, contradictions: Iterable[tuple[Fact, Fact]]) -> None:
        with changing(self.db):
            ingest.expire(self.db, contradictions)

    def remember(self, layer: Layer) -> None:
        with self.db:
            ingest.replace_layer(self.db, layer)

    def search(self, query: str, run: str | None, limit: int) -> Hits:
        if run:
            return Hits(keys=keywords.matching_run_facts(self.db, run, query, limit))
        edition = keywords.Edition(self.path, self.revision, self.db)
        return Hits(keys=keywords.matching_passages(edition, query, limit))


def _layers(run: str | None) -> list[str]:
    return [SOURCES, run] if run else [SOURCES]
