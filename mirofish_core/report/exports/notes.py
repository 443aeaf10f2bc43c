"""What every format says around the sections: marks and credits, the preface, the checks made."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from mirofish_core.report.evidence import excerpt
from mirofish_core.report.schema import (
    Block,
    Citation,
    CitedPassage,
    Figure,
    Paragraph,
    Report,
    Section,
)
from mirofish_core.report.wording import Wording
from mirofish_core.workspace.settings import PASTE

LONGEST_NOTE = 700
INNER_MARKS = str.maketrans("“”«»", "‘’“”")


@dataclass(frozen=True)
class Note:
    mark: str
    credit: str
    text: str


class Notes:
    """Numbers passages in order: D1… from the documents, O1… observed, S1… simulated."""

    def __init__(self, sections: Iterable[Section], language: str) -> None:
        self.wording = Wording(language)
        self._marks: dict[CitedPassage, str] = {}
        counts: Counter[str] = Counter()
        for part in (part for section in sections for part in section.inlines()):
            if isinstance(part, Citation) and _noted(part.passage) not in self._marks:
                letter = _letter(part.passage)
                counts[letter] += 1
                self._marks[_noted(part.passage)] = f"{letter}{counts[letter]}"

    def mark(self, passage: CitedPassage) -> str:
        return self._marks[_noted(passage)]

    def credit(self, passage: CitedPassage) -> str:
        return credit(passage, self.wording)

    def quoted(self, citation: Citation, *, labelled: bool = False) -> str:
        """The words in quotation marks. With no credit beside them, they are `labelled`."""
        if not citation.text:
            return ""
        words = self.wording("marks.quote", text=citation.text.translate(INNER_MARKS))
        if not labelled or (origin := citation.passage.origin) == "document":
            return words
        return self.wording("marks.aside", text=words, aside=self.wording(f"labels.{origin}"))

    def private_mark(self, private: bool) -> str:
        """What goes before a private paragraph, or the title of a private table or chart."""
        return f"[{self.wording('marks.private')}] " * private

    def section_cautions(self, section: Section) -> list[str]:
        applies = {
            "fallback": section.fallback,
            "private_section": section.public_blocks is not None,
        }
        return [self.wording(f"front.{key}") for key, holds in applies.items() if holds]

    def set_apart(self, text: str) -> str:
        """For a paragraph of its own, which needs no marks around those it already has."""
        return text if re.search('[“«"]', text) else self.wording("marks.quote", text=text)

    def lists(self) -> Iterator[tuple[str, list[Note]]]:
        """The documents' passages, the observed and the simulated, each under its heading."""
        for key, letter in (("documents", "D"), ("observed", "O"), ("simulated", "S")):
            notes = [self.note(p) for p in self._marks if _letter(p) == letter]
            if notes:
                yield self.wording(f"notes.{key}"), notes

    def note(self, passage: CitedPassage) -> Note:
        where = self.wording("marks.comma").join(
            filter(None, (self.credit(passage), passage.locator))
        )
        return Note(self.mark(passage), where, self.set_apart(excerpt(passage.text, LONGEST_NOTE)))


def _letter(passage: CitedPassage) -> str:
    return "S" if passage.simulated else "O" if passage.origin == "observed" else "D"


def _noted(passage: CitedPassage) -> CitedPassage:
    """A document's sentence has one note, whether or not the tool knew who speaks in it."""
    return passage if passage.simulated else passage.model_copy(update={"speaker": ""})


def credit(passage: CitedPassage, wording: Wording) -> str:
    speaker = passage.speaker if passage.simulated else ""
    if passage.group:
        speaker = wording("marks.member", name=speaker, group=passage.group)
    kind = wording(f"origins.{passage.origin}", place=passage.place)
    if passage.private:
        kind = wording("marks.aside", text=kind, aside=wording("marks.private").lower())
    return wording("marks.credit", speaker=speaker, kind=kind) if speaker else kind


def grouped(blocks: Sequence[Block]) -> Iterator[Block | list[Paragraph]]:
    """The blocks, with each run of bullets as one list."""
    for bullets, run in groupby(
        blocks, lambda block: isinstance(block, Paragraph) and block.bullet
    ):
        if bullets:
            yield [block for block in run if isinstance(block, Paragraph)]
        else:
            yield from run


def preface(report: Report) -> list[str]:
    wording = Wording(report.language)
    observed = any(section.topic == "observed" for section in report.sections)
    marks = wording.paragraph(wording("front.rehearsal"), wording("front.observed") * observed)
    return [report.scope, marks]


def cautions(report: Report) -> list[str]:
    """What a reader must know before trusting anything else."""
    wording = Wording(report.language)
    missing = [section.title for section in report.sections if not section.blocks]
    unfinished = [wording("front.unwritten", titles=wording.listing(missing))] if missing else []
    private = wording("front.private_world" if report.private_world else "front.holds_private")
    return [*report.warnings, *unfinished, *[private] * report.holds_private]


def authorship(report: Report) -> str:
    wording = Wording(report.language)
    model = wording("trust.judges.paste") if report.model == PASTE else report.model
    writer = wording("tally.model", model=model) if model else wording("tally.offline")
    return wording.paragraph(writer, checks_made(report.sections, wording))


def checks_made(sections: Sequence[Section], wording: Wording) -> str:
    parts = [part for section in sections for part in section.inlines()]
    removed = [fault for section in sections for fault in section.tally.removed]
    rewritten = [fault for section in sections for fault in section.tally.rewritten]
    passed = wording(
        "tally.passed",
        figures=sum(isinstance(part, Figure) for part in parts),
        quotes=sum(isinstance(part, Citation) and bool(part.text) for part in parts),
    )
    causes = [
        wording("tally.cause", fault=wording(f"faults.{fault}"), count=count)
        for fault, count in Counter([*rewritten, *removed]).most_common()
    ]
    caught = wording(
        "tally.caught" if causes else "tally.clean",
        rewritten=len(rewritten),
        removed=len(removed),
        causes=wording("marks.comma").join(causes),
    )
    stand_ins = [section.title for section in sections if section.fallback]
    fallback = stand_ins and wording(
        "tally.fallback", count=len(stand_ins), titles=wording("marks.semicolon").join(stand_ins)
    )
    return wording.paragraph(passed, caught, fallback or "")
