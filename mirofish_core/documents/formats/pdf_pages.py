"""What is printed on each page of a PDF, and where."""

import math
import re
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from statistics import median, mode

import pypdfium2 as pdfium

from mirofish_core.documents.formats.pdf_overlays import FormAnswer, form_answers, stamps
from mirofish_core.documents.limits import check_length
from mirofish_core.documents.lines import SOFT_HYPHEN
from mirofish_core.documents.superscripts import raised
from mirofish_core.workspace.errors import UserError

WATERMARK_SCALE = 2.5

_one_at_a_time = threading.Lock()  # PDFium is not thread-safe.
_ROW = re.compile(r"\S[^\r\n\x02\ufffe]*[\x02\ufffe]?")
_LINE_END_HYPHEN = re.compile("[\x02\ufffe]")


@dataclass(frozen=True)
class PrintedLine:
    """A printed line. `size` is the height of its type."""

    text: str
    left: float
    right: float
    bottom: float
    size: float


@dataclass(frozen=True)
class Page:
    """`pictured` is the share of the page that pictures cover. `stamps` include its watermark."""

    rows: list[PrintedLine]
    pictured: float
    stamps: tuple[str, ...] = ()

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

    def is_aslant(self, index: int) -> bool:
        """By more than italics are."""
        return 25 < math.degrees(pdfium.raw.FPDFText_GetCharAngle(self._text, index)) % 90 < 65

    def box(self, index: int) -> tuple[float, float, float, float]:
        left, bottom, right, top = self._text.get_charbox(index, loose=True)
        for _ in range(self._turns):
            left, bottom, right, top = bottom, -right, top, -left
        return left, bottom, right, top


def read_pages(content: bytes, name: str) -> list[Page]:
    pages, characters = [], 0
    with opened_pdf(content, name) as file:
        file.init_forms()
        for page in file:
            layer = _Layer(page)
            text, stamp = _without_stamp(layer)
            rows = _filled_in(layer, text, form_answers(page))
            pages.append(Page(rows, _pictured(page), (stamp, *stamps(page))))
            characters += pages[-1].characters
            check_length(characters, name)
            page.close()
    return pages


@contextmanager
def opened_pdf(content: bytes, name: str) -> Iterator[pdfium.PdfDocument]:
    try:
        with _one_at_a_time, closing(pdfium.PdfDocument(content)) as file:
            yield file
    except pdfium.PdfiumError as error:
        if error.err_code == pdfium.raw.FPDF_ERR_PASSWORD:
            raise UserError(
                f"“{name}” is locked with a password. Open it and save a copy without one."
            ) from None
        raise UserError(f"“{name}” is damaged or is not a PDF. Save a new copy.") from None


def _without_stamp(layer: _Layer) -> tuple[str, str]:
    """The page's text with spaces in place of a watermark, and the watermark.

    It is set aslant, or is large and has the text printed across it.
    """
    text, stamp = layer.text(), []

    sample = [layer.box(at) for at in range(0, len(text), 7) if not text[at].isspace()]
    usual = median([top - bottom for _, bottom, _, top in sample] or [0])
    small = [box for box in sample if box[3] - box[1] < 1.2 * usual]

    def is_large(at: int) -> bool:
        _, bottom, _, top = layer.box(at)
        return top - bottom > WATERMARK_SCALE * usual

    def is_overprinted(places: list[int]) -> bool:
        (left, bottom, _, top), right = layer.box(places[0]), layer.box(places[-1])[2]
        edge = (top - bottom) / 5
        return (
            sum(left < b[0] < right and bottom + edge < b[1] < b[3] < top - edge for b in small) > 2
        )

    def unstamped(word: re.Match[str]) -> str:
        if not any(layer.is_aslant(at) or is_large(at) for at in (word.start(), word.end() - 1)):
            return word[0]
        large = [at for at in range(*word.span()) if is_large(at)]
        marked = [at for at in range(*word.span()) if layer.is_aslant(at)]
        marked = marked or (large if large[1:] and is_overprinted(large) else [])
        stamp.append("".join(text[at] for at in marked))
        return "".join(" " if at in marked else text[at] for at in range(*word.span()))

    rest = re.sub(r"\S+", unstamped, text)
    # PDFium may take each letter of a watermark for a line of its own.
    return rest, (" " if max(map(len, stamp), default=0) > 3 else "").join(stamp)


