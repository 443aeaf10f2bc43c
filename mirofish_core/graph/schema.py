"""What the knowledge graph holds."""

from datetime import date
from typing import Literal

from pydantic import BaseModel

from mirofish_core.documents.schema import Span

Kind = Literal["person", "organization", "group"]


class Entity(BaseModel):
    """Someone who can speak. A `group` is unnamed people ("taxi drivers"): crowd, not cast."""

    id: str
    name: str
    aliases: list[str] = []
    type: str
    kind: Kind
    attributes: dict[str, str] = {}
    summary: str = ""
    mentions: int = 0


class Fact(BaseModel):
    """A link between two entities, cited from a source or, with `run`, made by a simulation."""

    id: str
    source: str
    target: str
    relation: str
    text: str
    span: Span | None = None
    valid_at: date | None = None
    invalid_at: date | None = None
    expired_at: date | None = None
    run: str | None = None
    minute: int | None = None


class Statement(BaseModel):
    """What a source says one entity `said` or `did`, or says `about` it.

    `span` is the whole sentence. `words` is the part that belongs to this entity: the quotation
    or reported claim without its "she said", or the clause in which it acts.
    """

    entity: str
    kind: Literal["said", "did", "about"]
    span: Span
    words: str
    quoted: bool = False


class Extraction(BaseModel):
    """Everything read from some documents. `dropped` counts facts that no span supported."""

    entities: list[Entity] = []
    facts: list[Fact] = []
    statements: list[Statement] = []
    dropped: int = 0
