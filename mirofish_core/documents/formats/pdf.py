"""PDF files: the text, without running heads, and with paragraphs put back together."""

import re
from collections import Counter
from dataclasses import replace
from itertools import groupby, pairwise
from statistics import median

from mirofish_core.documents.formats.content import Content
from mirofish_core.documents.formats.pdf_pages import Page, PrintedLine, read_pages
from mirofish_core.documents.formats.pdf_scans import recognised_pages
from mirofish_core.documents.line_numbers import without_line_numbers
from mirofish_core.documents.lines import (
    SOFT_HYPHEN,
    Line,
    ends_sentence,
    first_word,
    paragraphs_of,
)
from mirofish_core.models.ocr import has_ocr
from mirofish_core.workspace.errors import UserError

EDGE_ROWS = 3
NEIGHBOURS = 12
STAMP_CHARACTERS = 60
CAPTION_CHARACTERS = 400
LARGE_PICTURE = 0.2
FOOTNOTE_SCALE = 0.9
MOST_SCANS = 100
INSTALL_OCR = "To have them read, install text recognition (OCR): pip install 'mirofish[ocr]'"

_TABLE_ROW = re.compile(r"\d[.,]\d[\d.,]*%? .*\d[.,]\d[\d.,]*%?( [A-Z]\S*)*$|\.{5}")
_PAGE_NUMBER = re.compile(r"\W*(page|página|第)?\s*#\s*((of|de|/)\s*#)?\s*页?\W*")
_ADDRESS_AND_PAGE = re.compile(r"(https?|file)://\S+ \d+/\d+")
_NOTE_MARK = re.compile(r"(?<=[a-z)’”][.,;])\d{1,2}(?= [A-Za-z]|$)")
_BROKEN_WORD = re.compile(rf"(\w+){SOFT_HYPHEN}(\w+)")


def read_pdf(content: bytes, name: str) -> Content:
    pages = read_pages(content, name)
    scans = [
        number
        for number, page in enumerate(_body_text(pages)[0], 1)
        if page.pictured > LARGE_PICTURE and page.characters < CAPTION_CHARACTERS
    ]
    read = recognised_pages(content, name, scans[:MOST_SCANS]) if scans and has_ocr() else {}
    for number, rows in read.items():
        pages[number - 1] = _with_recognised(pages[number - 1], rows)
    read = {number: rows for number, rows in read.items() if rows}
    pages, markings = _body_text(pages)
    if scans and not read and all(page.characters < STAMP_CHARACTERS for page in pages):
        advice = "Text recognition (OCR) found no words in them." if has_ocr() else INSTALL_OCR
        raise UserError(f"“{name}” is a scan: its pages are pictures. {advice}")
    limit = f"Text recognition reads {MOST_SCANS} pages of a file, so split it."
    reports = [
        (list(read), "read by text recognition, which makes mistakes. Check names and figures."),
        (scans[MOST_SCANS:], f"not read. {limit}")
        if has_ocr()
        else (scans, f"the scans or pictures there were not read. {INSTALL_OCR}"),
    ]
    notices = [
        f"{'Pages' if numbers[1:] else 'Page'} {_ranges(numbers)} of “{name}”: {report}"
        for numbers, report in reports
        if numbers
    ]
    return Content(_paragraphs([row for page in pages for row in page.rows]), markings, notices)


def _with_recognised(page: Page, recognised: list[PrintedLine]) -> Page:
    """Text that the page already has, such as a caption, is exact, so it is not read again."""
    new = [
        row
        for row in recognised
        if not any(abs(row.bottom - other.bottom) < other.size / 2 for other in page.rows)
    ]
    above = [row for row in page.rows if new and row.bottom > new[0].bottom]
    return replace(page, rows=above + new + [row for row in page.rows if row not in above])


def _body_text(pages: list[Page]) -> tuple[list[Page], list[str]]:
    """Without watermarks, running heads, and page and line numbers; and the words taken out."""
    seen = Counter(shape for page in pages for shape in {_shape(row) for row in _edges(page)})
    often = max(2, len(pages) * 0.3)
    kept, markings = [], []
    for page in pages:
        unnumbered = _unnumbered(page.rows)
        heads = [
            row
            for row in _edges(page)
            if row in unnumbered
            and (seen[_shape(row)] >= often or _PAGE_NUMBER.fullmatch(_shape(row)[0]))
        ]
        heads += _added_by_a_browser(page)
        kept.append(replace(page, rows=[row for row in unnumbered if row not in heads]))
        markings += [*page.stamps, *(row.text for row in heads)]
    return kept, list(dict.fromkeys(filter(None, markings)))


