"""What extraction works on: sentences, the mentions in them, and the actors behind those."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal

from mirofish_core.documents.schema import Document, Span
from mirofish_core.documents.sentences import sentence_bounds
from mirofish_core.reading.lexicon import MARKS, Lexicon, lexicon
from mirofish_core.reading.schema import Entity, Kind

Gender = Literal["", "male", "female"]

_PARAGRAPH = re.compile(r"[^\n]+")
# A quotation that ran over several paragraphs opens again at each, even once they are joined.
_QUOTE = re.compile(
    r"""“(?:[^“”]|(?<=[.!?]\ )“)*(?:”|$) | «[^«»]*(?:»|$) | 「[^」]*」
    | (?<![A-Za-z0-9])"(?:[^"]|(?<=[.!?]\ )"(?=[A-Z]))*+(?:"|$)
    | (?<!\w)‘.*?(?:[^\w\s]’|’(?![\w\s])|[^s]’(?!\w)) | (?<!\S)'(?=\w).*?[.,!?]'(?!\w)""",
    re.VERBOSE,
)
# A transcript with no full stops would otherwise be one sentence.
_BEARABLE = re.compile(r"\S.{0,2000}(?= |$)|\S{1,2000}")
REOPENS = re.compile(r'(?<=[.!?] )["“](?=[A-Z])')
_ENDS_IN_QUOTE = re.compile(r'\.["”»] [A-ZÀ-Þ]')
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3})")
_FULL_STOP = re.compile(r"[.!?:;…。！？：；][\"'”’»)）」]*$|[\"”»」]$")


@dataclass(eq=False)
class Actor:
    """`names` counts the ways in which the text writes it."""

    kind: Kind
    language: str
    names: Counter[str] = field(default_factory=Counter)
    known: Entity | None = None
    gender: Gender = ""
    titles: list[str] = field(default_factory=list)
    employer: "Actor | None" = None
    mentions: int = 0
    type: str = ""
    name: str = ""
    article: str = ""
    attributes: dict[str, str] = field(default_factory=dict)
    is_state: bool = False


@dataclass(eq=False)
class Mention:
    """Words that point to something. `left` and `right` take in its article and titles.

    `label` is a kind of actor, "state" for a place that acts, "place" or "other" for another name,
    and "pointer" for a pronoun or a phrase like "the company".
    `parent` is the actor that its title names, such as an employer.
    A stranger is one unnamed person, such as "a teacher", whom a later pronoun may mean.
    """

    start: int
    end: int
    text: str
    label: str
    left: int = 0
    right: int = 0
    title: str = ""
    parent: "Mention | None" = None
    actor: Actor | None = None
    is_stranger: bool = False

    def __post_init__(self) -> None:
        self.left, self.right = self.start, self.end


@dataclass(eq=False)
class Passage:
    """A sentence, with any quotation in it kept whole. Offsets count from its start.

    `recased` stands in for a sentence that is written in capitals. A label, such as "Ana Soto:",
    opens a turn in a transcript.
    """

    span: Span
    lexicon: Lexicon
    paragraph: int
    quotes: list[tuple[int, int]]
    mentions: list[Mention] = field(default_factory=list)
    recased: str = ""
    is_label: bool = False

    @property
    def text(self) -> str:
        return self.recased or self.span.text

    @property
    def is_sentence(self) -> bool:
        ends = bool(_FULL_STOP.search(self.text[-6:])) and not self.is_label
        return ends or len(self.text.split()) > 20

    @property
    def is_prose(self) -> bool:
        """A sentence, or a table row or list item long enough to say something."""
        return self.is_sentence or (";" in self.text and len(self.text) > 40)

    def is_quoted(self, position: int) -> bool:
        return any(start <= position < end for start, end in self.quotes)

    def is_free(self, start: int, end: int) -> bool:
        return all(end <= mention.start or mention.end <= start for mention in self.mentions)

    def add(self, start: int, end: int, label: str) -> None:
        self.mentions.append(Mention(start, end, self.text[start:end], label))
        self.mentions.sort(key=lambda mention: mention.start)

    def shape(self) -> str:
        """The text with names and quotations blanked out, for patterns to match on."""
        letters = list(_THOUSANDS.sub("0", self.text))
        marked = [(m.start, m.end, m.label) for m in self.mentions if m.label in MARKS]
        for start, end, label in marked + [(*quote, "quote") for quote in self.quotes]:
            letters[start:end] = MARKS[label] * (end - start)
        return "".join(letters)


def passages_of(document: Document, recased: str = "") -> list[Passage]:
    """Without credits, bylines, contact details and the like."""
    words, text = lexicon(document.language), recased or document.text
    passages = []
    for number, paragraph in enumerate(_PARAGRAPH.finditer(text)):
        for first, last, is_label in _labels_and_prose(paragraph, words):
            part = text[first:last]
            quotes = _quotes(part, words)
            for start, end in [(0, len(part))] if is_label else _sentences(part, quotes, words):
                if not is_label and (dateline := words.after("dateline", part, start)):
                    start = dateline.end()
                if start < end and not words.finds("boilerplate", part[start:end]):
                    span = document.span(first + start, first + end)
                    inside = [(a - start, b - start) for a, b in quotes if start <= a and b <= end]
                    shown = part[start:end]
                    passages.append(Passage(span, words, number, inside, [], shown, is_label))
    return passages


def _labels_and_prose(paragraph: re.Match[str], words: Lexicon) -> Iterator[tuple[int, int, bool]]:
    """Start, end and whether it is a label. Turns with no full stops may share one paragraph."""
    at = offset = paragraph.start()
    is_credit = words.after("boilerplate", paragraph[0], 0)
    if words.after("speaker_label", paragraph[0], 0) and not is_credit:
        for label in words.pattern("speaker_label").finditer(paragraph[0]):
            yield at, offset + label.start(), False
            yield offset + label.start("speaker"), offset + label.end("speaker"), True
            at = offset + label.end()
    yield at, paragraph.end(), False


def _quotes(text: str, words: Lexicon) -> list[tuple[int, int]]:
    """The marks in 'a group called "Anonymous"' hold a name, and nobody's words."""
    found = (each.span() for each in _QUOTE.finditer(text))
    return [(start, end) for start, end in found if not words.before("dubbed", text, start)]


def _sentences(text: str, quotes: list[tuple[int, int]], words: Lexicon) -> list[tuple[int, int]]:
    bounds: list[tuple[int, int]] = []
    paired = text
    for a, b in quotes:  # The splitter would take a mark that opens again for one that closes.
        paired = paired[: a + 1] + REOPENS.sub(" ", paired[a + 1 : b]) + paired[b:]
    # It also reads on past a quotation that ends a sentence, so the text is cut there first.
    cuts = [0, *(b for _, b in quotes if _ENDS_IN_QUOTE.match(text, b - 2)), len(text)]
    found = (
        (first + start, first + end)
        for first, last in pairwise(cuts)
        for start, end in sentence_bounds(paired[first:last], words.language)
    )
    for start, end in found:
        inside_quote = any(a < start < b for a, b in quotes)
        if bounds and (inside_quote or words.after("runs_on", text, bounds[-1][1])):
            start = bounds.pop()[0]
        bounds.append((start, end))
    return [piece.span() for bound in bounds for piece in _BEARABLE.finditer(text, *bound)]
