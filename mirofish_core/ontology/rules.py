"""What every ontology keeps to, whether a model or the analyst wrote it."""

import re
from collections.abc import Callable, Iterable
from typing import TypeVar

from mirofish_core.ontology.schema import Attribute, EntityType, Ontology, RelationType
from mirofish_core.workspace.errors import UserError

Named = TypeVar("Named", Attribute, EntityType, RelationType)

MOST_SPECIFIC_TYPES = 8
MOST_RELATION_TYPES = 10
MOST_ATTRIBUTES = 10
LONGEST_NAME = 50
LONGEST_DESCRIPTION = 200
RESERVED = {"uuid", "name", "graph_id", "group_id", "name_embedding", "summary", "created_at"}

TITLE = Attribute(name="title", description="Title, role or affiliation, as the text gives it")
PERSON = EntityType(
    name="Person", description="Anyone who fits no other type.", is_person=True, attributes=[TITLE]
)
ORGANIZATION = EntityType(
    name="Organization",
    description="Any organisation that fits no other type.",
    is_person=False,
    attributes=[TITLE],
)
FALLBACK_NAMES = (PERSON.name, ORGANIZATION.name)


def normalised(ontology: Ontology) -> Ontology:
    """With regular names, no repeats and both fallbacks last. What is over a limit is cut."""
    given = {each.name: each for each in _tidied(ontology.entity_types, type_name)}
    fallbacks = [
        given.pop(each.name, each).model_copy(update={"is_person": each.is_person})
        for each in (PERSON, ORGANIZATION)
    ]
    types = [*list(given.values())[:MOST_SPECIFIC_TYPES], *fallbacks]
    relations = _tidied(ontology.relation_types, relation_name)[:MOST_RELATION_TYPES]
    names = {each.name for each in types}
    for relation in relations:
        pairs = ((type_name(source), type_name(target)) for source, target in relation.pairs)
        relation.pairs = [pair for pair in dict.fromkeys(pairs) if names.issuperset(pair)]
    tidy = Ontology(entity_types=types, relation_types=relations)
    for each in tidy.all_types():
        each.attributes = _tidied(each.attributes, attribute_name)[:MOST_ATTRIBUTES]
    return tidy


def check_edit(ontology: Ontology) -> None:
    """Refuse what `normalised` would drop, so that nothing the analyst typed vanishes."""
    types = [type_name(each.name) for each in ontology.entity_types]
    relations = [relation_name(each.name) for each in ontology.relation_types]
    specific = [name for name in types if name not in FALLBACK_NAMES]
    _check_names(specific, MOST_SPECIFIC_TYPES, "entity types besides Person and Organization")
    _check_names(relations, MOST_RELATION_TYPES, "relation types")
    if not relations:
        raise UserError("Keep at least one relation type, or the graph will have no links.")
    for each in ontology.all_types():
        attributes = [attribute_name(attribute.name) for attribute in each.attributes]
        _check_names(attributes, MOST_ATTRIBUTES, f"attributes of {each.name}")
    for relation in ontology.relation_types:
        for end in (end for pair in relation.pairs for end in pair):
            if type_name(end) not in (*types, *FALLBACK_NAMES):
                raise UserError(f"{relation.name} links “{end}”, which is not an entity type.")


def type_name(text: str) -> str:
    name = "".join(word[0].upper() + word[1:] for word in name_words(text))[:LONGEST_NAME]
    return ORGANIZATION.name if name == "Organisation" else name


def relation_name(text: str) -> str:
    return "_".join(name_words(text)).upper()[:LONGEST_NAME]


def attribute_name(text: str) -> str:
    name = "_".join(name_words(text)).lower()[:LONGEST_NAME]
    return f"entity_{name}" if name in RESERVED else name


def name_words(name: str) -> list[str]:
    """The words of `ShopOwner`, `WORKS_FOR` or `shop owner`."""
    return re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name))


def _tidied(items: Iterable[Named], regular: Callable[[str], str]) -> list[Named]:
    kept: dict[str, Named] = {}
    for item in items:
        if name := regular(item.name):
            description = " ".join(item.description.split())[:LONGEST_DESCRIPTION]
            tidy = item.model_copy(update={"name": name, "description": description})
            kept.setdefault(name.casefold(), tidy)
    return list(kept.values())


def _check_names(names: list[str], most: int, what: str) -> None:
    if len(names) > most:
        raise UserError(f"There are {len(names)} {what}, and the limit is {most}. Remove some.")
    if "" in names:
        raise UserError(f"One of the {what} has no name. Name it or remove it.")
    folded = [name.casefold() for name in names]
    if repeated := next((name for name in names if folded.count(name.casefold()) > 1), None):
        raise UserError(f"Two {what} are called {repeated}. Rename or remove one.")
