"""Keyword search: FTS5 over stemmed words, with Chinese as pairs of characters."""

import json
import re
import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from mirofish_core.documents.words import CJK, keywords, terms
from mirofish_core.graph.ranking import highest
from mirofish_core.graph.schema import Entity
from mirofish_core.graph.tables import LISTED, STANDING, entity_of

MOST_QUERY_TERMS = 40
NAME_CANDIDATES = 40
MOST_NAMED = 6
LEAST_NAME_SHARE = 0.3
SCORED = np.dtype([("key", np.int32), ("score", np.float64)])


@dataclass(frozen=True)
class Edition:
    """A graph at one revision, whichever connection reads it."""

    path: Path
    revision: int
    db: sqlite3.Connection = field(compare=False)


def languages(db: sqlite3.Connection) -> list[str]:
    """The documents' languages, the commonest first."""
    query = "SELECT language FROM documents GROUP BY language ORDER BY count(*) DESC, language"
    return [language for (language,) in db.execute(query)] or ["en"]


def passage_terms(relation: str, text: str, sentence: str | None, language: str) -> str:
    """What a passage is found by. Its entities' names are not: an edit may change them."""
    parts = [sentence or "", "" if text in (sentence or "") else text, relation.replace("_", " ")]
    whole = " ".join(parts)
    characters = dict.fromkeys(re.findall(f"[{CJK}]", whole))  # For words of one character.
    return " ".join([*keywords(whole, language), *characters])


def index_entity(db: sqlite3.Connection, key: int, entity: Entity) -> None:
    names = " ".join([entity.name, *entity.aliases])
    words = " ".join(dict.fromkeys([*terms(names), *keywords(names, languages(db)[0])]))
    db.execute("REPLACE INTO entity_words (rowid, terms) VALUES (?, ?)", (key, words))


def matching_passages(graph: Edition, query: str, limit: int) -> list[int]:
    """Keys of source passages, best first.

    BM25 is a sum over words. The common ones are slow to score and recur, so each is scored once.
    """
    words = _query_keywords(graph.db, query)
    if not words:
        return []
    matches = np.concatenate([_scored(graph, word) for word in words])
    return highest(np.bincount(matches["key"], matches["score"]), limit, above=0)


def matching_run_facts(db: sqlite3.Connection, run: str, query: str, limit: int) -> list[int]:
    """A run has few facts, and indexing them on the spot keeps other runs out of the ranking."""
    language = languages(db)[0]
    rows = db.execute("SELECT key, relation, text FROM passages WHERE run = ?", (run,)).fetchall()
    with db:
        db.execute("CREATE VIRTUAL TABLE IF NOT EXISTS temp.run_words USING fts5(terms)")
        db.execute("DELETE FROM run_words")
        db.executemany(
            "INSERT INTO run_words (rowid, terms) VALUES (?, ?)",
            [(key, passage_terms(relation, text, "", language)) for key, relation, text in rows],
        )
    return _best(db, "run_words", _any(_query_keywords(db, query)), limit)


def named_entities(db: sqlite3.Connection, query: str) -> dict[str, float]:
    """Ids of the entities that the query names, each with the share of its name that is given.

    A part of a name counts only if its words are not taken by a fuller name: "Jane Bennet" does
    not name Mr Bennet.
    """
    language = languages(db)[0]
    words = [*_query_keywords(db, query), *terms(query)]
    keys = json.dumps(_best(db, "entity_words", _any(words), NAME_CANDIDATES))
    sql = f"SELECT * FROM entities WHERE key IN {LISTED} AND {STANDING} ORDER BY centrality DESC"
    entities = map(entity_of, db.execute(sql, {"listed": keys}))
    matches = [(entity.id, *_name_match(entity, set(words), language)) for entity in entities]
    named: dict[str, float] = {}
    for entity_id, share, given in sorted(matches, key=lambda match: -match[1]):
        outdone = any(
            given <= taken and (s, len(taken)) > (share, len(given)) for _, s, taken in matches
        )
        if share >= LEAST_NAME_SHARE and not outdone:
            named[entity_id] = share
    return dict(list(named.items())[:MOST_NAMED])


@lru_cache(maxsize=2_000)
def _scored(graph: Edition, word: str) -> NDArray[np.void]:
    sql = "SELECT rowid, -bm25(passage_words) FROM passage_words WHERE passage_words MATCH ?"
    return np.fromiter(map(tuple, graph.db.execute(sql, (_any([word]),))), SCORED)


def _name_match(entity: Entity, words: set[str], language: str) -> tuple[float, set[str]]:
    names = [set(keywords(n, language) or terms(n)) for n in (entity.name, *entity.aliases)]
    share = max((len(name & words) / len(name) for name in names if name), default=0.0)
    return share, words & set().union(*names)


def _query_keywords(db: sqlite3.Connection, query: str) -> list[str]:
    words = (word for language in languages(db) for word in keywords(query, language))
    return list(dict.fromkeys(words))[:MOST_QUERY_TERMS]


def _best(db: sqlite3.Connection, index: str, match: str, limit: int) -> list[int]:
    sql = f"SELECT rowid FROM {index} WHERE {index} MATCH ? ORDER BY bm25({index}), rowid LIMIT ?"
    return [key for (key,) in db.execute(sql, (match, limit))] if match else []


def _any(words: Iterable[str]) -> str:
    """Terms hold only letters and digits. Quoting keeps FTS5 from reading one as an operator."""
    return " OR ".join(f'"{word}"' for word in dict.fromkeys(words))
