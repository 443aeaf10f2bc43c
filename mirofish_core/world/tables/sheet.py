"""Finding a table in a CSV or XLSX file, as people save them."""

import csv
import io
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import PurePath
from unicodedata import normalize
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile

from mirofish_core.documents.decoding import decode
from mirofish_core.documents.escaping import printable
from mirofish_core.documents.limits import check_archive, check_upload
from mirofish_core.documents.sheets import unguarded
from mirofish_core.documents.words import unaccented
from mirofish_core.workspace.errors import UserError

SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx")
MOST_ROWS, MOST_COLUMNS, HEADER_WITHIN = 5_000, 100, 30
BLANKS = {"", "-", "–", "—", "n/a", "#n/a", "na", "nan", "null"}

Grid = list[list[str]]
Columns = Mapping[str, str]  # For each field, the headings it goes by, with commas between.

_NOTE = re.compile(r"[#*]|```|(?:sources?|notes?|base|fuente|notas?|来源|注)\s*[:：]", re.I)
_TOTAL = re.compile(r"(?:grand |sub)?totals?:?|sum|合计|总计", re.I)


@dataclass(frozen=True)
class Row:
    """`cells` holds only those that are filled in, by field."""

    line: int
    cells: dict[str, str]


@dataclass(frozen=True)
class Sheet:
    """`headings` gives each field's heading as the file has it."""

    name: str
    headings: dict[str, str]
    rows: list[Row]

    def complaint(self, row: Row, field: str, problem: str) -> UserError:
        value = f"“{row.cells[field]}”" if field in row.cells else "the empty cell"
        heading = self.headings.get(field, field)
        return UserError(f"{self.name}, row {row.line}: {value} under “{heading}” {problem}.")


def read_sheet(name: str, content: bytes, columns: Columns) -> Sheet:
    """The table whose heading row names most of `columns`, which must include `name`."""
    check_upload(len(content), name)
    known = {_plain(h): field for field, headings in columns.items() for h in headings.split(",")}
    tables = [
        (found, grid, line)
        for grid in _grids(name, content)
        for line, cells in enumerate(grid[:HEADER_WITHIN], 1)
        if "name" in (found := _fields(cells, known))
    ]
    if not tables:
        first = ", ".join(f"“{headings.split(',')[0]}”" for headings in columns.values())
        raise UserError(
            f"{name} has no row of headings that names the rows. It needs a column headed "
            f"{first.partition(',')[0]}, and can have{first.partition(',')[2]}."
        )
    fields, grid, line = max(tables, key=lambda table: len(table[0]))
    if len(grid) > MOST_ROWS:
        raise UserError(f"{name} has more than {MOST_ROWS:,} rows. Keep only the table to import.")
    headings = {field: grid[line - 1][place].strip() for field, place in fields.items()}
    sheet = Sheet(name, headings, list(_rows(name, grid, line, fields)))
    if not sheet.rows:
        raise UserError(f"{name} has headings, but no rows beneath them.")
    return sheet


def _grids(name: str, content: bytes) -> list[Grid]:
    """Each way of reading the file: every worksheet, or every separator."""
    suffix = PurePath(name).suffix.lower()
    if suffix not in SUFFIXES:
        raise UserError(f"“{name}” is not a table that can be read. Save it as CSV or XLSX.")
    if suffix == ".xlsx":
        return _worksheets(name, content)
    text = decode(content, name)
    try:
        return [
            [
                [unguarded(cell) for cell in cells]
                for cells in csv.reader(
                    io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True
                )
            ]
            for separator in ",;\t|"
        ]
    except csv.Error as error:
        raise UserError(f"{name} cannot be read as CSV: {error}.") from None


def _worksheets(name: str, content: bytes) -> list[Grid]:
    import openpyxl  # A fifth of a second, which only a workbook need pay.

    check_archive(content, name)
    try:
        book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
        return [
            [
                [_shown(cell.value, cell.number_format) for cell in cells]
                for cells in sheet.iter_rows(max_row=MOST_ROWS, max_col=MOST_COLUMNS)
            ]
            for sheet in book.worksheets
        ]
    except (KeyError, ValueError, OSError, BadZipFile, ParseError):
        raise UserError(f"“{name}” is not an Excel workbook. Save it again as XLSX.") from None


def _shown(value: object, number_format: str | None) -> str:
    if isinstance(value, bool) or not isinstance(value, int | float):
        return "" if value is None else str(value)
    number, sign = (value * 100, "%") if "%" in (number_format or "") else (value, "")
    # A fourth decimal keeps 1.234 from looking like a thousand and more.
    return re.sub(r"\.\d{3}$", r"\g<0>0", f"{number:.12g}") + sign


def _fields(cells: list[str], known: Mapping[str, str]) -> dict[str, int]:
    """Each field's column. Of two headings for one field, the one listed first in `known` wins."""
    places = {_plain(cell): place for place, cell in reversed(list(enumerate(cells)))}
    return {
        known[heading]: places[heading] for heading in reversed(list(known)) if heading in places
    }


def _rows(name: str, grid: Grid, heading_line: int, fields: Mapping[str, int]) -> Iterator[Row]:
    headings = grid[heading_line - 1]
    for line, cells in enumerate(grid[heading_line:], heading_line + 1):
        tidy = [" ".join(normalize("NFC", printable(cell)).split()) for cell in cells]
        filled = [cell for cell in tidy if cell.casefold() not in BLANKS]
        if not filled or cells == headings or _NOTE.match(filled[0]) or _TOTAL.fullmatch(filled[0]):
            continue
        if any(tidy[len(headings) :]):
            raise UserError(
                f"{name}, row {line}: there are more cells than headings. Put quotation marks "
                "around any value that holds a comma, or save the table as XLSX."
            )
        row = {f: tidy[at] for f, at in fields.items() if at < len(tidy) and tidy[at] in filled}
        if row:
            yield Row(line, row)


def _plain(heading: str) -> str:
    """Without case, accents, punctuation, or a unit in brackets."""
    return re.sub(
        r"[(\[（].*?[)\]）]|\b(?:pct|percent)\b|[\W_]", "", unaccented(heading).casefold()
    )
