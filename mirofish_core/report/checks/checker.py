"""From a draft to blocks in which every figure and quote comes from the ledger."""

import re
from dataclasses import dataclass, field
from itertools import groupby

from mirofish_core.documents.escaping import one_line
from mirofish_core.report.checks import markup, quotes
from mirofish_core.report.checks.numbers import check_numbers, numbered_names
from mirofish_core.report.checks.pieces import (
    Cutter,
    Piece,
    Refused,
    Sentence,
    as_written,
    own_words,
)
from mirofish_core.report.evidence import Draft, Evidence, Ledger, excerpt
from mirofish_core.report.schema import (
    Block,
    Chart,
    Citation,
    Fault,
    Figure,
    Inline,
    Paragraph,
    Passage,
    Quotation,
    Table,
    Text,
)
from mirofish_core.report.wording import Wording
from mirofish_core.world.schema import PLATFORMS

_BULLET = re.compile(r"(?:[-*•]|\d[.)]) +|\d、")
_INVISIBLE = re.compile(r"[\u00ad\u200b\u2060\ufeff\ufffc\u202a-\u202e]")
_TYPED_THEN_CITED = re.compile(r"([+−-]?\d[\d.,]*%?) ?[\[({](F\d+)[\])}]")


@dataclass(frozen=True)
class Problem:
    fault: Fault
    sentence: str
    reason: str


@dataclass
class Checked:
    """What passed, and what was left out."""

    blocks: list[Block] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    @property
    def faults(self) -> list[Fault]:
        return [problem.fault for problem in self.problems]


def check(draft: Draft, ledger: Ledger, wording: Wording) -> Checked:
    checker = _Checker(ledger, wording)
    for paragraph in draft:
        checker.read(_INVISIBLE.sub("", paragraph))
    return checker.checked


