"""Taking a reading into the tables, around whatever the analyst has edited."""

import json
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence

from mirofish_core.documents.schema import Document
from mirofish_core.graph.keywords import index_entity, languages, passage_terms
from mirofish_core.graph.naming import with_mentions
from mirofish_core.graph.schema import (
    DocumentChange,
    Entity,
    Extraction,
    Fact,
    Layer,
    Passage,
    ends_of,
)
from mirofish_core.graph.tables import (
    LISTED,
    SOURCES,
    STANDING,
    entity_of,
    entity_row,
    insert,
    passage_row,
)

OWN_ID_PREFIX = "edited-"
ANALYSTS_OWN = f"run = '' AND id GLOB '{OWN_ID_PREFIX}*'"
# An entity outlives its documents only if the analyst has had a say in it.
LASTING = f"""
    run = '' AND (edited != '[]' OR removed OR merged_into IS NOT NULL
        OR id IN (SELECT source FROM passages WHERE {ANALYSTS_OWN} AND NOT hidden
            UNION SELECT target FROM passages WHERE {ANALYSTS_OWN} AND NOT hidden)
        OR id IN (SELECT entity FROM mentions WHERE document NOT IN {LISTED}))
"""
LEAVING = f"""
    run = '' AND id NOT IN (SELECT value FROM json_each(:kept))
    AND (document IN {LISTED} OR id IN (SELECT value FROM json_each(:facts)))
"""
FORGET = [
    f"DELETE FROM passage_words WHERE rowid IN (SELECT key FROM passages WHERE {LEAVING})",
    f"DELETE FROM passages WHERE {LEAVING}",
    f"DELETE FROM entities WHERE run = '' AND NOT ({LASTING})",
    "DELETE FROM entity_words WHERE rowid NOT IN (SELECT key FROM entities)",
    f"DELETE FROM mentions WHERE document IN {LISTED}",
    f"DELETE FROM documents WHERE name IN {LISTED}",
    f"UPDATE entities SET summary = '', summary_document = NULL WHERE summary_document IN {LISTED}",
]
COUNT_MENTIONS = """
UPDATE entities SET mentions = (SELECT coalesce(sum(count), 0) FROM mentions WHERE entity = id)
    + (SELECT coalesce(sum(count), 0) FROM mentions WHERE entity IN
        (SELECT id FROM entities AS part WHERE part.merged_into = entities.id))
WHERE run = ''
"""
UPDATE_END = """
UPDATE passages SET invalid_at = :invalid_at, expired_at = :expired_at, replaced_by = NULL
WHERE run = '' AND id = :id
"""
HIDE = """
WITH gone AS (SELECT id FROM entities WHERE run = '' AND removed)
UPDATE passages SET hidden = NOT hidden WHERE run = '' AND hidden !=
    (source IN gone OR id IN removed_facts OR coalesce(target IN gone OR source = target, 0))
"""


def lasting_entities(db: sqlite3.Connection, gone: Collection[str]) -> list[Entity]:
    """Those that stay when these documents go. Removed ones too, so that they are recognised."""
    sql = f"SELECT * FROM entities WHERE {LASTING} AND merged_into IS NULL ORDER BY key"
    return [entity_of(row) for row in db.execute(sql, {"listed": json.dumps(list(gone))})]


def take_in(db: sqlite3.Connection, reading: DocumentChange) -> None:
    lists = {"listed": reading.gone, "facts": reading.withdrawn, "kept": _still_cited(db, reading)}
    for sql in FORGET:
        db.execute(sql, {name: json.dumps(ids) for name, ids in lists.items()})
    for document in reading.documents:
        row = (document.name, reading.fingerprints[document.name], document.language)
        db.execute("REPLACE INTO documents VALUES (?, ?, ?, 0)", row)
    db.executemany(
        "UPDATE documents SET position = ? WHERE name = ?", enumerate(reading.fingerprints)
    )
    add_found(db, reading.extraction, reading.documents)
    found = {entity.id for entity in reading.extraction.entities}
    for row in db.execute(f"SELECT * FROM entities WHERE {ANALYSTS_OWN} AND {STANDING}").fetchall():
        if row["id"] not in found:
            add_found(db, with_mentions(entity_of(row), reading.documents), reading.documents)
    settle(db)


def _still_cited(db: sqlite3.Connection, reading: DocumentChange) -> list[str]:
    """The analyst's corrections whose sentence is unchanged in a document that is read again."""
    texts = {document.name: document.text for document in reading.documents}
    return [
        row["id"]
        for row in db.execute(f"SELECT * FROM passages WHERE {ANALYSTS_OWN}")
        if texts.get(row["document"], "")[row["start"] : row["stop"]] == row["sentence"]
    ]


def add_found(db: sqlite3.Connection, found: Extraction, documents: Sequence[Document]) -> None:
    _add_entities(db, found, documents)
    _add_passages(db, found)


def settle(db: sqlite3.Connection) -> None:
    """Bring mention counts, and which passages show, into line with the entities."""
    db.execute(COUNT_MENTIONS)
    db.execute(HIDE)


