"""A CSV or XLSX file as rows of text, and the headings by which its columns are known."""

import csv
import io
import re
from collections.abc import Mapping
from itertools import chain, islice, repeat
from pathlib import PurePath
from typing import Any
from unicodedata import normalize
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile

from mirofish_core.documents.decoding import decode
from mirofish_core.documents.escaping import one_line
from mirofish_core.documents.limits import check_archive, check_disguise, check_upload
from mirofish_core.documents.sheets import unguarded
from mirofish_core.documents.words import unaccented
from mirofish_core.workspace.errors import UserError

TABLE_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx")
SEPARATORS = (",", ";", "\t", "|")
MOST_ROWS = 500_000
HEADER_WITHIN = 30
FORMULAS_WITHIN = 1_000  # Finding formulas takes a second reading, so only the top is searched.
UNCALCULATED = "#UNCALCULATED!"  # Programs other than spreadsheets save formulas with no results.
BLANKS = {"", "-", "–", "—", "n/a", "#n/a", "na", "nan", "null"}

Grid = list[list[str]]
Columns = Mapping[str, str]  # For each field, the headings it goes by, with commas between.

_LITERAL = re.compile(r'"[^"]*"|\\.')


def read_grids(
    name: str, content: bytes, *, first: int | None = None, only: str | None = None
) -> dict[str, Grid]:
    """Each visible worksheet by its title. A CSV file is read once with each separator instead.

    `first` reads no more than that many rows, and `only` just one title or separator.
    """
    check_upload(len(content), name)
    suffix = PurePath(name).suffix.lower()
    if suffix not in TABLE_SUFFIXES:
        raise UserError(f"“{name}” is not a table that can be read. Save it as CSV or XLSX.")
    check_disguise(content, name)
    read = _worksheets if suffix == ".xlsx" else _separated
    grids = read(name, content, first or MOST_ROWS + 1, only)
    if any(len(grid) > MOST_ROWS for grid in grids.values()):
        raise UserError(f"{name} has more than {MOST_ROWS:,} rows. Import a part of it.")
    return grids


def tidy(cell: str) -> str:
    return normalize("NFC", one_line(cell))


def plain_heading(heading: str) -> str:
    """Without case, accents, punctuation, or a unit in brackets."""
    return re.sub(
        r"[(\[（].*?[)\]）]|\b(?:pct|percent)\b|[\W_]", "", unaccented(heading).casefold()
    )


def known_headings(columns: Columns) -> dict[str, str]:
    """The field of each plain heading."""
    return {plain_heading(h): field for field, names in columns.items() for h in names.split(",")}


def fields_in(cells: list[str], known: Mapping[str, str]) -> dict[str, int]:
    """Each field's column. Of two headings for one field, the one listed first in `known` wins."""
    places = {plain_heading(cell): place for place, cell in reversed(list(enumerate(cells)))}
    return {known[heading]: places[heading] for heading in reversed([*known]) if heading in places}


def _separated(name: str, content: bytes, most: int, only: str | None) -> dict[str, Grid]:
    text, grids, failure = decode(content, name), {}, None
    for separator in [only] if only else SEPARATORS:
        lines = io.StringIO(text, newline=None)
        rows = islice(csv.reader(lines, delimiter=separator, skipinitialspace=True), most)
        try:
            grids[separator] = [[unguarded(cell) for cell in cells] for cells in rows]
        except csv.Error as error:  # With the wrong separator, a quotation may never close.
            failure = error
    if not grids:
        raise UserError(f"{name} cannot be read as CSV: {failure}.")
    split = {key: grid for key, grid in grids.items() if any(cells[1:] for cells in grid)}
    return split or dict([next(iter(grids.items()))])


def _worksheets(name: str, content: bytes, most: int, only: str | None) -> dict[str, Grid]:
    check_archive(content, name)
    try:
        results = _cells(content, most, only, results=True)
        typed = _cells(content, min(most, FORMULAS_WITHIN), only, results=False)
    except (KeyError, ValueError, OSError, BadZipFile, ParseError):
        raise UserError(f"“{name}” is not an Excel workbook. Save it again as XLSX.") from None
    return {
        title: [
            list(map(_shown, row, formulas or row))
            for row, formulas in zip(rows, chain(typed[title], repeat(())), strict=False)
        ]
        for title, rows in results.items()
    }


def _cells(
    content: bytes, most: int, only: str | None, *, results: bool
) -> dict[str, list[tuple[Any, ...]]]:
    import openpyxl  # A fifth of a second, which only a workbook need pay.

    book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=results)
    sheets = [s for s in book.worksheets if s.sheet_state == "visible" and only in (None, s.title)]
    for sheet in sheets:
        sheet.reset_dimensions()  # Some programs declare a size that is not the sheet's.
    return {sheet.title: list(islice(sheet.iter_rows(), most)) for sheet in sheets}


def _shown(result: Any, typed: Any) -> str:
    value = result.value
    if value is None:
        return UNCALCULATED if typed.data_type == "f" and result.data_type == "n" else ""
    if isinstance(value, bool) or not isinstance(value, int | float):
        return str(value)
    style = result.number_format or ""
    number = value * 100 if "%" in _LITERAL.sub("", style) else value
    # A fourth decimal keeps 1.234 from looking like a thousand and more.
    return re.sub(r"\.\d{3}$", r"\g<0>0", f"{number:.14g}") + ("%" if "%" in style else "")
