"""What a language model is asked for when it reads a passage."""

import re
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field, model_validator

from mirofish_core.models.prompts import Prompt, short_list, short_text

PROMPTS = Path(__file__).parent / "prompts"
MOST_FACTS = 20
LONGEST_RANGE = 200


def _numbers(value: object) -> list[int]:
    """Models also write 3, "3", "3, 4" and "3-5"."""
    ranges = re.findall(r"(\d{1,6})(?:\s*[-–]\s*(\d{1,6}))?", str(value))
    return [n for a, b in ranges for n in range(int(a), int(b or a) + 1)[:LONGEST_RANGE]]


def _listed(value: object) -> object:
    return [value] if isinstance(value, str) else value or []


def _attributes(value: Any) -> object:
    """Models also write a mapping, or strings such as "role: mayor"."""
    if isinstance(value, dict):
        return [{"name": name, "value": each} for name, each in value.items()]
    items = value if isinstance(value, list) else [value] * bool(value)
    return [
        item if isinstance(item, dict) else _attribute(*str(item).partition(":")[::2])
        for item in items
    ]


def _attribute(name: str, value: str) -> dict[str, str]:
    return {"name": name.strip(), "value": value.strip()}


# Models often give null for "nothing", and a bare number for an age or a year.
Loose = Annotated[str, BeforeValidator(lambda value: "" if value is None else str(value))]
Numbers = Annotated[list[int], BeforeValidator(_numbers)]
Number = Annotated[int, BeforeValidator(lambda value: next(iter(_numbers(value)), 0))]


class FoundAttribute(BaseModel):
    name: Loose = ""
    value: Loose = ""


class FoundActor(BaseModel):
    name: str = short_text(120)
    aliases: Annotated[list[Loose], BeforeValidator(_listed)] = short_list(5)
    # The list guides the server's decoding. Another word spoils one actor, not the whole answer.
    kind: Loose = Field(
        "", json_schema_extra={"enum": ["person", "organization", "group", "author"]}
    )
    type: Loose = ""
    title: Loose = ""
    attributes: Annotated[list[FoundAttribute], BeforeValidator(_attributes)] = short_list(3)
    said: Numbers = short_list(80)
    did: Numbers = short_list(40)


class FoundFact(BaseModel):
    source: Loose = ""
    relation: Loose = ""
    target: Loose = ""
    sentence: Number = 0
    date: Loose = ""
    ended_by: Number = 0


class Found(BaseModel):
    actors: list[FoundActor] = Field(json_schema_extra={"maxItems": 40})
    facts: Annotated[list[FoundFact], BeforeValidator(_listed)] = short_list(MOST_FACTS)

    @model_validator(mode="before")
    @classmethod
    def _from_a_bare_list(cls, value: Any) -> Any:
        """Some models give the actors alone, or put the whole answer in a list."""
        if not isinstance(value, list):
            return value
        wrapped = len(value) == 1 and isinstance(value[0], dict) and "actors" in value[0]
        return value[0] if wrapped else {"actors": value}


class ContradictionVerdict(BaseModel):
    overturns: bool


EXTRACT = Prompt(PROMPTS / "graph_extraction.txt", Found, max_tokens=4_000, temperature=0)
CONTRADICT = Prompt(
    PROMPTS / "graph_contradiction.txt", ContradictionVerdict, max_tokens=20, temperature=0
)
