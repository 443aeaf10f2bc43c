"""Moving facts and statements between entities, when they are merged or split.

Runs' facts stay where they are: a finished run keeps the cast that it had.
"""

import sqlite3
from collections.abc import Sequence

from mirofish_core.graph.naming import name_pattern
from mirofish_core.graph.schema import Entity
from mirofish_core.graph.tables import entity_of

ENDS = ("source", "target")
ADD_MENTIONS = """
INSERT INTO mentions VALUES (:entity, :document, max(:change, 0))
ON CONFLICT DO UPDATE SET count = max(count + :change, 0)
"""


def merge_into(db: sqlite3.Connection, kept: str, other: str) -> None:
    ids = {"kept": kept, "other": other}
    sql = "UPDATE entities SET merged_into = :kept WHERE run = '' AND :other IN (id, merged_into)"
    db.execute(sql, ids)
    for end in ENDS:
        db.execute(f"UPDATE passages SET {end} = :kept WHERE run = '' AND {end} = :other", ids)


def unmerge(db: sqlite3.Connection, whole: Entity, names: Sequence[str]) -> Entity | None:
    """Bring back, as one, the entities with these names that were merged into `whole`."""
    rows = db.execute("SELECT * FROM entities WHERE merged_into = ? ORDER BY key", (whole.id,))
    parts = [part for part in map(entity_of, rows) if part.name in names]
    if not parts:
        return None
    back = max(parts, key=lambda part: len(part.aliases))
    for part in parts:
        ids = {"back": back.id, "part": part.id, "whole": whole.id}
        sql = "UPDATE entities SET merged_into = nullif(:back, id) WHERE run = '' AND id = :part"
        db.execute(sql, ids)
        for end in ENDS:
            sql = f"UPDATE passages SET {end} = :back WHERE run = '' AND {end} = :whole"
            db.execute(f"{sql} AND first_{end} = :part", ids)
    own = {*names, *(alias for part in parts for alias in part.aliases)}
    return back.model_copy(update={"aliases": [a for a in whole.aliases if a in own]})


def move_sentences(db: sqlite3.Connection, old: Entity, new: Entity) -> None:
    """Give `new` the sentences in which one of its names comes before any that `old` keeps.

    A sentence with no name ("she said") goes with the one before it. Documents that were read
    while the two were apart are left alone: their sentences are already where they belong.
    """
    pattern = name_pattern(old)
    moving = {name.casefold() for name in [new.name, *new.aliases]}
    rows = db.execute(
        "SELECT * FROM passages WHERE run = '' AND ? IN (source, target) AND document NOT IN "
        "(SELECT document FROM mentions WHERE entity = ?) ORDER BY document, start",
        (old.id, new.id),
    ).fetchall()
    moves: dict[str, bool] = {}
    counted = set()
    for row in rows:
        document = row["document"]
        if used := pattern.search(row["sentence"]):
            moves[document] = used[0].casefold() in moving
        if not moves.get(document):
            continue
        end = "source" if row["source"] == old.id else "target"
        sql = f"UPDATE passages SET {end} = :new, first_{end} = :new WHERE key = :key"
        db.execute(sql, {"new": new.id, "key": row["key"]})
        if (document, row["start"]) not in counted:
            counted.add((document, row["start"]))
            for entity, change in ((old, -1), (new, 1)):
                db.execute(
                    ADD_MENTIONS, {"entity": entity.id, "document": document, "change": change}
                )
