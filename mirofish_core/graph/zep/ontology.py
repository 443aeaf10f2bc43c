"""The ontology in Zep's terms. Its normal form already keeps to Zep's limits and reserved names."""

from collections.abc import Sequence

from zep_cloud import EdgeSourceTarget, EdgeType, EntityProperty, EntityType

from mirofish_core.ontology.rules import FALLBACK_NAMES, normalised
from mirofish_core.ontology.schema import Attribute, Ontology

# How many types of each kind Zep's smallest plan takes.
FEWEST_ALLOWED = 5


def for_smallest_plan(ontology: Ontology) -> Ontology:
    specific = [each for each in ontology.entity_types if each.name not in FALLBACK_NAMES]
    return Ontology(
        entity_types=specific[: FEWEST_ALLOWED - len(FALLBACK_NAMES)],
        relation_types=ontology.relation_types[:FEWEST_ALLOWED],
    )


def entity_types(ontology: Ontology) -> list[EntityType]:
    return [
        EntityType(
            name=each.name,
            description=each.description or each.name,
            properties=_properties(each.attributes),
        )
        for each in normalised(ontology).entity_types
    ]


def edge_types(ontology: Ontology) -> list[EdgeType]:
    return [
        EdgeType(
            name=each.name,
            description=each.description or each.name,
            properties=_properties(each.attributes),
            source_targets=[EdgeSourceTarget(source=s, target=t) for s, t in each.pairs] or None,
        )
        for each in normalised(ontology).relation_types
    ]


def _properties(attributes: Sequence[Attribute]) -> list[EntityProperty]:
    return [
        EntityProperty(name=each.name, type="text", description=each.description or each.name)
        for each in attributes
    ]