def replace_layer(db: sqlite3.Connection, layer: Layer) -> None:
    db.execute("DELETE FROM passages WHERE run = ?", (layer.run,))
    db.execute("DELETE FROM entities WHERE run = ?", (layer.run,))
    for entity in layer.entities:
        insert(db, "entities", entity_row(entity) | {"run": layer.run})
    for fact in layer.facts:
        insert(db, "passages", passage_row(fact) | {"run": layer.run})


def expire(db: sqlite3.Connection, contradictions: Iterable[tuple[Fact, Fact]]) -> None:
    """End each earlier fact when its first contradiction began. Earlier verdicts are dropped."""
    db.execute(
        "UPDATE passages SET expired_at = NULL, replaced_by = NULL WHERE replaced_by NOT NULL"
    )
    by_date = sorted(contradictions, key=lambda pair: (not pair[1].valid_at, str(pair[1].valid_at)))
    db.executemany(
        "UPDATE passages SET expired_at = ?, replaced_by = ? "
        "WHERE run = '' AND id = ? AND replaced_by IS NULL AND expired_at IS NULL",
        [(new.valid_at and str(new.valid_at), new.id, old.id) for old, new in by_date],
    )


def find_row(db: sqlite3.Connection, entity_id: str) -> sqlite3.Row | None:
    sql = "SELECT * FROM entities WHERE run = '' AND id = ?"
    row: sqlite3.Row | None = db.execute(sql, (entity_id,)).fetchone()
    return row


def save_entity(db: sqlite3.Connection, entity: Entity, **columns: str | None) -> None:
    names = dict.fromkeys(alias for alias in entity.aliases if alias != entity.name)
    row = entity_row(entity.model_copy(update={"aliases": list(names)})) | columns
    insert(db, "entities", row | {"run": SOURCES})
    changes = ", ".join(f"{column} = :{column}" for column in row)
    sql = f"UPDATE entities SET {changes} WHERE run = '' AND id = :id RETURNING key"
    index_entity(db, db.execute(sql, row).fetchall()[0]["key"], entity)


def _add_entities(db: sqlite3.Connection, found: Extraction, documents: Sequence[Document]) -> None:
    cited: dict[str, Counter[str]] = defaultdict(Counter)
    for passage in _passages(found):
        if passage.span:
            for end in ends_of(passage):
                cited[end][passage.span.document] += 1
    for entity in found.entities:
        mentions = _mentions_by_document(entity, documents, cited[entity.id])
        db.executemany(
            "REPLACE INTO mentions VALUES (?, ?, ?)",
            [(entity.id, name, count) for name, count in mentions.items()],
        )
        row = find_row(db, entity.id)
        updated = _updated(entity_of(row), entity, json.loads(row["edited"])) if row else entity
        if row and updated.summary == row["summary"]:
            save_entity(db, updated)
        else:
            quoting = (d.name for d in documents if entity.summary in d.text and d.name in mentions)
            main = max(mentions, key=mentions.__getitem__, default=None)
            save_entity(db, updated, summary_document=next(quoting, main))


def _mentions_by_document(
    entity: Entity, documents: Sequence[Document], cited: Counter[str]
) -> dict[str, int]:
    """Share an entity's mentions out, so that removing a document takes its part away."""
    names = [entity.name, *entity.aliases]
    seen = {d.name: max(cited[d.name], *map(d.text.count, names)) for d in documents}
    if not any(seen.values()):
        seen = dict.fromkeys(seen if entity.mentions else (), 1)
    total = sum(seen.values())
    return {name: round(entity.mentions * n / total) for name, n in seen.items() if n}


def _updated(old: Entity, new: Entity, edited: Collection[str]) -> Entity:
    """What more reading adds to an entity. The fields that the analyst set stay as they are."""
    changes = {
        "name": new.name,
        "aliases": [*old.aliases, old.name, *new.aliases, new.name],
        "type": new.type,
        "kind": new.kind,
        "attributes": new.attributes | old.attributes,
        "summary": old.summary or new.summary,
    }
    return old.model_copy(update={k: v for k, v in changes.items() if k not in edited})


def _add_passages(db: sqlite3.Connection, found: Extraction) -> None:
    """A passage that is there already can only have ended since: Zep reports such ends."""
    language = dict(db.execute("SELECT name, language FROM documents").fetchall())
    sql = "SELECT id, coalesce(merged_into, id) FROM entities WHERE run = ''"
    standing_for = dict(db.execute(sql).fetchall())
    for passage in _passages(found):
        row = passage_row(passage)
        ends = {end: standing_for.get(row[end]) for end in ("source", "target") if end in row}
        if not all(ends.values()):
            continue
        if key := insert(db, "passages", row | ends):
            relation = row["relation"] if "target" in row else ""
            # A fact that the analyst added has no document, and is taken to be in the first's.
            written_in = language.get(row.get("document")) or languages(db)[0]
            words = passage_terms(relation, row["text"], row.get("sentence", ""), written_in)
            db.execute("INSERT INTO passage_words (rowid, terms) VALUES (?, ?)", (key, words))
        elif "target" in row:
            db.execute(UPDATE_END, row)


def _passages(found: Extraction) -> list[Passage]:
    return [*found.facts, *found.statements]
