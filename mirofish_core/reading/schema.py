"""What a reading finds, as the graph stores it."""

from typing import Literal

from pydantic import BaseModel

from mirofish_core.documents.schema import Span

Kind = Literal["person", "organization", "group"]


class Entity(BaseModel):
    """Someone who can speak. A `group` is unnamed people ("taxi drivers"): crowd, not cast.

    The one exception is in a run's layer, which has its `proposition` for stances to point at.
    """

    id: str
    name: str
    aliases: list[str] = []
    type: str
    kind: Kind | Literal["proposition"]
    attributes: dict[str, str] = {}
    summary: str = ""
    mentions: int = 0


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
