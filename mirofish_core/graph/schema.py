"""What the knowledge graph holds."""

from datetime import date

from pydantic import BaseModel

from mirofish_core.documents.schema import Document, Span
from mirofish_core.reading.schema import Entity as Entity
from mirofish_core.reading.schema import Kind as Kind
from mirofish_core.reading.schema import Statement as Statement

SUMMARY_CHARACTERS = 300


class Fact(BaseModel):
    """A link between two entities, cited from a source or, with `run`, made by a simulation.

    It holds from `valid_at` until `invalid_at`. A contradicted fact has `expired_at`, or
    `replaced_by` with the id of the later fact, or both.
    """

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
    replaced_by: str | None = None

    @property
    def current(self) -> bool:
        return not (self.invalid_at or self.expired_at or self.replaced_by)


class Extraction(BaseModel):
    """Everything read from some documents. `dropped` counts facts that no span supported."""

    entities: list[Entity] = []
    facts: list[Fact] = []
    statements: list[Statement] = []
    dropped: int = 0


Passage = Fact | Statement


def ends_of(passage: Passage) -> list[str]:
    """The ids of the entities that it is about."""
    return [passage.source, passage.target] if isinstance(passage, Fact) else [passage.entity]


class Layer(BaseModel):
    """What a run adds to the graph. It has its own copy of each entity that its facts name."""

    run: str
    entities: list[Entity]
    facts: list[Fact]


class DocumentChange(BaseModel):
    """One change to the documents: `extraction` was read from `documents`, and `gone` have left.

    `fingerprints` names all of the project's documents in order, each with what identifies its
    text and the ontology that it is read with. `withdrawn` has ids of facts that no longer stand.
    """

    documents: list[Document]
    fingerprints: dict[str, str]
    gone: list[str]
    extraction: Extraction
    withdrawn: list[str] = []


class Totals(BaseModel):
    """The size of the source graph. `expired` is part of `facts`."""

    entities: int
    facts: int
    expired: int
    statements: int


class Hits(BaseModel):
    """What a store's search found: keys of passages, best first, and anything to tell the user."""

    keys: list[int]
    notices: list[str] = []
