"""Lines, as a page or an editor broke them, back into paragraphs."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from mirofish_core.documents.tick_boxes import BOX
from mirofish_core.documents.words import CJK

SOFT_HYPHEN = "\u00ad"
NARROWEST_WRAP, WIDEST_WRAP = 28, 135

_WIDE = re.compile(f"[{CJK}\u3000-\u303f\uff00-\uffef]")
_ENDS_SENTENCE = re.compile(r"[.!?:…。！？：][\"'”’»)）」』]*[⁰¹²³⁴-⁹]*$")
_BULLET = re.compile(r"[•▪◦●■►·*–—-]\s|[•▪◦●■►]")
_NUMBER = re.compile(r"\(?(\d{1,2}|[a-z]|[ivx]+)[.)]\s|[（(][一二三四五六七八九十\d]+[）)]|\d+、")
_FIELD = re.compile(r"(?i:to|from|cc|re|date|sent|subject|para|de|fecha|asunto): ")
_FIRST_WORD = re.compile(rf"[{CJK}]|\S+?(?=[{CJK}\s]|$)")


@dataclass(frozen=True)
class Line:
    """`full`: the next line's first word would not have fitted. `apart`: a gap comes before it."""

    text: str
    full: bool
    apart: bool = False
    indented: bool = False


def paragraphs_of(lines: Iterable[Line]) -> list[str]:
    groups: list[list[str]] = []
    before = None
    for line in lines:
        if before and continues(before, line):
            groups[-1].append(line.text)
        else:
            groups.append([line.text])
        before = line
    return [joined(group) for group in groups]


def joined(lines: list[str]) -> str:
    return lines[0] + "".join(_joint(before, line) + line for before, line in pairwise(lines))


def continues(before: Line, line: Line) -> bool:
    ended = ends_sentence(before.text)
    if line.apart or _BULLET.match(line.text) or BOX.match(line.text) or _FIELD.match(line.text):
        return False
    if _NUMBER.match(line.text) and (ended or not before.full or before.text[-1] in ";；"):
        return False
    if not ended and (line.text[0].islower() or before.text[-1] in f",，、{SOFT_HYPHEN}"):
        return True
    heading = all(word[0].isupper() for word in before.text.split() if len(word) > 3)
    return before.full and not (line.indented and (ended or heading))


def ends_sentence(text: str) -> bool:
    return bool(_ENDS_SENTENCE.search(text[-8:]))


def first_word(text: str) -> str:
    found = _FIRST_WORD.match(text)
    return found[0] if found else text


def unwrap(text: str) -> list[str]:
    """The paragraphs of plain text, whether it has a line for each or is wrapped at a width."""
    rows = [row.rstrip() for row in text.expandtabs(4).splitlines()]
    width = _wrap_width(rows)
    padded = ["", *rows, ""]
    return paragraphs_of(
        Line(
            row.strip(),
            full=_columns(row) + 1 + _columns(first_word(after.strip())) > 0.85 * width,
            apart=not before,
            indented=_indent(row) > _indent(before),
        )
        for before, row, after in zip(padded, rows, padded[2:], strict=False)
        if row
    )


def _wrap_width(rows: list[str]) -> float:
    """Where long lines stop in the middle of a sentence. Infinite if they do not."""
    followed = sorted((row for row, after in pairwise(rows) if row and after), key=_columns)
    if not followed:
        return float("inf")
    width = _columns(followed[len(followed) * 9 // 10])
    long_rows = [row for row in followed if _columns(row) > 0.75 * width]
    broken = sum(not ends_sentence(row) for row in long_rows)
    longer = sum(_columns(row) > 1.3 * width for row in rows)
    wrapped = broken >= max(2, len(long_rows) / 2) and longer <= broken / 4
    return width if wrapped and NARROWEST_WRAP <= width <= WIDEST_WRAP else float("inf")


def _columns(text: str) -> int:
    return len(text) + len(_WIDE.findall(text))


def _indent(row: str) -> int:
    return len(row) - len(row.lstrip())


def _joint(before: str, after: str) -> str:
    hyphenated = before[-1] in f"-–/{SOFT_HYPHEN}" and before[-2:-1].isalnum()
    return "" if hyphenated or _WIDE.match(before[-1]) or _WIDE.match(after[0]) else " "
