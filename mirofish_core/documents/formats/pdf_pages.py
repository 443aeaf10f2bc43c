"""What is printed on each page of a PDF, and where."""

import math
import re
import threading
from contextlib import closing
from dataclasses import dataclass, replace
from statistics import median, mode

import pypdfium2 as pdfium

from mirofish_core.documents.limits import check_length
from mirofish_core.documents.lines import SOFT_HYPHEN
from mirofish_core.workspace.errors import UserError

_one_at_a_time = threading.Lock()  # PDFium is not thread-safe.
_ROW = re.compile(r"\S[^\r\n\x02\ufffe]*[\x02\ufffe]?")
_LINE_END_HYPHEN = re.compile("[\x02\ufffe]")


@dataclass(frozen=True)
class Row:
    """A printed line. `size` is the height of its type."""

    text: str
    left: float
    right: float
    bottom: float
    size: float


@dataclass(frozen=True)
class Page:
    """`pictured` is the share of the page that pictures cover."""

    rows: list[Row]
    pictured: float

    @property
    def characters(self) -> int:
        return sum(len(row.text) for row in self.rows)


class _Layer:
    """A page's text, turned so that most of it is upright, as a landscape page may not be."""

    def __init__(self, page: pdfium.PdfPage) -> None:
        page.set_rotation(0)
        self._text = page.get_textpage()
        sample = range(0, self._text.count_chars(), 20)
        angles = [pdfium.raw.FPDFText_GetCharAngle(self._text, index) for index in sample]
        self._turns = mode([-round(angle / (math.pi / 2)) % 4 for angle in angles] or [0])
        if self._turns:  # PDFium puts the characters in order as the page is shown.
            page.set_rotation(90 * self._turns)
            self._text = page.get_textpage()

    def text(self) -> str:
        """Character by character, so that positions in the text are positions on the page."""
        places = range(self._text.count_chars())
        codes = (pdfium.raw.FPDFText_GetUnicode(self._text, index) for index in places)
        return "".join(chr(min(code, 0x10FFFF)) for code in codes)

    def box(self, index: int) -> tuple[float, float, float, float]:
        left, bottom, right, top = self._text.get_charbox(index, loose=True)
        for _ in range(self._turns):
            left, bottom, right, top = bottom, -right, top, -left
        return left, bottom, right, top


def read_pages(content: bytes, name: str) -> list[Page]:
    pages, characters = [], 0
    try:
        with _one_at_a_time, closing(pdfium.PdfDocument(content)) as file:
            for page in file:
                pages.append(Page(_rows(_Layer(page)), _pictured(page)))
                characters += pages[-1].characters
                check_length(characters, name)
                page.close()
    except pdfium.PdfiumError as error:
        if error.err_code == pdfium.raw.FPDF_ERR_PASSWORD:
            raise UserError(
                f"“{name}” is locked with a password. Open it and save a copy without one."
            ) from None
        raise UserError(f"“{name}” is damaged or is not a PDF. Save a new copy.") from None
    return pages


def _pictured(page: pdfium.PdfPage) -> float:
    boxes = (each.get_bounds() for each in page.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE]))
    area = sum((right - left) * (top - bottom) for left, bottom, right, top in boxes)
    return float(area / max(1, page.get_width() * page.get_height()))


def _rows(layer: _Layer) -> list[Row]:
    text = layer.text()
    rows: list[Row] = []
    for found in _ROW.finditer(text):
        inked = [index for index in range(*found.span()) if not text[index].isspace()]
        for line in _printed_lines(layer, inked):
            row = _row(layer, text, line)
            if rows and _resumes(rows[-1], row):
                row = replace(rows[-1], text=rows.pop().text + row.text, right=row.right)
            rows.append(row)
    return rows


def _printed_lines(layer: _Layer, inked: list[int]) -> list[list[int]]:
    """PDFium sometimes runs two lines together."""

    def wraps(first: int, second: int) -> bool:
        above, below = layer.box(first), layer.box(second)
        return below[3] < above[1]

    if not wraps(inked[0], inked[-1]):
        return [inked]
    lines = [inked[:1]]
    for index in inked[1:]:
        if wraps(lines[-1][-1], index):
            lines.append([])
        lines[-1].append(index)
    return lines


def _row(layer: _Layer, text: str, inked: list[int]) -> Row:
    picks = [inked[(len(inked) - 1) * quarter // 4] for quarter in range(5)]
    boxes = [layer.box(index) for index in picks]
    return Row(
        _LINE_END_HYPHEN.sub(SOFT_HYPHEN, text[inked[0] : inked[-1] + 1]),
        left=boxes[0][0],
        right=boxes[-1][2],
        bottom=median(box[1] for box in boxes),
        size=max(1.0, *sorted(box[3] - box[1] for box in boxes)[:-1]),
    )


def _resumes(before: Row, row: Row) -> bool:
    """PDFium breaks a line after a superscript."""
    level = abs(row.bottom - before.bottom) < before.size / 2
    return level and abs(row.left - before.right) < before.size / 5
