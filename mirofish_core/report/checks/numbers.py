"""A writer may not type a number, in digits or in words, unless a document has it."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache

from mirofish_core.documents.words import terms
from mirofish_core.report.checks.pieces import AFTER, BEFORE, STAND_IN, Refused
from mirofish_core.report.wording import Wording

_DIGITS = r"[$£€¥]?\d+(?:[.,:/⁄]\d+)*(?: ?%)?|[%‰]"
_SCALED = re.compile(rf"{STAND_IN} ?(?:[kKmM]\b|bn\b|[万亿倍])")


def check_numbers(words: str, vouching: Sequence[str], language: str) -> None:
    """`vouching` holds the question and the documents' sentences that this sentence cites."""
    text = unicodedata.normalize("NFKC", words)
    if _SCALED.search(text):
        raise Refused("number", "it changes the scale of a figure")
    granted = {use for source in vouching for _, uses in _numbers(source, language) for use in uses}
    for number, uses in _numbers(text, language):
        if granted.isdisjoint(uses):
            raise Refused("number", f"“{number}” is a typed number, not a figure from Metrics")


def numbered_names(text: str) -> list[str]:
    """Such as “COVID-19”, “737 MAX” and “14 March”, which count nothing."""
    return re.findall(r"\b[A-Z][A-Za-z]*-?\d\w*|(?<![\d.,])\d+ [A-Z]\w+", text)


def _numbers(text: str, language: str) -> Iterator[tuple[str, set[tuple[str, ...]]]]:
    """Each number with the words beside it: “40 buses” must not vouch for “40 percent”."""
    text = unicodedata.normalize("NFKC", text).casefold()
    for match in _pattern(language).finditer(text):
        if match["harmless"]:
            continue
        number = match[0]
        following = re.match(r"[\s-]*([\u3400-\u9fff]|\w*)", text[match.end() :])
        unit = following[1] if following else ""
        uses: set[tuple[str, ...]] = (
            {(number, unit)} if unit else {(*terms(text[: match.start()])[-1:], number)}
        )
        if re.fullmatch(r"[$£€¥].+|(?:19|20)\d\d", number):
            uses.add((number,))  # A price or a year means the same wherever it stands.
        yield number, uses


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
