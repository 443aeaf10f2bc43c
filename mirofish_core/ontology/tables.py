"""An ontology as two tables that can be edited, and back."""

import re
from collections.abc import Sequence

import pandas as pd

from mirofish_core.ontology.rules import attribute_name
from mirofish_core.ontology.schema import Attribute, EntityType, Ontology, RelationType
from mirofish_core.workspace.errors import UserError

PEOPLE, BODIES = "People", "Organisations"
_BETWEEN_ITEMS = re.compile(r"[,;，；]")
_ARROW = re.compile(r"→|-*>| to ")


def entity_table(ontology: Ontology) -> pd.DataFrame:
    rows = [
        (each.name, PEOPLE if each.is_person else BODIES, each.description, _names(each.attributes))
        for each in ontology.entity_types
    ]
    return pd.DataFrame(rows, columns=["Name", "Covers", "Description", "Attributes"], dtype="str")


def relation_table(ontology: Ontology) -> pd.DataFrame:
    rows = [
        (
            each.name,
            each.description,
            ", ".join(map(" → ".join, each.pairs)),
            _names(each.attributes),
        )
        for each in ontology.relation_types
    ]
    return pd.DataFrame(rows, columns=["Name", "Description", "Between", "Attributes"], dtype="str")


def from_tables(entities: pd.DataFrame, relations: pd.DataFrame, before: Ontology) -> Ontology:
    """Attributes keep the descriptions that they had `before`, which the tables do not show."""
    earlier = {t.name: t.attributes for t in before.all_types()}
    return Ontology(
        entity_types=[
            EntityType(
                name=name,
                description=description,
                is_person=covers != BODIES,
                attributes=_attributes(attributes, earlier.get(name, [])),
            )
            for name, covers, description, attributes in _rows(entities)
        ],
        relation_types=[
            RelationType(
                name=name,
                description=description,
                pairs=[_pair(item, name) for item in _items(between)],
                attributes=_attributes(attributes, earlier.get(name, [])),
            )
            for name, description, between, attributes in _rows(relations)
        ],
    )


def _rows(table: pd.DataFrame) -> list[list[str]]:
    """Without rows that were added and left blank."""
    rows = ([str(cell).strip() for cell in row] for row in table.fillna("").to_numpy())
    return [row for row in rows if set(row) - {"", PEOPLE, BODIES} or row[0]]


def _names(attributes: Sequence[Attribute]) -> str:
    return ", ".join(attribute.name for attribute in attributes)


def _items(cell: str) -> list[str]:
    return [item.strip() for item in _BETWEEN_ITEMS.split(cell) if item.strip()]


def _attributes(cell: str, earlier: Sequence[Attribute]) -> list[Attribute]:
    known = {attribute.name: attribute for attribute in earlier}
    return [known.get(attribute_name(name), Attribute(name=name)) for name in _items(cell)]


def _pair(item: str, relation: str) -> tuple[str, str]:
    match [end.strip() for end in _ARROW.split(item)]:
        case [source, target] if source and target:
            return source, target
    raise UserError(f"In {relation}, write “{item}” as two types, like “Person > Company”.")
