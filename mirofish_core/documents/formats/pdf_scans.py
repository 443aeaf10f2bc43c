"""The scanned pages of a PDF, by text recognition."""

from collections.abc import Sequence
from itertools import groupby
from statistics import median
from typing import Any

from mirofish_core.documents.formats.pdf_pages import PrintedLine, opened_pdf
from mirofish_core.documents.lines import SOFT_HYPHEN
from mirofish_core.models.ocr import printed_lines

LONGER_SIDE = 1_800  # In pixels, which is about 150 to the inch on A4.
LEAST_COLUMN_ROWS = 5


def recognised_pages(
    content: bytes, name: str, numbers: Sequence[int]
) -> dict[int, list[PrintedLine]]:
    """The rows of each of these pages, which are counted from 1."""
    with opened_pdf(content, name) as file:
        return {number: _rows(file[number - 1]) for number in numbers}


def _rows(page: Any) -> list[PrintedLine]:
    scale, height = LONGER_SIDE / max(page.get_size()), page.get_height()
    lines = [each for each in printed_lines(page.render(scale=scale).to_pil()) if each[0].strip()]
    # A line's box grows with its tall letters and its tilt, so small differences are ignored.
    usual = median([bottom - top for _, (_, top, _, bottom) in lines] or [1])
    rows = [
        PrintedLine(
            text[:-1] + SOFT_HYPHEN
            if text.endswith("-") and text[-2:-1].isalpha()
            else text.strip(),
            left / scale,
            right / scale,
            height - (top + bottom + usual) / 2 / scale,
            (usual if bottom - top < 1.5 * usual else bottom - top) / scale,
        )
        for text, (left, top, right, bottom) in lines
    ]
    return _in_columns(rows)


def _in_columns(rows: list[PrintedLine]) -> list[PrintedLine]:
    """Recognition reads straight across the page. Where it has columns, each is read to its end."""
    if (gutter := _gutter(rows)) is None:
        return rows
    ordered: list[PrintedLine] = []
    for is_across, group in groupby(rows, lambda row: row.left < gutter < row.right):
        band = list(group)
        right = [] if is_across else [row for row in band if row.left >= gutter]
        ordered += [row for row in band if row not in right] + _in_columns(right)
    return ordered


def _gutter(rows: list[PrintedLine]) -> float | None:
    """The first gap that has prose on both sides, and that few lines run across."""
    width = max((row.right for row in rows), default=0) - min((r.left for r in rows), default=0)
    for gap in sorted({row.left - row.size for row in rows}):
        sides = [[r for r in rows if r.right <= gap], [r for r in rows if r.left >= gap]]
        prose = [sum(r.right - r.left > width / 5 for r in side) for side in sides]
        if min(prose) >= LEAST_COLUMN_ROWS and sum(map(len, sides)) > 0.6 * len(rows):
            return gap
    return None
