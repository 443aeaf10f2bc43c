"""A writer may not type a number, in digits or in words, unless one of its sources has it."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from mirofish_core.documents.words import keywords
from mirofish_core.report.checks.pieces import AFTER, BEFORE, STAND_IN, Refused
from mirofish_core.report.evidence import EvidenceLedger
from mirofish_core.report.schema import CitedPassage
from mirofish_core.report.wording import Wording

# How many words beside a number may say what it counts, in a writer's sentence and in its source.
WORDS_TYPED, WORDS_IN_SOURCE = 3, 5

_DIGITS = r"[$£€¥]?\d+(?:[.,:/⁄]\d+)*(?: ?%)?|[%‰]"
_SCALED = re.compile(rf"{STAND_IN} ?(?:[kKmM]\b|bn\b|[万亿倍])")
_PRICE_OR_YEAR = re.compile(r"[$£€¥].+|(?:19|20)\d\d")


@dataclass(frozen=True)
class _Use:
    """A number in a text. `value` is in digits where the number is a small whole one."""

    written: str
    value: str
    before: str
    after: str


class Vouchers:
    """The numbers that the ledger's passages and the question hold."""

    def __init__(self, ledger: EvidenceLedger, wording: Wording) -> None:
        self._ledger = ledger
        self._wording = wording

    def check(
        self, words: str, cited: Sequence[CitedPassage], *, advice: bool
    ) -> list[CitedPassage]:
        """Refuses a typed number. Returns the passages that it rests on and does not cite."""
        if _SCALED.search(unicodedata.normalize("NFKC", words)):
            raise Refused("number", "it changes the scale of a figure")
        uncited = []
        for use in self._uses(words):
            sources = [source for source, known in self._known if self._agree(use, known)]
            if any(source is None or source in cited for source in sources):
                continue
            if advice and self._is_proposal(use):
                continue
            if not sources:
                raise Refused(
                    "number", f"“{use.written}” is a typed number, not one of the figures"
                )
            uncited += [s for s in sources[:1] if s and s not in uncited]
        return uncited

    @cached_property
    def _known(self) -> list[tuple[CitedPassage | None, _Use]]:
        """None stands for the question."""
        texts: list[tuple[CitedPassage | None, str]] = [(None, self._ledger.background)]
        texts += [(passage, passage.text) for passage in self._ledger.passages]
        return [(source, use) for source, text in texts for use in self._uses(text)]

    def _agree(self, typed: _Use, known: _Use) -> bool:
        """The same number of the same thing: “40 buses” must not vouch for “40 points”."""
        if typed.value != known.value:
            return False
        if _PRICE_OR_YEAR.fullmatch(typed.value):
            return True
        if measure := self._follows("measures", typed):
            return measure == self._follows("measures", known)
        before, after = self._keywords(known.before), self._keywords(known.after)
        clause = re.split(r"[,.;:，。；：]", typed.after)[0]
        counted = self._keywords(clause)[:WORDS_TYPED] or self._keywords(typed.before)[-1:]
        beside = {*before[-WORDS_IN_SOURCE:], *after[:WORDS_IN_SOURCE]}
        return not beside.isdisjoint(counted)

    def _is_proposal(self, use: _Use) -> bool:
        """A period or a small count, as in “repay it over ten years” and “hold two meetings”."""
        if self._follows("periods", use) or re.search(self._wording("checks.periods"), use.written):
            return True
        return use.value != use.written and not self._follows("measures", use)

    def _follows(self, kind: str, use: _Use) -> str:
        found = re.match(rf"[\s-]*({self._wording(f'checks.{kind}')}){AFTER}", use.after)
        return found[1] if found else ""

    def _keywords(self, text: str) -> list[str]:
        return keywords(text, self._wording.language)

    def _uses(self, text: str) -> Iterator[_Use]:
        text = unicodedata.normalize("NFKC", text).casefold()
        counting: list[str] = self._wording("checks.counting").split()
        for match in _pattern(self._wording.language).finditer(text):
            if not match["harmless"]:
                value = str(counting.index(match[0]) + 2) if match[0] in counting else match[0]
                yield _Use(match[0], value, text[: match.start()], text[match.end() :])


def numbered_names(text: str) -> list[str]:
    """Such as “COVID-19”, “737 MAX” and “14 March”, which count nothing."""
    return re.findall(r"\b[A-Z][A-Za-z]*-?\d\w*|(?<![\d.,])\d+ [A-Z]\w+", text)


@cache
def _pattern(language: str) -> re.Pattern[str]:
    """English too, because weak models slip into it."""
    wordings = [Wording(code) for code in dict.fromkeys((language, "en"))]
    harmless, spelled = (
        "|".join(pattern for wording in wordings for pattern in wording.entry(f"checks.{key}"))
        for key in ("not_numbers", "numbers")
    )
    return re.compile(
        rf"(?P<harmless>{BEFORE}(?:{harmless}){AFTER})|{_DIGITS}|{BEFORE}(?:{spelled}){AFTER}"
    )
