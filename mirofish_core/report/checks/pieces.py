"""Cutting a drafted paragraph into sentences of references, quotes, names and prose."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, cast

from mirofish_core.documents.sentences import sentence_bounds
from mirofish_core.report.schema import Fault

Kind = Literal["prose", "mention", "citation", "name", "quote", "stress"]

STAND_IN = "\ufffc"
# Word edges that also hold beside Chinese, which has no spaces.
BEFORE, AFTER = r"(?<![^\W\u3400-\u9fff])", r"(?![^\W\u3400-\u9fff])"

_KEY = r"[FDSTC]\d+"
_MENTION = rf"\{{\{{?\s*{_KEY}\s*(?:[:：=|][^{{}}]*)?\}}\}}?"
_CITATION = rf" ?[\[(（【]{_KEY}(?:\s*[,;，、]\s*{_KEY})*[\])）】]"
_QUOTE = (
    r"“[^”]+”|„[^“”]+[“”]|«[^»]+»|「[^」]+」|『[^』]+』|\"[^\"]+\"|＂[^＂]+＂"
    rf"|{BEFORE}[‘'](?=\S)(?:[^‘’']|(?<=\w)[’'](?=\w))+[’']{AFTER}"
)
# A passage brings its own full stop, so the next sentence may follow straight after it.
_ENDS_IN_PASSAGE = re.compile(r"(?<=.)\{[DS]\d+\}(?: (?=[A-ZÀ-Þ“«])|(?=[\u3400-\u9fff]))")
_CITED_LATE = re.compile(rf"([.!?。！？])((?:{_CITATION})+)")


class Refused(Exception):
    """A sentence fails a check. The message tells its writer what to mend."""

    def __init__(self, fault: Fault, reason: str) -> None:
        super().__init__(reason)
        self.fault: Fault = fault


@dataclass(frozen=True)
class Piece:
    kind: Kind
    text: str

    @property
    def keys(self) -> list[str]:
        return re.findall(_KEY, self.text)[: 1 if self.kind == "mention" else None]

    @property
    def stated_value(self) -> str:
        """What a mention says its figure is: the `41%` of `{F3: 41%}`."""
        return "".join(re.split(r"[:：=|]", self.text.strip("{}"), maxsplit=1)[1:]).strip()


Sentence = list[Piece]


class Cutter:
    def __init__(self, names: Iterable[str], language: str) -> None:
        longest_first = sorted(names, key=lambda name: (-len(name), name))
        known = "|".join(map(re.escape, longest_first)) or "(?!)"
        self._language = language
        self._pattern = re.compile(
            rf"(?P<mention>{_MENTION})|(?P<citation>{_CITATION})"
            rf"|(?P<name>{BEFORE}(?:{known}){AFTER})|(?P<quote>{_QUOTE})|(?P<stress>\*\*)"
        )

    def sentences(self, paragraph: str) -> list[Sentence]:
        """Each keeps the space after it. No cut falls inside a quote, a name or a reference."""
        text = _CITED_LATE.sub(r"\2\1", paragraph)
        whole = [match.span() for match in self._pattern.finditer(text)]
        found = {start for start, _ in sentence_bounds(text, self._language)[1:]}
        found |= {match.end() for match in _ENDS_IN_PASSAGE.finditer(text)}
        starts = [
            start
            for start in sorted(found)
            if not any(left < start < right for left, right in whole)
            and text.count("**", 0, start) % 2 == 0
        ]
        edges = zip([0, *starts], [*starts, len(text)], strict=True)
        return [list(self.pieces(text[start:end])) for start, end in edges]

    def pieces(self, text: str) -> Iterator[Piece]:
        done = 0
        for match in self._pattern.finditer(text):
            if match.start() > done:
                yield Piece("prose", text[done : match.start()])
            yield Piece(cast(Kind, match.lastgroup), match[0])
            done = match.end()
        if done < len(text):
            yield Piece("prose", text[done:])


def as_written(sentence: Sentence) -> str:
    return "".join(piece.text for piece in sentence).strip()


def own_words(sentence: Sentence) -> str:
    """What the writer typed, with a stand-in for each thing that the ledger vouches for."""
    shown = (piece for piece in sentence if piece.kind not in ("stress", "citation"))
    return "".join(piece.text if piece.kind == "prose" else STAND_IN for piece in shown)
