"""From a draft to blocks in which every figure and quote comes from the ledger."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from mirofish_core.documents.escaping import one_line
from mirofish_core.report.checks import markup, quotes
from mirofish_core.report.checks.numbers import Vouchers, numbered_names
from mirofish_core.report.checks.parts import joined, quoted_whole, with_links
from mirofish_core.report.checks.pieces import (
    Cutter,
    Piece,
    Refused,
    Sentence,
    as_written,
    own_words,
)
from mirofish_core.report.evidence import Draft, Evidence, EvidenceLedger, excerpt
from mirofish_core.report.schema import (
    Block,
    Chart,
    Citation,
    CitedPassage,
    Fault,
    Figure,
    Inline,
    Paragraph,
    Quotation,
    Table,
    Text,
    cites_private,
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
    """What passed, what was left out, and the faults of the sentences that were mended."""

    blocks: list[Block] = field(default_factory=list)
    mended: list[Fault] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    @property
    def faults(self) -> list[Fault]:
        return [problem.fault for problem in self.problems]


def check(
    draft: Draft,
    ledger: EvidenceLedger,
    wording: Wording,
    *,
    advice: Sequence[str] = (),
    replacements: Mapping[str, str] | None = None,
) -> Checked:
    """`advice` follows the draft, and may propose a deadline or a small count of its own.

    `replacements` holds the writer's second try at refused sentences, by their first wording.
    """
    checker = _Checker(ledger, wording, replacements or {})
    for paragraph in draft:
        checker.read(paragraph)
    checker.advising = True
    for paragraph in advice:
        checker.read(paragraph)
    return checker.checked


class _Checker:
    def __init__(
        self, ledger: EvidenceLedger, wording: Wording, replacements: Mapping[str, str]
    ) -> None:
        self.checked = Checked()
        self.advising = False
        self._replacements = replacements
        self._vouchers = Vouchers(ledger, wording)
        self._credits = quotes.Credits(ledger, wording)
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
        paragraph = _INVISIBLE.sub("", paragraph)
        if markup.is_forged(own_words(list(self._cutter.pieces(one_line(paragraph))))):
            reason = "only real tool results count, and they are never written out"
            self.checked.problems.append(Problem("forged", excerpt(paragraph), reason))
            return
        for line in map(one_line, paragraph.splitlines()):
            if line and not re.match(r"#+ ", line):
                self._read_line(_tidied(line))

    def _read_line(self, line: str) -> None:
        if bullet := _BULLET.match(line):
            line = line[bullet.end() :]
        if line.startswith(">"):
            line = line.lstrip("> ")
            line = line if line[:1] in '{“"' else f"“{line}”"
        parts: list[Inline] = []
        exhibits: list[Block] = []
        self._credits.start_paragraph()
        for sentence in self._cutter.sentences(line):
            try:
                placed, rest = self._exhibits(sentence)
                parts += self._sentence(rest)
                exhibits += placed
            except Refused as refusal:
                parts += self._second_try(sentence, refusal)
        # A bold lead is not worth keeping once the sentences after it are gone.
        if any(re.search(r"\w", p.text) and not getattr(p, "strong", False) for p in parts):
            private = cites_private(parts) or any(n in line for n in self._ledger.private_names)
            paragraph = Paragraph(parts=joined(parts), bullet=bool(bullet), private=private)
            self.checked.blocks.append(paragraph)
        self.checked.blocks += [block for block in exhibits if block not in self.checked.blocks]

    def _second_try(self, sentence: Sentence, refusal: Refused) -> list[Inline]:
        """The writer's replacement for a refused sentence, if there is one and it passes."""
        written = as_written(sentence)
        again = _tidied(one_line(_INVISIBLE.sub("", self._replacements.get(written, ""))))
        if again and not markup.is_forged(again):
            with suppress(Refused):
                sentences = self._cutter.sentences(again + self._wording("marks.space"))
                parts = [p for each in sentences for p in self._sentence(self._exhibits(each)[1])]
                self.checked.mended.append(refusal.fault)
                return parts
        self.checked.problems.append(Problem(refusal.fault, written, str(refusal)))
        return []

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
            elif isinstance(entry, CitedPassage) and alone:
                exhibits.append(Quotation(citation=quoted_whole(entry)))
            else:
                rest.append(piece)
        return exhibits, rest

    def _sentence(self, sentence: Sentence) -> list[Inline]:
        if (written := as_written(sentence)) in self._said:
            return []
        self._credits.read(sentence)
        words = markup.without_emphasis(own_words(sentence))
        markup.check_markup(words)
        parts = self._resolved(sentence)
        cited = [part.passage for part in parts if isinstance(part, Citation)]
        quotes.check_loose_speech(words, self._wording("checks.speech"))
        quotes.check_names(words, self._known_text)
        uncited = self._vouchers.check(words, cited, advice=self.advising)
        self._check_origin(words, cited or uncited)
        self._said.add(written)
        return with_links(parts, uncited)

    def _resolved(self, sentence: Sentence) -> list[Inline]:
        keys = [key for piece in sentence if piece.kind == "citation" for key in piece.keys]
        cited = [entry for entry in map(self._entry, keys) if isinstance(entry, CitedPassage)]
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
                parts.append(self._quote(piece, cited))
            elif piece.kind == "mention":
                parts.append(self._mention(piece, strong))
            else:
                parts += self._citations(piece, parts)
        return parts

    def _quote(self, piece: Piece, cited: list[CitedPassage]) -> Inline:
        words = piece.text[1:-1].strip()
        if words.rstrip(".,。，") in self._ledger.names:
            return Text(text=piece.text)
        return quotes.matched_quote(words, [*cited, *self._ledger.passages], self._credits)

    def _mention(self, piece: Piece, strong: bool) -> Inline:
        entry = self._entry(piece.keys[0])
        if isinstance(entry, CitedPassage):
            self._credits.check(entry)
            return quoted_whole(entry)
        assert isinstance(entry, Figure)  # Charts and tables were taken out before.
        if _bare(piece.stated_value) not in ("", _bare(entry.text)):
            raise Refused("number", f"{piece.keys[0]} is {entry.text}, not {piece.stated_value}")
        return entry.model_copy(update={"strong": strong})

    def _citations(self, piece: Piece, earlier: list[Inline]) -> list[Inline]:
        linked = [part.passage for part in earlier if isinstance(part, Citation)]
        entries = [entry for entry in map(self._entry, piece.keys) if entry not in linked]
        if any(not isinstance(entry, CitedPassage) for entry in entries):
            raise Refused("reference", "a figure goes in braces, with its value")
        return [Citation(passage=entry) for entry in entries if isinstance(entry, CitedPassage)]

    def _check_origin(self, words: str, cited: list[CitedPassage]) -> None:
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


def _tidied(line: str) -> str:
    return _TYPED_THEN_CITED.sub(r"{\2: \1}", line).replace("%}%", "%}")


def _bare(figure: str) -> str:
    return "".join(figure.replace("-", "−").split())
