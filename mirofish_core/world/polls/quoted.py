"""Polls that the documents quote."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from mirofish_core.documents.schema import Document, Span
from mirofish_core.documents.sentences import sentence_bounds
from mirofish_core.world.polls import labels
from mirofish_core.world.polls.figures import ROUNDING, sampling_margin

# Published polls miss results by about twice their sampling error, and a quoted one has also lost
# its wording, its date and often its sample size.
LEAST_MARGIN, MARGIN_WITHOUT_SAMPLE = 0.04, 0.08
SENTENCES = 3

_POLL = re.compile(r"(?i)\b(?:poll|survey|respondents|encuesta|sondeo)|民调|调查|受访")
_PERCENT = re.compile(r"(?i)(?<![\d.,])(\d{1,3}(?:[.,]\d)?) ?(?:[%％]|per ?cent|por ciento)")
_SAMPLE = re.compile(
    r"(?i)(?:\b(?:of|among|polled|surveyed|asked|a|de|entre) |n ?= ?|[对了])"
    r"(?!(?:19|20)\d\d\b(?! (?:adults|people|voters|residents)))"
    r"(\d{1,3}(?:[,. ]\d{3})+|\d{2,6})(?![\d.,]*\s?(?:[%％]|per ?cent|por ciento))"
    r"(?= [^\W\d]|[名位人)])"
)
_NOT = r"(?:\b(?:not|no)|n['’]t) |不"
_FOR = rf"\b(?:{labels.FOR_WORDS}|back(?:s|ed|ing)?)\b|{labels.FOR_CHINESE}"
_AGAINST = rf"\b(?:{labels.AGAINST_WORDS}|reject(?:s|ed)?)\b|{labels.AGAINST_CHINESE}"
_UNDECIDED = rf"\b(?:{labels.UNDECIDED_WORDS})\b|未决定|不确定"
_SIDES = {
    "support": rf"(?:{_NOT})(?:{_AGAINST})|{_FOR}",
    "oppose": rf"(?:{_NOT})(?:{_FOR})|{_AGAINST}",
}
_CLAUSE_END = re.compile(r"(?i)[,;.，；。、](?!\d)|\b(?:and|while|but|with|y|mientras)\b")


@dataclass(frozen=True)
class QuotedPoll:
    """`shares` is by option name in a choice, and otherwise has "support" and "oppose"."""

    shares: dict[str, float]
    sample: int | None
    source: Span

    @property
    def margin(self) -> float:
        if self.sample is None:
            return MARGIN_WITHOUT_SAMPLE
        return max(LEAST_MARGIN, sampling_margin(self.sample))

    @property
    def names_the_options(self) -> bool:
        """Whether it is surely about the question. One for or against may be about anything."""
        return set(self.shares) != set(labels.SIDES)

    @property
    def summary(self) -> str:
        figures = ", ".join(f"{name} {share:.0%}" for name, share in self.shares.items())
        return f"{figures} ({self.sample:,} people)" if self.sample else figures


def quoted_polls(documents: Sequence[Document], options: Sequence[str]) -> list[QuotedPoll]:
    """Those in public documents with a figure for each of `World.options`, or for both sides."""
    patterns = labels.option_patterns(options) if len(options) > 1 else _SIDES
    found: dict[tuple[float, ...], QuotedPoll] = {}
    for document in (each for each in documents if not each.private):
        for passage in _passages(document):
            if shares := _shares(passage.text, patterns):
                sample = _SAMPLE.search(passage.text)
                people = int(re.sub(r"\D", "", sample[1])) if sample else None
                found.setdefault(tuple(shares.values()), QuotedPoll(shares, people, passage))
    return list(found.values())


def _passages(document: Document) -> Iterator[Span]:
    """From each sentence that mentions a poll to each of the next few, shortest first."""
    for paragraph in re.finditer(r"[^\n]+", document.text):
        if not _POLL.search(paragraph[0]):
            continue
        start = paragraph.start()
        text = document.text[start : paragraph.end() + 600]
        bounds = sentence_bounds(text, document.language) if _PERCENT.search(text) else []
        for at, (first, last) in enumerate(bounds):
            if first < len(paragraph[0]) and _POLL.search(text[first:last]):
                for _, end in bounds[at : at + SENTENCES]:
                    yield document.span(start + first, start + end)


def _shares(text: str, patterns: dict[str, str]) -> dict[str, float]:
    """Empty unless each meaning has exactly one figure. Two may be two polls, or two groups."""
    meanings = [*patterns, "undecided"]
    cue = re.compile("|".join(f"({each})" for each in [*patterns.values(), _UNDECIDED]), re.I)
    cuts = [0, *(found.end() for found in _CLAUSE_END.finditer(text)), len(text)]
    given: list[tuple[str, float]] = []
    waiting: list[str] = []
    for start, end in pairwise(cuts):
        named = [meanings[(m.lastindex or 1) - 1] for m in cue.finditer(text, start, end)]
        named = list(dict.fromkeys(named))
        figures = [float(f.replace(",", ".")) / 100 for f in _PERCENT.findall(text, start, end)]
        if not figures:  # As in "Ruiz, the mayor, on 40%".
            waiting = named or waiting
            continue
        named, waiting = named or waiting, []
        if len(named) == len(figures):
            given += zip(named, figures, strict=True)
    shares = {meaning: round(share, 4) for meaning, share in given if meaning in patterns}
    is_single = len(shares) == len(patterns) == sum(meaning in patterns for meaning, _ in given)
    if not is_single or (total := sum(shares.values())) > 1 + ROUNDING:
        return {}
    return {meaning: shares[meaning] / max(1, total) for meaning in patterns}
