"""The report's own words and number formats, in the documents' language."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from operator import getitem
from pathlib import Path
from typing import Any

from mirofish_core.documents.phrases import load_phrases

PHRASES = Path(__file__).parent / "phrases"


@dataclass(frozen=True)
class Wording:
    language: str

    def entry(self, key: str) -> Any:
        """The value at a dotted path in the language's phrase file."""
        return reduce(getitem, key.split("."), load_phrases(PHRASES, self.language))

    def __call__(self, key: str, **fields: object) -> str:
        return str(self.entry(key)).format(**fields)

    @property
    def vocabulary(self) -> str:
        """All of the phrases as one text."""
        return str(load_phrases(PHRASES, self.language))

    def number(self, value: float, decimals: int = 0, *, signed: bool = False) -> str:
        marks = {",": self("marks.thousands"), ".": self("marks.decimal")}
        digits = f"{abs(value):,.{decimals}f}".translate(str.maketrans(marks))
        if not round(value, decimals):
            return digits
        return ("−" if value < 0 else "+" * signed) + digits

    def hours(self, minute: int) -> str:
        hour = round(minute / 60, 1)
        return self.number(hour, 1 if hour % 1 else 0)

    def listing(self, items: Sequence[str]) -> str:
        *first, last = items
        # Spanish writes “y” as “e” before the sound of i.
        key = "marks.and_i" if re.match(r"(?i)«?h?[ií](?![aeo])", last) else "marks.and"
        return self(key, first=self("marks.comma").join(first), last=last) if first else last

    def paragraph(self, *sentences: str) -> str:
        return self("marks.space").join(filter(None, sentences))
