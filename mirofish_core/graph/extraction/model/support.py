"""Finding what a model reports in the text that it was shown. What is not there is dropped."""

import re
from bisect import bisect_left, bisect_right
from datetime import date

from mirofish_core.documents.schema import Document, Span
from mirofish_core.documents.words import CJK, keywords
from mirofish_core.reading.dates import date_in, written_on
from mirofish_core.reading.lexicon import lexicon
from mirofish_core.reading.passages import passages_of

FEWEST_BYTES = 8
SHARED_WORDS = 0.6
# Scripts without spaces, and Korean, which joins particles to a name.
_UNSPACED = f"{CJK}\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\uac00-\ud7af"
_UNIT = re.compile(rf"[{_UNSPACED}]|[^\W_{_UNSPACED}]+")


def occurrences(wording: str, text: str) -> list[re.Match[str]]:
    """Where the same words stand, whatever their case and the punctuation between them."""
    units = r"[\W_]*".join(map(re.escape, _UNIT.findall(wording))) or "(?!)"
    letter = rf"[^\W_{_UNSPACED}]"
    opening = "" if re.match(f"[{_UNSPACED}]", units) else f"(?<!{letter})"
    closing = "" if re.match(f"[{_UNSPACED}]", units[-1]) else f"(?!{letter})"
    return list(re.finditer(opening + units + closing, text, re.IGNORECASE))


class Source:
    """A document, with its sentences. Credits and other boilerplate are not among them."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self.lexicon = lexicon(document.language)
        self.written = written_on(document)
        self._sentences = passages_of(document)

    def located(self, wording: str, within: Span) -> list[Span]:
        """The parts of `wording`, which "…" may break. None unless all are in the text."""
        parts = [part for part in re.split(r"\.{3}|…", wording) if _UNIT.search(part)]
        found = [occurrences(part, within.text)[:1] for part in parts]
        if not all(found) or len("".join(parts).encode()) < FEWEST_BYTES:
            return []
        return [
            self.document.span(within.start + m.start(), within.start + m.end()) for [m] in found
        ]

    def sentences(self, start: int, end: int) -> list[Span]:
        first = bisect_right(self._sentences, start, key=lambda each: each.span.end)
        last = bisect_left(self._sentences, end, key=lambda each: each.span.start)
        return [each.span for each in self._sentences[first:last]]

    def around(self, parts: list[Span]) -> Span | None:
        """The whole sentences that hold `parts`."""
        found = parts and self.sentences(min(p.start for p in parts), max(p.end for p in parts))
        return self.document.span(found[0].start, found[-1].end) if found else None

    def is_quoted(self, part: Span) -> bool:
        index = bisect_right(self._sentences, part.start, key=lambda each: each.span.end)
        return any(
            s.is_quoted(part.start - s.span.start) for s in self._sentences[index : index + 1]
        )

    def restates(self, claim: str, support: str) -> bool:
        """Whether `claim` keeps to the words, and exactly to the numbers, of `support`."""
        used, given = (set(keywords(each, self.document.language)) for each in (claim, support))
        invented = any(word.isdigit() for word in used - given)
        return bool(used) and not invented and len(used & given) >= SHARED_WORDS * len(used)

    def date_of(self, span: Span, claimed: str) -> date | None:
        """The model's date if the text can bear it out, or else what the sentence itself gives."""
        try:
            day = date.fromisoformat((claimed + "-01-01")[:10])
        except ValueError:
            return date_in(span.text, self.lexicon, self.written)
        near = self.written is not None and abs(day.year - self.written.year) <= 1
        return (
            day
            if near or str(day.year) in span.text
            else date_in(span.text, self.lexicon, self.written)
        )
