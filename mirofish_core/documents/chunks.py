"""Overlapping pieces of a document, cut at the largest break that fits."""

from semantic_text_splitter import TextSplitter

from mirofish_core.documents.schema import Document, Span

CHUNK_CHARACTERS = 500
OVERLAP_CHARACTERS = 50


def chunks(
    document: Document, size: int = CHUNK_CHARACTERS, overlap: int = OVERLAP_CHARACTERS
) -> list[Span]:
    pieces = TextSplitter(size, overlap=overlap).chunk_indices(document.text)
    return [document.span(start, start + len(text)) for start, text in pieces]
