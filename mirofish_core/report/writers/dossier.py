"""The tools' results as a model is shown them: rebuilt from the ledger, never from its own text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from mirofish_core.models.spending import count_tokens
from mirofish_core.report.evidence import Draft, Ledger, excerpt
from mirofish_core.report.exports.notes import credit
from mirofish_core.report.schema import (
    Chart,
    Citation,
    Figure,
    Inline,
    Paragraph,
    Passage,
    Section,
    Table,
)
from mirofish_core.report.tools import Found
from mirofish_core.report.wording import Wording

LONGEST_PASSAGE = 480
_REFERENCE = re.compile(r"[{\[]([DSTC]\d+)[}\]]")


@dataclass
class Dossier:
    ledger: Ledger
    results: dict[str, list[str]] = field(default_factory=dict)

    def add_findings(self, heading: str, findings: Draft) -> None:
        self.results[heading] = [entry for line in findings if (entry := self._explained(line))]

    def add_found(self, heading: str, found: Found) -> None:
        self.results[heading] = [*map(self._passage, found.passages), *found.notes]

    def add_section(self, section: Section) -> None:
        """A finished section, with its figures and passages open to reference again."""
        paragraphs = (block for block in section.blocks if isinstance(block, Paragraph))
        lines = ["".join(map(self._inline, paragraph.parts)) for paragraph in paragraphs]
        self.results[f"Section: {section.title}"] = lines

    def text(self, tokens: int) -> str:
        """Each result's first lines, then its next, for as long as they fit."""
        kept: dict[str, list[str]] = {heading: [] for heading in self.results}
        for heading, line in self._in_turn():
            shown = any(line in lines for lines in kept.values())
            if not shown and (cost := count_tokens(line)) <= tokens:
                kept[heading].append(line)
                tokens -= cost
        return "\n\n".join(
            "\n".join([f"## {heading}", *(lines or ["(nothing new)"])])
            for heading, lines in kept.items()
        )

    def _in_turn(self) -> Iterator[tuple[str, str]]:
        """The first result, which the section is about, takes three lines to the others' one."""
        queues = [(heading, list(lines)) for heading, lines in self.results.items()]
        while any(lines for _, lines in queues):
            for place, (heading, lines) in enumerate(queues):
                for _ in range(min(len(lines), 1 if place else 3)):
                    yield heading, lines.pop(0)

    def _explained(self, line: str) -> str:
        """The line, then what each of its references stands for."""
        entries = [] if _REFERENCE.fullmatch(line) else [line]
        for key in _REFERENCE.findall(line):
            match self.ledger.entries.get(key):
                case Passage() as passage:
                    entries.append(self._passage(passage))
                case Chart(title=title):
                    entries.append(f"{{{key}}} chart: {title}")
                case Table() as table:
                    entries += [f"{{{key}}} table: {table.title}", " | ".join(table.columns)]
                    entries += [" | ".join(map(self._inline, row)) for row in table.rows]
        return "\n".join(entries)

    def _passage(self, passage: Passage) -> str:
        speaker = f", words of {passage.speaker}" * bool(passage.speaker and not passage.simulated)
        source = credit(passage, Wording("en")) + speaker
        return f"{self.ledger.cite(passage)} ({source}) {excerpt(passage.text, LONGEST_PASSAGE)}"

    def _inline(self, part: Inline) -> str:
        if isinstance(part, Citation):
            return f"“{part.text}” " * bool(part.text) + self.ledger.cite(part.passage)
        return self.ledger.mention(part) if isinstance(part, Figure) else part.text
