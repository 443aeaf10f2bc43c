"""`ontology.json`."""

from pydantic import BaseModel


class Attribute(BaseModel):
    name: str
    description: str = ""


class EntityType(BaseModel):
    """A kind of thing that can speak."""

    name: str
    description: str = ""
    is_person: bool = True
    attributes: list[Attribute] = []


class RelationType(BaseModel):
    """`pairs` lists the (source, target) entity types it may link; empty means any."""

    name: str
    description: str = ""
    pairs: list[tuple[str, str]] = []
    attributes: list[Attribute] = []


class Ontology(BaseModel):
    entity_types: list[EntityType]
    relation_types: list[RelationType]

    def all_types(self) -> list[EntityType | RelationType]:
        return [*self.entity_types, *self.relation_types]
