"""Finding a table in a CSV or XLSX file, as people save them."""

import csv
import io
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import pairwise, zip_longest
from pathlib import PurePath
from unicodedata import normalize

from mirofish_core.documents.decoding import decode
from mirofish_core.documents.escaping import printable
from mirofish_core.documents.limits import check_disguise, check_upload
from mirofish_core.documents.sheets import unguarded
from mirofish_core.documents.words import unaccented
from mirofish_core.workspace.errors import UserError
from mirofish_core.world.tables.crosstab import turned
from mirofish_core.world.tables.workbook import MOST_ROWS, UNCALCULATED, Grid, worksheets

SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx")
SEPARATORS = (",", ";", "\t", "|")
HEADER_WITHIN = 30
BLANKS = {"", "-", "–", "—", "n/a", "#n/a", "na", "nan", "null"}

Columns = Mapping[str, str]  # For each field, the headings it goes by, with commas between.

_NOTE = re.compile(r"[#*]|```|(?:sources?|notes?|base|fuente|notas?|来源|注)\s*[:：]", re.I)
_TOTAL = re.compile(r"(?:grand |sub)?totals?:?|sum|合计|总计", re.I)


@dataclass(frozen=True)
class Row:
    """`cells` holds only those that are filled in, by field. `place` is like "row 3"."""

    place: str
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
        return UserError(f"{self.name}, {row.place}: {value} under “{heading}” {problem}.")


@dataclass(frozen=True)
class _Table:
    """`line` is the last line of its headings, and `fields` has each field's column."""

    grid: Grid
    line: int
    headings: list[str]
    fields: dict[str, int]
    is_turned: bool = False


def read_sheet(name: str, content: bytes, columns: Columns) -> Sheet:
    """The table whose heading row names most of `columns`, which must include `name`."""
    check_upload(len(content), name)
    known = {_plain(h): field for field, headings in columns.items() for h in headings.split(",")}
    grids = _grids(name, content)
    tables = {title: found for title, grid in grids.items() if (found := _best(grid, known))}
    if not tables:
        first, *others = (f"“{headings.split(',')[0]}”" for headings in columns.values())
        raise UserError(
            f"{name} has no row of headings that names the rows. It needs a column headed "
            f"{first}, with a row for each, and can have {', '.join(others)}."
        )
    most = max(len(table.fields) for table in tables.values())
    title, *rivals = (title for title, table in tables.items() if len(table.fields) == most)
    _check_alone(name, title, [rival for rival in rivals if grids[rival] != grids[title]])
    if len(grids[title]) > MOST_ROWS:
        raise UserError(f"{name} has more than {MOST_ROWS:,} rows. Keep only the table to import.")
    table = tables[title]
    if table.is_turned:
        _check_one_question(name, table.headings)
    headings = {field: table.headings[place].strip() for field, place in table.fields.items()}
    sheet = Sheet(name, headings, list(_rows(name, table)))
    if not sheet.rows:
        raise UserError(f"{name} has headings, but no rows beneath them.")
    return sheet


def _check_alone(name: str, title: str, rivals: list[str]) -> None:
    """Two sheets may be two waves of a poll, and only the analyst knows which is meant."""
    if rivals and title not in SEPARATORS:
        raise UserError(
            f"{name} has such a table in both “{title}” and “{rivals[0]}”. "
            "Hide or delete the sheets that are not meant."
        )


def _check_one_question(name: str, answers: list[str]) -> None:
    if repeated := [answer for at, answer in enumerate(answers) if answer in answers[:at]]:
        raise UserError(
            f"{name} has more than one row for “{repeated[0]}”. Keep only one question."
        )


def _grids(name: str, content: bytes) -> dict[str, Grid]:
    """Each worksheet by its title. A CSV file has no title, and is read with each separator."""
    suffix = PurePath(name).suffix.lower()
    if suffix not in SUFFIXES:
        raise UserError(f"“{name}” is not a table that can be read. Save it as CSV or XLSX.")
    check_disguise(content, name)
    if suffix == ".xlsx":
        return worksheets(name, content)
    text = decode(content, name)
    try:
        return {
            separator: [
                [unguarded(cell) for cell in cells]
                for cells in csv.reader(
                    io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True
                )
            ]
            for separator in SEPARATORS
        }
    except csv.Error as error:
        raise UserError(f"{name} cannot be read as CSV: {error}.") from None


def _best(grid: Grid, known: Mapping[str, str]) -> _Table | None:
    """The table as it stands or, where that gives nothing but names, as a cross-tab."""
    upright = _table(grid, known)
    if upright and len(upright.fields) > 1:
        return upright
    across = _table(turned(grid, lambda cell: known.get(_plain(cell), "name") != "name"), known)
    return replace(across, is_turned=True) if across else upright


def _table(grid: Grid, known: Mapping[str, str]) -> _Table | None:
    """Headings may take two rows, such as "Opinion" above "Support" and "Oppose"."""
    tables = []
    for line, (cells, below) in enumerate(pairwise([*grid[:HEADER_WITHIN], []]), 1):
        if "name" in (fields := _fields(cells, known)):
            tables.append(_Table(grid, line, cells, fields))
            both = [low or high for high, low in zip_longest(cells, below, fillvalue="")]
            if "name" in (fields := _fields(both, known)):
                tables.append(_Table(grid, line + 1, both, fields))
    return max(tables, key=lambda table: len(table.fields), default=None)


def _fields(cells: list[str], known: Mapping[str, str]) -> dict[str, int]:
    """Each field's column. Of two headings for one field, the one listed first in `known` wins."""
    places = {_plain(cell): place for place, cell in reversed(list(enumerate(cells)))}
    return {
        known[heading]: places[heading] for heading in reversed(list(known)) if heading in places
    }


def _rows(name: str, table: _Table) -> Iterator[Row]:
    headings, fields = table.headings, table.fields
    for line, cells in enumerate(table.grid[table.line :], table.line + 1):
        place = f"{'column' if table.is_turned else 'row'} {line}"
        tidy = [" ".join(normalize("NFC", printable(cell)).split()) for cell in cells]
        filled = [cell for cell in tidy if cell.casefold() not in BLANKS]
        if not filled or cells == headings or _NOTE.match(filled[0]) or _TOTAL.fullmatch(filled[0]):
            continue
        if any(tidy[len(headings) :]):
            raise UserError(
                f"{name}, {place}: there are more cells than headings. Put quotation marks "
                "around any value that holds a comma, or save the table as XLSX."
            )
        row = {f: tidy[at] for f, at in fields.items() if at < len(tidy) and tidy[at] in filled}
        if UNCALCULATED in row.values():
            raise UserError(
                f"{name}, {place}: a formula was saved without its result. "
                "Open the file in a spreadsheet program and save it again."
            )
        if row:
            yield Row(place, row)


def _plain(heading: str) -> str:
    """Without case, accents, punctuation, or a unit in brackets."""
    return re.sub(
        r"[(\[（].*?[)\]）]|\b(?:pct|percent)\b|[\W_]", "", unaccented(heading).casefold()
    )
