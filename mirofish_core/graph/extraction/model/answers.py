"""What a language model is asked for when it reads a passage."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field

from mirofish_core.models.prompts import Prompt, short_list, short_text

PROMPTS = Path(__file__).parent / "prompts"
Name = Annotated[str, short_text(80)]
# Models often give null for "nothing", and a bare number for an age or a year.
Loose = Annotated[str, BeforeValidator(lambda value: "" if value is None else str(value))]


def _one_of(*choices: str) -> Any:
    """Guides the server's decoding. Another word spoils one item, and not the whole answer."""
    return Field("", json_schema_extra={"enum": list(choices)})


class FoundAttribute(BaseModel):
    name: Name
    value: Annotated[Loose, short_text(80)] = ""


class FoundActor(BaseModel):
    name: Name
    aliases: list[Name] = short_list(4)
    kind: str = _one_of("person", "organization", "group")
    type: Annotated[str, short_text(50)] = ""
    title: Annotated[Loose, short_text(120)] = ""
    attributes: list[FoundAttribute] = short_list(3)


class FoundStatement(BaseModel):
    actor: Name
    kind: str = _one_of("said", "did")
    words: str = short_text(400)


class FoundFact(BaseModel):
    source: Name
    relation: str = short_text(50)
    target: Name
    fact: Annotated[str, short_text(200)] = ""
    evidence: Annotated[str, short_text(400)] = ""
    date: Annotated[Loose, short_text(10)] = ""


class Found(BaseModel):
    actors: list[FoundActor] = short_list(20)
    statements: list[FoundStatement] = short_list(20)
    facts: list[FoundFact] = short_list(15)


class Verdict(BaseModel):
    overturns: bool


EXTRACT = Prompt(PROMPTS / "graph_extraction.txt", Found, max_tokens=3_000, temperature=0)
CONTRADICT = Prompt(PROMPTS / "graph_contradiction.txt", Verdict, max_tokens=20, temperature=0)
