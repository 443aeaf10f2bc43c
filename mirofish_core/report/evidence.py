"""The ledger: everything the tools returned, and so all that a writer may refer to.

A draft is a list of paragraphs that point into it: `{F3: 41%}` is a figure, `[D1]` and `[S2]` cite
real and simulated words, `{S2}` quotes a passage, `{C1}` and `{T1}` place a chart or table.
"""

from collections import Counter
from collections.abc import Iterable, Mapping

from mirofish_core.documents.escaping import one_line
from mirofish_core.report.schema import Chart, CitedPassage, Figure, Table

Draft = list[str]
Evidence = Figure | CitedPassage | Table | Chart

LONGEST_QUOTE = 400
NEARBY = 300  # Characters.


class EvidenceLedger:
    """`speakers` maps each name and alias in the cast to the member's own name.

    `documents` holds their texts by name, where the words around a passage tell whose it is.
    """

    def __init__(self, speakers: Mapping[str, str], names: Iterable[str], background: str) -> None:
        self.speakers = speakers
        self.names = {*speakers, *filter(None, map(one_line, names))}
        self.private_names: set[str] = set()
        self.background = background
        self.documents: Mapping[str, str] = {}
        self.entries: dict[str, Evidence] = {}
        self._counts: Counter[str] = Counter()

    def add(self, item: Evidence) -> str:
        """The item's key, which is the same each time it is added."""
        for key, entry in self.entries.items():
            if type(entry) is type(item) and entry == item:
                return key
        letter = _letter(item)
        self._counts[letter] += 1
        key = f"{letter}{self._counts[letter]}"
        self.entries[key] = item
        if isinstance(item, CitedPassage):
            self.names.update(filter(None, map(one_line, (item.speaker, item.group))))
        return key

    def mention(self, item: Evidence) -> str:
        key = self.add(item)
        return f"{{{key}: {item.text}}}" if isinstance(item, Figure) else f"{{{key}}}"

    def cite(self, passage: CitedPassage) -> str:
        return f"[{self.add(passage)}]"

    def name(self, text: str, *, private: bool = False) -> str:
        """Vouch for a name from the project, so that digits or marks in it pass the checks."""
        if name := one_line(text):
            self.names.add(name)
            if private:
                self.private_names.add(name)
        return name

    def surroundings(self, passage: CitedPassage) -> str:
        text = self.documents.get(passage.place, "")
        start = text.find(passage.text)
        end = start + len(passage.text) + NEARBY
        return text[max(0, start - NEARBY) : end] if start >= 0 else ""

    @property
    def passages(self) -> list[CitedPassage]:
        return [entry for entry in self.entries.values() if isinstance(entry, CitedPassage)]


def excerpt(text: str, limit: int = LONGEST_QUOTE) -> str:
    """The start of `text`, cut between words where it has any."""
    line = one_line(text)
    if len(line) <= limit:
        return line
    cut = line.rfind(" ", limit // 2, limit)
    return line[: cut if cut > 0 else limit].rstrip(",;:，；：、") + "…"


def _letter(item: Evidence) -> str:
    if isinstance(item, CitedPassage):
        return "S" if item.simulated else "D"
    return {"figure": "F", "table": "T", "chart": "C"}[item.kind]
