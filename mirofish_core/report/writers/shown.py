"""The tools' results as a model is shown them: rebuilt from the ledger, never from its own text."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from mirofish_core.models.spending import count_tokens
from mirofish_core.report.evidence import Draft, EvidenceLedger, excerpt
from mirofish_core.report.exports.notes import credit
from mirofish_core.report.schema import (
    Chart,
    Citation,
    CitedPassage,
    Figure,
    Inline,
    Table,
)
from mirofish_core.report.tools import ToolResult
from mirofish_core.report.wording import Wording

LONGEST_PASSAGE = 480
_REFERENCE = re.compile(r"[{\[]([DSTC]\d+)[}\]]")


@dataclass
class ShownResults:
    """`results` holds lines by heading, and `private` the headings with private material."""

    ledger: EvidenceLedger
    results: dict[str, list[str]] = field(default_factory=dict)
    private: set[str] = field(default_factory=set)

    def add_findings(self, heading: str, findings: Draft, *, private: bool = False) -> None:
        self.results[heading] = [entry for line in findings if (entry := self._explained(line))]
        if private:
            self.private.add(heading)

    def add_found(self, heading: str, found: ToolResult) -> None:
        self.results[heading] = [*map(self._passage, found.passages), *found.notes]
        if any(passage.private for passage in found.passages):
            self.private.add(heading)

    def text(self, headings: Sequence[str], tokens: int) -> str:
        """Each result's first lines, then its next, for as long as they fit."""
        kept: dict[str, list[str]] = {heading: [] for heading in headings}
        shown: set[str] = set()
        for heading, entry in self._in_turn(headings):
            lines = [line for line in entry.splitlines() if line not in shown]
            if (cost := sum(map(count_tokens, lines))) <= tokens:
                kept[heading] += lines
                shown.update(lines)
                tokens -= cost
        filled = ((heading, lines) for heading, lines in kept.items() if lines)
        return "\n\n".join("\n".join([f"## {heading}", *lines]) for heading, lines in filled)

    def _in_turn(self, headings: Sequence[str]) -> Iterator[tuple[str, str]]:
        """The first result, which the section is about, takes three lines to the others' one."""
        queues = [(heading, list(self.results.get(heading, []))) for heading in headings]
        while any(lines for _, lines in queues):
            for place, (heading, lines) in enumerate(queues):
                for _ in range(min(len(lines), 1 if place else 3)):
                    yield heading, lines.pop(0)

    def _explained(self, line: str) -> str:
        """The line, then what each of its references stands for."""
        entries = [] if _REFERENCE.fullmatch(line) else [line]
        for key in _REFERENCE.findall(line):
            match self.ledger.entries.get(key):
                case CitedPassage() as passage:
                    entries.append(self._passage(passage))
                case Chart(title=title):
                    entries.append(f"{{{key}}} chart: {title}")
                case Table() as table:
                    entries += [f"{{{key}}} table: {table.title}", " | ".join(table.columns)]
                    entries += [" | ".join(map(self._inline, row)) for row in table.rows]
        return "\n".join(entries)

    def _passage(self, passage: CitedPassage) -> str:
        speaker = f", words of {passage.speaker}" * bool(passage.speaker and not passage.simulated)
        source = credit(passage, Wording("en")) + speaker
        return f"{self.ledger.cite(passage)} ({source}) {excerpt(passage.text, LONGEST_PASSAGE)}"

    def _inline(self, part: Inline) -> str:
        if isinstance(part, Citation):
            return self._passage(part.passage)
        return self.ledger.mention(part) if isinstance(part, Figure) else part.text
