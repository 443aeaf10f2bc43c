"""Search by meaning. Vectors are kept with the model's other answers, so each is made once."""

import re
import sqlite3
from bisect import bisect
from dataclasses import dataclass
from itertools import accumulate, chain
from pathlib import Path

import numpy as np

from mirofish_core.graph.embedded import EmbeddedStore
from mirofish_core.graph.keywords import languages
from mirofish_core.graph.ranking import highest
from mirofish_core.graph.schema import Hits
from mirofish_core.graph.tables import TELLING, save_setting, setting
from mirofish_core.models.embedding import Embedder, Vectors

# How much text is embedded unasked: a couple of seconds' work for the first search.
FREE_BYTES = 20_000
LEAST_SIMILARITY = 0.25
# The most telling passage of each sentence stands for it. Speech comes first, then the main actors.
SENTENCES = f"""
SELECT passages.key, sentence, min({TELLING}) FROM passages
JOIN entities ON entities.run = '' AND entities.id = source
WHERE passages.run = '' AND NOT hidden GROUP BY sentence
ORDER BY relation != 'said', centrality DESC, passages.key
"""


@dataclass(frozen=True)
class _Index:
    version: tuple[int, int]
    keys: list[int]
    vectors: Vectors
    left_out: int


_COLON = re.compile(r"(?<=\S)(?:: |：)(?=\S)")
_indexes: dict[Path, _Index] = {}


@dataclass(frozen=True)
class Meanings:
    graph: EmbeddedStore
    embedder: Embedder

    @property
    def left_out(self) -> int:
        """How many sentences only keywords can find."""
        return self._index().left_out

    def search(self, queries: list[str], limit: int) -> list[Hits]:
        """Several queries share one pass over the vectors."""
        index = self._index()
        if not index.keys:
            return [Hits(keys=[]) for _ in queries]
        # A matrix product is slower for so few queries, and its threads then compete with torch's.
        rows = np.vecdot(index.vectors[:, None], self._directions(queries)).T
        closest = (highest(closeness, limit, above=LEAST_SIMILARITY) for closeness in rows)
        return [Hits(keys=[index.keys[place] for place in places]) for places in closest]

    def index_everything(self) -> int:
        """Embed every sentence, and search that many from now on."""
        sentences = [row["sentence"] for row in self.graph.db.execute(SENTENCES)]
        self._embed(sentences)
        with self.graph.db:
            save_setting(self.graph.db, "embedded_sentences", len(sentences))
        return len(sentences)

    def _directions(self, queries: list[str]) -> Vectors:
        """Each side of a colon is embedded alone, and the two are averaged.

        Sub-queries pair one topic with an angle or an actor, so most sides are known already.
        """
        sides = [_COLON.split(query, maxsplit=1) for query in queries]
        texts = list(dict.fromkeys(chain.from_iterable(sides)))
        vectors = dict(zip(texts, self._embed(texts), strict=True))
        sums: Vectors = np.array(
            [sum(vectors[side] for side in each) for each in sides], np.float32
        )
        sums /= np.linalg.norm(sums, axis=1, keepdims=True)
        return sums

    def _embed(self, texts: list[str]) -> Vectors:
        """The English model reads only English, so any other language among the documents wins."""
        others = (language for language in languages(self.graph.db) if language != "en")
        return self.embedder.embed(texts, next(others, "en"))

    def _index(self) -> _Index:
        graph = self.graph
        version = (graph.revision, setting(graph.db, "embedded_sentences"))
        index = _indexes.get(graph.path)
        if index is None or index.version != version:
            rows = graph.db.execute(SENTENCES).fetchall()
            kept = rows[: _affordable(rows, already=version[1])]
            vectors = self._embed([row["sentence"] for row in kept])
            index = _Index(version, [row["key"] for row in kept], vectors, len(rows) - len(kept))
            _indexes[graph.path] = index
        return index


def _affordable(rows: list[sqlite3.Row], already: int) -> int:
    sizes = accumulate(len(row["sentence"].encode()) for row in rows[already:])
    return already + bisect(list(sizes), FREE_BYTES)
