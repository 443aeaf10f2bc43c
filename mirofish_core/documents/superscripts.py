"""Raised type. Most of it marks a note, and must not join the figure or name before it."""

import re

RAISED_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_RAISE = str.maketrans("0123456789-−–", f"{RAISED_DIGITS}⁻⁻⁻")
_LOWER = str.maketrans(f"{RAISED_DIGITS}⁻", "0123456789-")
_NOTE_NUMBERS = re.compile(r"[\[(]?([-−–]?\d{1,3}(?:\s?[-–,]\s?\d{1,3})*)[\])]?")
_NOTE_LETTER = re.compile(r"[\[(]?(?:[b-df-n]|[ivx]{2,4}|[*†‡§]+)[\])]?")
_RAISED = re.compile(rf"⁻?[{RAISED_DIGITS}]+(?:[⁻,] ?[{RAISED_DIGITS}]+)*(?![{RAISED_DIGITS}⁄/])")
_PRICE = re.compile(r"[$£€¥] ?\d[\d,]*$")
_BASE = re.compile(r"(?<![\w$£€¥.,])10$")
_UNIT = re.compile(
    r"(?:(?<![^\W\d])(?:[kcm]?m|ft|mi|yd|[A-HJ-Zb-z]|CO|NO|SO))(?<![$£€¥]\d.)(?<![$£€¥]\d\d.)"
    r"(?<![$£€¥]\d\d\d.)(?<![$£€¥]\d\.\d.)(?<![A-Z][a-z]{3} [A-Z])$"
)


def raised(text: str) -> str:
    """Text that a file sets as a superscript, in characters that show it. "1st" stays as it is."""
    mark = text.strip()
    if numbers := _NOTE_NUMBERS.fullmatch(mark):
        return text.replace(mark, numbers[1].translate(_RAISE))
    return text.replace(mark, "") if _NOTE_LETTER.fullmatch(mark) else text


def without_note_marks(paragraphs: list[str]) -> list[str]:
    """Powers of ten, units such as m², and the raised cents of a price are kept."""
    marks = {each for text in paragraphs for each in re.findall(f"[{RAISED_DIGITS}]+", text)}
    numbers = {int(mark.translate(_LOWER)) for mark in marks if len(mark) < 4}

    def resolved(found: re.Match[str]) -> str:
        before, digits = found.string[: found.start()][-20:], found[0].translate(_LOWER)
        if _BASE.search(before) and re.fullmatch(r"-\d+|[2-9]|\d\d", digits):
            return f"^{digits}"
        # Note 99 would come after a note 98.
        if (
            _PRICE.search(before)
            and re.fullmatch(r"\d\d", digits)
            and int(digits) - 1 not in numbers
        ):
            return f".{digits}"
        return found[0] if digits in ("2", "3", "-1", "-2") and _UNIT.search(before) else ""

    return [_RAISED.sub(resolved, text) for text in paragraphs] if marks else paragraphs
