"""A document in parts of numbered sentences, each small enough for one request."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property

from mirofish_core.documents.schema import Document, Span
from mirofish_core.documents.sentences import sentence_bounds
from mirofish_core.documents.words import CJK
from mirofish_core.reading.dates import written_on

EARLIER_BYTES = 500
FEWEST_BYTES_TO_HALVE = 600
# Scripts without spaces, and Korean, which joins particles to a name.
_UNSPACED = f"{CJK}\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\uac00-\ud7af"
_UNIT = re.compile(rf"[{_UNSPACED}]|[^\W_{_UNSPACED}]+")
# A transcript with no full stops would otherwise be one sentence.
_PIECE = re.compile(r"\S.{0,600}(?= |$)|\S{1,600}")


@dataclass(frozen=True)
class DocumentPart:
    """The sentences `first` to `last` (exclusive) of `every` sentence in the document."""

    document: Document
    written: date | None
    every: Sequence[Span]
    first: int
    last: int

    @cached_property
    def sentences(self) -> Sequence[Span]:
        return self.every[self.first : self.last]

    @cached_property
    def text(self) -> str:
        return self.document.text[self.sentences[0].start : self.sentences[-1].end]

    @property
    def numbered(self) -> str:
        """One sentence a line, with a blank line between paragraphs."""
        lines, end = [], self.sentences[0].start
        for number, sentence in enumerate(self.sentences, 1):
            gap = "\n" * ("\n" in self.document.text[end : sentence.start])
            lines.append(f"{gap}{number}| {sentence.text}")
            end = sentence.end
        return "\n".join(lines)

    @cached_property
    def earlier(self) -> str:
        """The document's opening, which names its main actors, and what comes just before."""
        start = self.sentences[0].start
        reach = min(EARLIER_BYTES * len(self.text) // len(self.text.encode()), len(self.text) // 2)
        before = self.document.text[:start].strip()
        return before if start <= 2 * reach else f"{before[:reach]}\n…\n{before[-reach:]}"

    def sentence(self, number: int) -> Span | None:
        return self.sentences[number - 1] if 1 <= number <= len(self.sentences) else None

    def halves(self) -> list["DocumentPart"]:
        middle = (self.first + self.last) // 2
        if middle == self.first or len(self.text.encode()) < FEWEST_BYTES_TO_HALVE:
            return []
        return [replace(self, last=middle), replace(self, first=middle)]


def parts_of(document: Document, most_bytes: int) -> list[DocumentPart]:
    """As few as will do, and of about equal size."""
    every = [
        document.span(*piece.span())
        for bounds in sentence_bounds(document.text, document.language)
        for piece in _PIECE.finditer(document.text, *bounds)
    ]
    sizes = [len(sentence.text.encode()) for sentence in every]
    share = sum(sizes) / (sum(sizes) // most_bytes + 1)
    starts, so_far = list[int](), 0
    for index, size in enumerate(sizes):
        if so_far >= share * len(starts):
            starts.append(index)
        so_far += size
    written = written_on(document)
    bounds = zip(starts, [*starts[1:], len(every)], strict=False)
    return [DocumentPart(document, written, every, first, last) for first, last in bounds]


def units(name: str) -> tuple[str, ...]:
    """Its words, or its characters in a script without spaces, whatever their case."""
    return tuple(_UNIT.findall(name.casefold()))


def occurrences(wording: str, text: str) -> list[re.Match[str]]:
    """Where the same words stand, whatever their case and the punctuation between them."""
    pattern = r"[\W_]*".join(map(re.escape, _UNIT.findall(wording))) or "(?!)"
    letter = rf"[^\W_{_UNSPACED}]"
    opening = "" if re.match(f"[{_UNSPACED}]", pattern) else f"(?<!{letter})"
    closing = "" if re.match(f"[{_UNSPACED}]", pattern[-1]) else f"(?!{letter})"
    return list(re.finditer(opening + pattern + closing, text, re.IGNORECASE))
