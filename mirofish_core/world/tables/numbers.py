"""Numbers as people type them: decimal commas, thousands separators and percent signs."""

import re
import unicodedata

from mirofish_core.world.tables.sheet import Row, Sheet

_NUMBER = re.compile(r"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d{1,2})?", re.I)
_GROUPED = re.compile(r"[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?P<decimals>(?!\1)[.,]\d+)?")


def number(sheet: Sheet, row: Row, field: str, *, large: bool = False) -> float:
    """Only in a `large` field can “1,234” be over a thousand."""
    text = _bare(row.cells.get(field, ""))
    grouped = _GROUPED.fullmatch(text)
    if grouped and (large or text.count(".") + text.count(",") > 1):
        text = text.replace(grouped[1], "")
    if not _NUMBER.fullmatch(text := text.replace(",", ".")):
        raise sheet.complaint(row, field, "is not a number")
    return float(text)


def bounded(sheet: Sheet, row: Row, field: str, low: float, high: float) -> float:
    if not low <= (value := number(sheet, row, field)) <= high:
        raise sheet.complaint(row, field, f"must be from {low:g} to {high:g}")
    return value


def fraction(sheet: Sheet, row: Row, field: str, *alike: str) -> float:
    """From 0 to 1. A bare number is a percentage if its column, or one `alike`, holds any."""
    in_percent = _has_sign(row, field) or any(_in_percent(sheet, f) for f in (field, *alike))
    value = number(sheet, row, field) / (100 if in_percent else 1)
    if not 0 <= value <= 1:
        raise sheet.complaint(row, field, "must be from 0% to 100%")
    return round(value, 9)


def weight(sheet: Sheet, row: Row, field: str) -> float:
    """A share or a head count, of which only the proportions matter."""
    cells = [_bare(each.cells.get(field, "")) for each in sheet.rows]
    percent = "%" in sheet.headings[field] or any(_has_sign(each, field) for each in sheet.rows)
    # Beside a plain decimal such as 0.25, 1.125 is a decimal too.
    decimals = any(re.search("[.,]", cell) and not _GROUPED.fullmatch(cell) for cell in cells)
    value = number(sheet, row, field, large=not percent and not decimals)
    if value <= 0:
        raise sheet.complaint(row, field, "must be above zero. Delete the row to leave it out")
    if percent and not _has_sign(row, field) and value < 1 and "%" not in sheet.headings[field]:
        return value * 100
    return value


def _in_percent(sheet: Sheet, field: str) -> bool:
    bare = [row for row in sheet.rows if field in row.cells and not _has_sign(row, field)]
    largest = max((number(sheet, row, field) for row in bare), default=0)
    return largest > 1 or "%" in sheet.headings.get(field, "")


def _has_sign(row: Row, field: str) -> bool:
    return bool(re.search("[%％]", row.cells.get(field, "")))


def _bare(cell: str) -> str:
    text = unicodedata.normalize("NFKC", cell).replace("−", "-").replace("–", "-")
    return re.sub(r"[\s%±'’]|\+/-|(?:pp|pts?|points?)$", "", text)