class _Checker:
    def __init__(self, ledger: Ledger, wording: Wording) -> None:
        self.checked = Checked()
        self._ledger = ledger
        self._wording = wording
        sources = [ledger.background, *(p.text for p in ledger.passages if not p.simulated)]
        self._cutter = Cutter(
            {*ledger.names, *numbered_names("\n".join(sources))}, wording.language
        )
        texts = (passage.text for passage in ledger.passages)
        self._known_text = "\n".join([ledger.background, *PLATFORMS, *ledger.names, *texts])
        self._said: set[str] = set()

    def read(self, paragraph: str) -> None:
        if markup.is_forged(own_words(list(self._cutter.pieces(one_line(paragraph))))):
            reason = "only real tool results count, and they are never written out"
            self.checked.problems.append(Problem("forged", excerpt(paragraph), reason))
            return
        for line in map(one_line, paragraph.splitlines()):
            if line and not re.match(r"#+ ", line):
                self._read_line(_TYPED_THEN_CITED.sub(r"{\2: \1}", line).replace("%}%", "%}"))

    def _read_line(self, line: str) -> None:
        if bullet := _BULLET.match(line):
            line = line[bullet.end() :]
        if line.startswith(">"):
            line = line.lstrip("> ")
            line = line if line[:1] in '{“"' else f"“{line}”"
        parts: list[Inline] = []
        exhibits: list[Block] = []
        for sentence in self._cutter.sentences(line):
            try:
                placed, rest = self._exhibits(sentence)
                exhibits += placed
                parts += self._sentence(rest)
            except Refused as refusal:
                problem = Problem(refusal.fault, as_written(sentence), str(refusal))
                self.checked.problems.append(problem)
        if any(re.search(r"\w", part.text) for part in parts):
            self.checked.blocks.append(Paragraph(parts=_joined(parts), bullet=bool(bullet)))
        self.checked.blocks += [block for block in exhibits if block not in self.checked.blocks]

    def _exhibits(self, sentence: Sentence) -> tuple[list[Block], Sentence]:
        """Charts, tables and quotations that stand alone, and the rest of the sentence."""
        alone = not re.search(r"\w", own_words(sentence)) and all(
            piece.kind not in ("name", "quote") for piece in sentence
        )
        exhibits: list[Block] = []
        rest = []
        for piece in sentence:
            entry = self._entry(piece.keys[0]) if piece.kind in ("mention", "citation") else None
            if isinstance(entry, Table | Chart):
                exhibits.append(entry)
            elif isinstance(entry, Passage) and alone:
                exhibits.append(Quotation(citation=_whole(entry)))
            else:
                rest.append(piece)
        return exhibits, rest

    def _sentence(self, sentence: Sentence) -> list[Inline]:
        if (written := as_written(sentence)) in self._said:
            return []
        self._said.add(written)
        words = markup.without_emphasis(own_words(sentence))
        markup.check_markup(words)
        parts = self._resolved(sentence)
        cited = [part.passage for part in parts if isinstance(part, Citation)]
        documents = [passage.text for passage in cited if not passage.simulated]
        quotes.check_loose_speech(words, self._wording("checks.speech"))
        quotes.check_names(words, self._known_text)
        check_numbers(words, [self._ledger.background, *documents], self._wording.language)
        self._check_origin(words, cited)
        return parts

    def _resolved(self, sentence: Sentence) -> list[Inline]:
        named = {piece.text for piece in sentence if piece.kind == "name"}
        keys = [key for piece in sentence if piece.kind == "citation" for key in piece.keys]
        cited = [entry for entry in map(self._entry, keys) if isinstance(entry, Passage)]
        parts: list[Inline] = []
        strong = False
        for piece in sentence:
            if piece.kind == "stress":
                strong = not strong
            elif piece.kind == "name":
                parts.append(Text(text=piece.text, strong=strong))
            elif piece.kind == "prose":
                parts.append(Text(text=markup.without_emphasis(piece.text), strong=strong))
            elif piece.kind == "quote":
                parts.append(self._quote(piece, cited, named))
            elif piece.kind == "mention":
                parts.append(self._mention(piece, named, strong))
            else:
                parts += self._citations(piece, parts)
        return parts

    def _quote(self, piece: Piece, cited: list[Passage], named: set[str]) -> Inline:
        words = piece.text[1:-1].strip()
        if words.rstrip(".,。，") in self._ledger.names:
            return Text(text=piece.text)
        passages = [*cited, *self._ledger.passages]
        return quotes.matched_quote(words, passages, named, self._ledger.speakers)

    def _mention(self, piece: Piece, named: set[str], strong: bool) -> Inline:
        entry = self._entry(piece.keys[0])
        if isinstance(entry, Passage):
            quotes.check_speaker(entry, named, self._ledger.speakers)
            return _whole(entry)
        assert isinstance(entry, Figure)  # Charts and tables were taken out before.
        if _bare(piece.stated_value) not in ("", _bare(entry.text)):
            raise Refused("number", f"{piece.keys[0]} is {entry.text}, not {piece.stated_value}")
        return entry.model_copy(update={"strong": strong})

    def _citations(self, piece: Piece, earlier: list[Inline]) -> list[Inline]:
        linked = [part.passage for part in earlier if isinstance(part, Citation)]
        entries = [entry for entry in map(self._entry, piece.keys) if entry not in linked]
        if any(not isinstance(entry, Passage) for entry in entries):
            raise Refused("reference", "a figure goes in braces, with its value")
        return [Citation(passage=entry) for entry in entries if isinstance(entry, Passage)]

    def _check_origin(self, words: str, cited: list[Passage]) -> None:
        """Simulated speech may not pass for the record, nor the record for something simulated."""
        origins = {passage.simulated for passage in cited}
        claims_record = re.search(self._wording("checks.documents"), words, re.IGNORECASE)
        claims_simulated = re.search(self._wording("checks.simulation"), words, re.IGNORECASE)
        if claims_record and False not in origins:
            raise Refused("origin", "it speaks for the documents but cites none of them")
        if claims_simulated and not claims_record and origins == {False}:
            raise Refused("origin", "it presents something from the documents as simulated")

    def _entry(self, key: str) -> Evidence:
        if key not in self._ledger.entries:
            raise Refused("reference", f"no tool returned {key}")
        return self._ledger.entries[key]


def _bare(figure: str) -> str:
    return "".join(figure.replace("-", "−").split())


def _whole(passage: Passage) -> Citation:
    return Citation(passage=passage, text=excerpt(passage.text))


def _joined(parts: list[Inline]) -> list[Inline]:
    joined: list[Inline] = []
    for strong, run in groupby(parts, lambda part: part.strong if isinstance(part, Text) else None):
        if strong is None:
            joined += run
        else:
            joined.append(Text(text="".join(part.text for part in run), strong=strong))
    if isinstance(last := joined[-1], Text):
        joined[-1] = Text(text=last.text.rstrip(), strong=last.strong)
    return [part for part in joined if part.text or isinstance(part, Citation)]
