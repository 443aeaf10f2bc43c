"""Who is linked to whom, without the facts' text: quick enough to draw a large graph from."""

import json
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from mirofish_core.graph.embedded import TOUCHING, EmbeddedStore
from mirofish_core.graph.tables import CURRENT, HOLDS, LISTED, SOURCES

# The plus keeps SQLite from trying every pair of ids in turn.
AMONG = f"""
SELECT source, target, relation, {CURRENT}, run != '', count(*) AS facts FROM passages
WHERE key IN (SELECT key FROM passages WHERE run IN ('', :run) AND source IN {LISTED}
    AND +target IN {LISTED} AND NOT hidden)
AND {HOLDS} GROUP BY 1, 2, 3, 4, 5 ORDER BY facts DESC, min(key)
"""
NEIGHBOURS = f"""
SELECT DISTINCT iif(source = :entity, target, source) FROM passages
WHERE key IN ({TOUCHING}) AND target NOT NULL AND NOT hidden AND {HOLDS}
"""


class Tie(NamedTuple):
    """A number of facts that are alike."""

    source: str
    target: str
    relation: str
    current: bool
    simulated: bool
    facts: int


def ties_among(
    graph: EmbeddedStore, ids: Sequence[str], run: str | None, as_of: date | None
) -> list[Tie]:
    """From the sources and, with `run`, from that run too. The best attested come first."""
    values = {"listed": json.dumps(ids), "run": run, "day": as_of and str(as_of)}
    return [Tie(*row) for row in graph.db.execute(AMONG, values)]


def neighbours(graph: EmbeddedStore, entity: str, as_of: date | None) -> set[str]:
    values = {"entity": entity, "run": SOURCES, "day": as_of and str(as_of)}
    return {other for (other,) in graph.db.execute(NEIGHBOURS, values)}
