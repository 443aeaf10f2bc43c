"""The picture of the graph: which part of it to draw."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import cycle
from typing import Literal

from pydantic import BaseModel

from mirofish_core.charts.palette import CATEGORY_COLOURS, OPTION_COLOURS
from mirofish_core.documents.clipping import truncated
from mirofish_core.graph.embedded import EmbeddedStore
from mirofish_core.graph.links import Tie, neighbours, ties_among
from mirofish_core.graph.schema import Entity, ends_of
from mirofish_core.graph.wording import relation_words, type_words

NEIGHBOURS_PER_CLICK = 20
LINKS_PER_NODE = 2
LONGEST_LABEL = 32
SMALLEST_RADIUS, LARGEST_RADIUS = 5, 14
GROUP_COLOUR = "#999999"
SHAPES = {"person": "dot", "organization": "square", "group": "triangle", "proposition": "diamond"}

LinkKind = Literal["current", "expired", "simulated"]


@dataclass(frozen=True)
class View:
    """The `most` central entities, and the neighbours of those `expanded`."""

    most: int = 30
    hidden_types: Collection[str] = ()
    expanded: Sequence[str] = ()
    selected: str | None = None
    as_of: date | None = None
    run: str | None = None


class Node(BaseModel):
    id: str
    name: str
    colour: str
    shape: str
    radius: float


class DrawnLink(BaseModel):
    """All the facts of one kind between two entities. Most of them run from `source`."""

    source: str
    target: str
    kind: LinkKind
    mutual: bool
    words: str
    count: int


class LegendEntry(BaseModel):
    type: str
    colour: str
    shape: str
    count: int
    hidden: bool


class Picture(BaseModel):
    """`nodes` come most central first, which is the order in which they get room for a label."""

    nodes: list[Node]
    links: list[DrawnLink]
    legend: list[LegendEntry]
    selected: str | None
    links_left_out: int


def network_picture(graph: EmbeddedStore, entities: Sequence[Entity], view: View) -> Picture:
    """`entities` are all of the graph's, most central first."""
    counts = Counter(map(type_words, entities))
    colours = _colours(entities)
    shapes = {type_words(entity): SHAPES[entity.kind] for entity in reversed(entities)}
    allowed = [e for e in entities if type_words(e) not in view.hidden_types]
    shown = _shown(graph, allowed, view)
    bundles = _bundles(ties_among(graph, [entity.id for entity in shown], view.run, view.as_of))
    drawn = [_link(bundle) for bundle in _strongest(bundles, LINKS_PER_NODE * len(shown), view)]
    most_mentions = max((entity.mentions for entity in shown), default=0) or 1
    return Picture(
        nodes=[_node(e, colours[type_words(e)], most_mentions) for e in shown],
        links=drawn,
        legend=[
            LegendEntry(
                type=name,
                colour=colours[name],
                shape=shapes[name],
                count=count,
                hidden=name in view.hidden_types,
            )
            for name, count in counts.most_common()
        ],
        selected=view.selected,
        links_left_out=len(bundles) - len(drawn),
    )


def _colours(entities: Sequence[Entity]) -> dict[str, str]:
    """Groups are grey: they join the crowd, and only the others can join the cast."""
    types = {(e.kind == "proposition", e.type) for e in entities if e.kind != "group"}
    ordered = dict.fromkeys(name for _, name in sorted(types))
    colours = dict.fromkeys(map(type_words, entities), GROUP_COLOUR)
    return colours | dict(zip(ordered, cycle([*OPTION_COLOURS, *CATEGORY_COLOURS])))


def _shown(graph: EmbeddedStore, entities: Sequence[Entity], view: View) -> list[Entity]:
    wanted = {entity.id for entity in entities[: view.most]}
    if view.run:
        wanted |= {end for fact in graph.facts(run=view.run) for end in ends_of(fact)}
    for centre in view.expanded:
        near = neighbours(graph, centre, view.as_of)
        new = [entity.id for entity in entities if entity.id in near and entity.id not in wanted]
        wanted |= {centre, *new[:NEIGHBOURS_PER_CLICK]}
    return [entity for entity in entities if entity.id in wanted]


def _node(entity: Entity, colour: str, most_mentions: int) -> Node:
    prominence = 1 if entity.kind == "proposition" else entity.mentions / most_mentions
    name = entity.name
    return Node(
        id=entity.id,
        name=truncated(name, LONGEST_LABEL),
        colour=colour,
        shape=SHAPES[entity.kind],
        radius=SMALLEST_RADIUS + (LARGEST_RADIUS - SMALLEST_RADIUS) * prominence**0.5,
    )


def _bundles(ties: Iterable[Tie]) -> list[list[Tie]]:
    """The ties that share a line in the picture, the strongest line first."""
    bundles: dict[tuple[frozenset[str], bool, bool], list[Tie]] = defaultdict(list)
    for tie in ties:
        bundles[frozenset([tie.source, tie.target]), tie.current, tie.simulated].append(tie)
    return sorted(bundles.values(), key=lambda bundle: -sum(tie.facts for tie in bundle))


def _strongest(bundles: list[list[Tie]], most: int, view: View) -> Iterator[list[Tie]]:
    """A dense graph is cut to its best-attested lines. Nobody loses their last one."""
    linked: set[str] = set()
    for place, bundle in enumerate(bundles):
        ends = {bundle[0].source, bundle[0].target}
        if place < most or view.selected in ends or not ends <= linked:
            linked |= ends
            yield bundle


def _link(bundle: Sequence[Tie]) -> DrawnLink:
    main = bundle[0]
    return DrawnLink(
        source=main.source,
        target=main.target,
        kind="simulated" if main.simulated else "current" if main.current else "expired",
        mutual=any(tie.source != main.source for tie in bundle),
        words=relation_words(main.relation) + ", …" * (len(bundle) > 1),
        count=sum(tie.facts for tie in bundle),
    )
