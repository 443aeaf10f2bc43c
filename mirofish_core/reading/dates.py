"""When something happened, from the dates in its sentence and the date of its document."""

import re
from contextlib import suppress
from datetime import date, timedelta

from mirofish_core.documents.schema import Document
from mirofish_core.documents.words import unaccented
from mirofish_core.reading.lexicon import Lexicon, lexicon

DATE_PATTERNS = ("iso_date", "month_first", "day_first", "month_and_year", "year_alone")
HEAD_PARAGRAPHS = 8


def written_on(document: Document) -> date | None:
    """A full date on a short line near the top."""
    words = lexicon(document.language)
    for line in document.text[:2_000].split("\n\n")[:HEAD_PARAGRAPHS]:
        if dateline := words.after("dateline", line, 0):
            line = dateline[0]
        short = len(line.encode()) <= 80 and not line.endswith((".", "。"))
        for name in DATE_PATTERNS[:3] if short else ():
            if (found := words.pattern(name).search(line)) and found["year"]:
                return _date(found, words, None)
    return None


def date_in(text: str, words: Lexicon, written: date | None) -> date | None:
    """The most exact date in `text`. A month or a year stands for its first day."""
    for name in DATE_PATTERNS:
        if (found := words.pattern(name).search(text)) and (day := _date(found, words, written)):
            return day
    if written is None:
        return None
    if found := words.pattern("weekdays").search(text):
        weekday = _place(found[0], words.words("weekdays")) % 7
        if words.finds("future", text):
            return written + timedelta((weekday - written.weekday()) % 7)
        return written - timedelta((written.weekday() - weekday) % 7)
    return written + timedelta(words.finds("tomorrow", text) - words.finds("yesterday", text))


def _date(found: re.Match[str], words: Lexicon, written: date | None) -> date | None:
    parts = found.groupdict()
    month = parts.get("month") or "1"
    number = int(month) if month.isdigit() else _place(month, words.words("months"), 3) + 1
    day = int(parts.get("day") or 1)
    with suppress(ValueError):  # The 31st of February.
        if parts["year"]:
            return date(int(parts["year"]), number, day)
        if written:
            near = (date(written.year + step, number, day) for step in (-1, 0, 1))
            return min(near, key=lambda each: abs(each - written))
    return None


def _place(word: str, names: list[str], letters: int | None = None) -> int:
    return [unaccented(name).lower()[:letters] for name in names].index(
        unaccented(word).lower()[:letters]
    )
