"""The graph as GraphML, for Gephi, Cytoscape or networkx."""

import io
from collections.abc import Mapping, Sequence

import networkx as nx

from mirofish_core.documents.escaping import printable
from mirofish_core.graph.schema import Entity, Fact


def graphml(entities: Sequence[Entity], facts: Sequence[Fact]) -> bytes:
    """A directed multigraph. Every edge says whether it is `simulated`."""
    network = nx.MultiDiGraph()
    for entity in entities:
        details = entity.model_dump(include={"type", "kind", "summary", "mentions"})
        details |= {f"attribute_{name}": value for name, value in entity.attributes.items()}
        details |= {"label": entity.name, "aliases": "; ".join(entity.aliases)}
        network.add_node(entity.id, **_writable(details))
    for fact in facts:
        details = fact.model_dump(mode="json", exclude={"id", "source", "target", "span"})
        details |= {"label": fact.relation, "current": fact.current, "simulated": bool(fact.run)}
        if fact.span:
            details |= {"document": fact.span.document, "sentence": fact.span.text}
        network.add_edge(fact.source, fact.target, fact.id, **_writable(details))
    file = io.BytesIO()
    nx.write_graphml(network, file, named_key_ids=True)
    return file.getvalue()


def _writable(details: Mapping[str, object]) -> dict[str, object]:
    """GraphML has no null, and XML no control characters."""
    return {
        printable(name): printable(value) if isinstance(value, str) else value
        for name, value in details.items()
        if value is not None
    }