def _pictured(page: pdfium.PdfPage) -> float:
    boxes = (each.get_bounds() for each in page.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE]))
    area = sum((right - left) * (top - bottom) for left, bottom, right, top in boxes)
    return float(area / max(1, page.get_width() * page.get_height()))


def _filled_in(layer: _Layer, text: str, answers: list[FormAnswer]) -> list[PrintedLine]:
    """A form's answer joins the nearest words on its line, or else is a line of its own."""
    boxes = {at: layer.box(at) for at, each in enumerate(text) if answers and not each.isspace()}
    letters, apart = list(text), []
    for answer in sorted(answers, key=lambda each: each.left):
        gaps = {
            at: max(answer.left - right, left - answer.right)
            for at, (left, bottom, right, top) in boxes.items()
            if answer.bottom < (bottom + top) / 2 < answer.top and text[at] != "_"
        }
        if not gaps:
            apart.append(answer)
        elif boxes[at := min(gaps, key=gaps.__getitem__)][0] < answer.left:
            letters[at] += f" {answer.text} "
        else:
            letters[at] = f" {answer.text} {letters[at]}"
    rows = _rows(layer, text, letters)
    for answer in apart:
        below = next((n for n, row in enumerate(rows) if row.bottom < answer.bottom), len(rows))
        size = rows[below - 1].size if rows else 10
        rows.insert(below, PrintedLine(answer.text, answer.left, answer.left, answer.bottom, size))
    return rows


def _rows(layer: _Layer, text: str, letters: list[str]) -> list[PrintedLine]:
    """`letters` has what to write for each character of `text`."""
    rows: list[PrintedLine] = []
    for found in _ROW.finditer(text):
        inked = [index for index in range(*found.span()) if not text[index].isspace()]
        for line in _printed_lines(layer, inked):
            row = _row(layer, letters, line)
            if rows and _resumes(rows[-1], row):
                is_raised = _is_raised(rows[-1], row.bottom, row.size)
                more = raised(row.text) if is_raised else row.text
                row = replace(rows[-1], text=rows.pop().text + more, right=row.right)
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


def _row(layer: _Layer, letters: list[str], inked: list[int]) -> PrintedLine:
    picks = [inked[(len(inked) - 1) * quarter // 4] for quarter in range(5)]
    boxes = [layer.box(index) for index in picks]
    row = PrintedLine(
        "",
        left=boxes[0][0],
        right=boxes[-1][2],
        bottom=median(box[1] for box in boxes),
        size=max(1.0, *sorted(box[3] - box[1] for box in boxes)[:-1]),
    )

    def written(at: int) -> str:
        if not letters[at].isdecimal():
            return letters[at]
        _, bottom, _, top = layer.box(at)
        return raised(letters[at]) if _is_raised(row, bottom, top - bottom) else letters[at]

    text = "".join(map(written, range(inked[0], inked[-1] + 1))).strip()
    return replace(row, text=_LINE_END_HYPHEN.sub(SOFT_HYPHEN, text))


def _is_raised(row: PrintedLine, bottom: float, size: float) -> bool:
    return size < 0.9 * row.size and bottom > row.bottom + 0.15 * row.size


def _resumes(before: PrintedLine, row: PrintedLine) -> bool:
    """PDFium breaks a line after a superscript."""
    level = abs(row.bottom - before.bottom) < before.size / 2
    return level and abs(row.left - before.right) < before.size / 5