def _added_by_a_browser(page: Page) -> list[PrintedLine]:
    """The address at the foot, and the title with the day of printing, which is not the story's."""
    rows = sorted(page.rows, key=lambda row: row.bottom)
    if len(rows) < 3 or not _ADDRESS_AND_PAGE.fullmatch(rows[0].text):
        return []
    return [rows[0], *(row for row in rows[-1:] if re.search(r"\d:\d\d", row.text))]


def _unnumbered(rows: list[PrintedLine]) -> list[PrintedLine]:
    pairs = list(zip(rows, without_line_numbers([row.text for row in rows]), strict=True))
    # Where only some lines are numbered, the others show where the text begins.
    others = [row.left for row, text in pairs if row.text == text]
    margin = median(others) if len(others) > len(rows) / 2 else None
    return [
        row if row.text == text else replace(row, text=text, left=margin or row.left)
        for row, text in pairs
        if text
    ]


def _edges(page: Page) -> list[PrintedLine]:
    by_height = sorted(page.rows, key=lambda row: row.bottom)
    return [*page.rows[-EDGE_ROWS:], *by_height[:EDGE_ROWS], *by_height[-EDGE_ROWS:]]


def _shape(row: PrintedLine) -> tuple[str, int]:
    """What a running head keeps from page to page: its opening words, and its height."""
    words = re.sub(r"\d+", "#", row.text.lower())
    return (words.strip("# ")[:30] or words), round(row.bottom / 40)


def _paragraphs(rows: list[PrintedLine]) -> list[str]:
    """Footnotes wait for the end of the paragraph that they interrupt."""
    sizes: Counter[float] = Counter()
    for row in rows:
        sizes[round(row.size, 1)] += len(row.text)
    small = max(sizes, key=sizes.__getitem__, default=0) * FOOTNOTE_SCALE
    ordered: list[PrintedLine] = []
    waiting: list[PrintedLine] = []
    for row in rows:
        unfinished = ordered and not ends_sentence(ordered[-1].text)
        if (
            row.size < small
            and unfinished
            and (waiting or re.match(r"[\d⁰¹²³⁴-⁹]+ ?[^\W\d]", row.text))
        ):
            waiting.append(row)
            continue
        if waiting and not unfinished and ordered[-1].right < row.right - 2 * row.size:
            ordered, waiting = ordered + waiting, []
        ordered.append(row)
    text = "\n".join(paragraphs_of(_lines(ordered + waiting)))
    return [_NOTE_MARK.sub("", paragraph) for paragraph in _rejoined(text).split("\n")]


def _lines(rows: list[PrintedLine]) -> list[Line]:
    lines = []
    for index, row in enumerate(rows):
        near = rows[max(0, index - NEIGHBOURS) : index + NEIGHBOURS]
        column = [other for other in near if abs(other.left - row.left) < 3 * row.size]
        before, after = rows[max(0, index - 1)], rows[min(len(rows) - 1, index + 1)]
        word = (len(first_word(after.text)) + 1) * (after.right - after.left) / len(after.text)
        margin, edge = min(r.left for r in column), max(r.right for r in column)
        prose = edge - margin > 10 * row.size and len(column) > 1
        slack = row.size if ends_sentence(row.text) else (edge - margin) / 8
        lines.append(
            Line(
                row.text,
                full=prose and row.right + word + slack > edge and not _TABLE_ROW.search(row.text),
                apart=_apart(before, row, near),
                indented=row.left > margin + row.size / 2,
            )
        )
    return lines


def _apart(before: PrintedLine, row: PrintedLine, near: list[PrintedLine]) -> bool:
    """Other type or, after a full stop, more space than the lines around it have."""
    change = abs(row.size / before.size - 1)
    if not ends_sentence(before.text):
        heading = before.text.isupper() and " " in before.text and row.text.istitle()
        return heading or (change > 0.2 and not row.text[0].islower())
    drops = sorted(drop for a, b in pairwise(near) if (drop := a.bottom - b.bottom) > row.size / 2)
    usual = drops[len(drops) // 4] if drops else row.size
    return change > 0.12 or before.bottom - row.bottom > 1.3 * usual


def _rejoined(text: str) -> str:
    """A hyphen at the end of a line stays if the document writes the word with one elsewhere."""
    compounds = set(re.findall(r"\b\w+-\w+", text.lower()))

    def whole(found: re.Match[str]) -> str:
        hyphenated = f"{found[1]}-{found[2]}"
        meant = not (found[1][-1] + found[2][0]).islower() or not found[2][0].isalpha()
        return hyphenated if meant or hyphenated.lower() in compounds else found[1] + found[2]

    return _BROKEN_WORD.sub(whole, text)


def _ranges(numbers: list[int]) -> str:
    runs = [[n for _, n in run] for _, run in groupby(enumerate(numbers), lambda p: p[1] - p[0])]
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
