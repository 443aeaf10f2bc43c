"""Facts as both extractors make them, and which of them might be at odds."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date

from mirofish_core.documents.schema import Span
from mirofish_core.graph.extraction.entities import entity_id
from mirofish_core.graph.schema import Fact
from mirofish_core.ontology.designer import spread
from mirofish_core.reading.passages import Actor
from mirofish_core.workspace.files import digest

MOST_ALIKE = 6


def new_fact(
    source: Actor, relation: str, target: Actor, text: str, span: Span, valid_at: date | None
) -> Fact:
    ends = entity_id(source), entity_id(target)
    return Fact(
        id=digest(*ends, relation, span.document, span.start)[:16],
        source=ends[0],
        target=ends[1],
        relation=relation,
        text=text,
        span=span,
        valid_at=valid_at,
    )


def thinned(facts: Iterable[Fact]) -> list[Fact]:
    """Without repeats. Of many facts that say the same, a few from start to end are kept."""
    unique = list({fact.id: fact for fact in facts}.values())
    alike = defaultdict(list)
    for fact in unique:
        alike[fact.source, fact.relation, fact.target].append(fact.id)
    kept = {each for ids in alike.values() for each in spread(ids, MOST_ALIKE)}
    return [fact for fact in unique if fact.id in kept]


def rivals(facts: Sequence[Fact]) -> list[tuple[Fact, Fact]]:
    """`(earlier, later)` for facts about the same two actors, or about the same post."""
    groups = defaultdict(list)
    for fact in facts:
        groups[fact.source, fact.target].append(fact)
        groups[fact.relation, fact.target].append(fact)
    pairs = {}
    for (shared, _), group in groups.items():
        for index, second in enumerate(group):
            for first in group[max(0, index - 2 * MOST_ALIKE) : index]:
                same_post = shared == first.relation
                dated = first.valid_at and second.valid_at and first.valid_at != second.valid_at
                if first.span != second.span and (
                    not same_post or (dated and first.source != second.source)
                ):
                    swapped = (
                        first.valid_at and second.valid_at and first.valid_at > second.valid_at
                    )
                    pairs[first.id, second.id] = (second, first) if swapped else (first, second)
    return list(pairs.values())
