"""Expansion along the graph: what touches an actor, and how two actors are connected."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, pairwise
from pathlib import Path
from typing import TYPE_CHECKING

from mirofish_core.graph.embedded import EmbeddedStore
from mirofish_core.graph.findings import Chain
from mirofish_core.graph.schema import Fact
from mirofish_core.graph.tables import CURRENT, SOURCES, TELLING, fact_of
from mirofish_core.graph.wording import relation_words
from mirofish_core.ontology.catalogue import GENERAL_RELATION

if TYPE_CHECKING:
    import networkx as nx

MOST_STEPS = 3
# Only the first few hundred passages of each sort are ranked: a hub has thousands.
FIRST = "SELECT * FROM (SELECT key FROM passages WHERE run = :run AND {} ORDER BY key LIMIT 200)"
AROUND = f"""
SELECT key FROM passages WHERE NOT hidden AND key IN (
    {FIRST.format("source = :entity AND target IS NULL")}
    UNION ALL {FIRST.format("source = :entity AND target NOT NULL")}
    UNION ALL {FIRST.format("target = :entity")}
) ORDER BY {TELLING}, key LIMIT :limit
"""
BETWEEN = f"""
SELECT * FROM passages WHERE NOT hidden AND {CURRENT} AND key IN (
    SELECT key FROM passages WHERE run = '' AND source = :a AND target = :b
    UNION ALL SELECT key FROM passages WHERE run = '' AND source = :b AND target = :a
) ORDER BY relation = '{GENERAL_RELATION}', key LIMIT 1
"""


def around(graph: EmbeddedStore, entity: str, run: str | None, limit: int) -> list[int]:
    """Keys of an entity's own passages, the most telling first."""
    values = {"run": run or SOURCES, "entity": entity, "limit": limit}
    return [key for (key,) in graph.db.execute(AROUND, values)]


def history(graph: EmbeddedStore, facts: Sequence[Fact]) -> list[Fact]:
    """The facts that replaced these, and those that they replaced."""
    sql = (
        "SELECT * FROM passages WHERE run = '' AND id = :later AND NOT hidden UNION "
        "SELECT * FROM passages WHERE replaced_by = :id AND NOT hidden"
    )
    asked = ({"id": fact.id, "later": fact.replaced_by} for fact in facts)
    return [fact_of(row) for values in asked for row in graph.db.execute(sql, values)]


def chains_between(graph: EmbeddedStore, entities: Sequence[str], limit: int) -> list[Chain]:
    """Shortest paths of current source facts between pairs of `entities`, the most definite first.

    Each has a link that those before it lack, and none is part of another.
    """
    import networkx as nx

    network = _network(graph.path, graph.revision)
    paths: list[list[str]] = []
    for a, b in combinations([entity for entity in entities if entity in network], 2):
        try:
            path = nx.bidirectional_shortest_path(network, a, b)
        except nx.NetworkXNoPath:
            continue
        if len(path) <= MOST_STEPS + 1:
            paths.append(path)
    whole = [path for path in paths if not any(set(path) < set(other) for other in paths)]
    chains: list[Chain] = []
    for chain in sorted((_chain(graph, path) for path in whole), key=_vague_links):
        if {fact.id for fact in chain.facts} - {fact.id for c in chains for fact in c.facts}:
            chains.append(chain)
    return chains[:limit]


def _vague_links(chain: Chain) -> int:
    return sum(fact.relation == GENERAL_RELATION for fact in chain.facts)


@lru_cache(maxsize=2)
def _network(path: Path, revision: int) -> "nx.Graph":
    import networkx as nx

    sql = f"SELECT source, target FROM passages WHERE run = '' AND target NOT NULL AND {CURRENT}"
    with EmbeddedStore(path) as graph:
        return nx.Graph(map(tuple, graph.db.execute(f"{sql} AND NOT hidden ORDER BY key")))


def _chain(graph: EmbeddedStore, path: list[str]) -> Chain:
    entities = graph.entities_with(path)
    text, facts = entities[path[0]].name, []
    for a, b in pairwise(path):
        fact = fact_of(graph.db.execute(BETWEEN, {"a": a, "b": b}).fetchone())
        arrow = "→" if fact.source == a else "←"
        text += f" {arrow} {relation_words(fact.relation)} {arrow} {entities[b].name}"
        facts.append(fact)
    return Chain(text=text, facts=facts)
