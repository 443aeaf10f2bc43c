"""The judgement that step 1 needs, and the sample of the documents that it is given."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from mirofish_core.documents.chunks import CHUNK_CHARACTERS, chunks
from mirofish_core.documents.schema import Document
from mirofish_core.ontology.schema import Ontology

T = TypeVar("T")

SAMPLE_CHARACTERS = 50_000


class Designer(Protocol):
    def design(self, documents: Sequence[Document], question: str) -> Ontology:
        """The kinds of actor and link to look for, already normalised."""


def sampled(documents: Sequence[Document], characters: int = SAMPLE_CHARACTERS) -> list[Document]:
    """Each document gets an equal share, spread over its length. Short ones pass theirs on."""
    samples = {}
    by_length = sorted(enumerate(documents), key=lambda pair: len(pair[1].text))
    for done, (index, document) in enumerate(by_length):
        text = _excerpt(document, characters // (len(documents) - done))
        samples[index] = document.model_copy(update={"text": text})
        characters -= len(text)
    return [samples[index] for index in sorted(samples)]


def spread(items: Sequence[T], most: int) -> list[T]:
    """At most `most` items, evenly spaced from the first to the last."""
    if len(items) <= most:
        return list(items)
    return [items[step * (len(items) - 1) // max(1, most - 1)] for step in range(most)]


def _excerpt(document: Document, characters: int) -> str:
    if len(document.text) <= characters:
        return document.text
    pieces = spread(chunks(document, overlap=0), max(1, characters // (CHUNK_CHARACTERS + 1)))
    return "\n".join(piece.text for piece in pieces)[:characters]
