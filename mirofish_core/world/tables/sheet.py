"""Finding a table in a CSV or XLSX file, as people save them."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise, zip_longest

from mirofish_core.documents.grids import (
    BLANKS,
    HEADER_WITHIN,
    SEPARATORS,
    UNCALCULATED,
    Columns,
    Grid,
    fields_in,
    known_headings,
    read_grids,
    tidy,
)
from mirofish_core.workspace.errors import UserError

NOTE = re.compile(r"[#*]|```|(?:sources?|notes?|base|fuente|notas?|来源|注)\s*[:：]", re.I)
TOTAL = re.compile(r"(?:grand |sub)?totals?:?|sum|合计|总计", re.I)


@dataclass(frozen=True)
class Row:
    """`cells` holds only those that are filled in, by field. `place` is like "row 3".

    `dashes` are the fields that hold only a dash, which in a poll means nobody.
    """

    place: str
    cells: dict[str, str]
    dashes: frozenset[str] = frozenset()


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
class Header:
    """`line` is the last line of the headings, and `fields` has each field's column."""

    line: int
    headings: list[str]
    fields: dict[str, int]
    free_text: bool = False


def read_sheet(
    name: str, content: bytes, columns: Columns, *, needs: str = "", free_text: bool = False
) -> Sheet:
    """The table whose heading row names most of `columns`, which must include `name`.

    `needs` tells the user which columns to give. In a table of `free_text`, a full row is never
    taken for a note, whatever it starts with.
    """
    known, grids = known_headings(columns), read_grids(name, content)
    found = {t: best_header(g, lambda cells: fields_in(cells, known)) for t, g in grids.items()}
    headers = {title: header for title, header in found.items() if header}
    if not headers and needs:
        raise UserError(f"{name} has no row of headings that can be read. {needs}")
    if not headers:
        first, *others = (f"“{headings.split(',')[0]}”" for headings in columns.values())
        raise UserError(
            f"{name} has no row of headings that names the rows. It needs a column headed "
            f"{first}, with a row for each, and can have {', '.join(others)}."
        )
    most = max(len(header.fields) for header in headers.values())
    title, *others = (title for title, header in headers.items() if len(header.fields) == most)
    if title not in SEPARATORS and (rivals := [t for t in others if grids[t] != grids[title]]):
        raise UserError(
            f"{name} has such a table in both “{title}” and “{rivals[0]}”. "
            "Hide or delete the sheets that are not meant."
        )
    sheet = sheet_under(name, grids[title], replace(headers[title], free_text=free_text))
    rows = [row for row in sheet.rows if not TOTAL.fullmatch(row.cells.get("name", ""))]
    return Sheet(name, sheet.headings, rows)


def best_header(grid: Grid, fields_of: Callable[[list[str]], dict[str, int]]) -> Header | None:
    """Headings may take two rows, such as "Opinion" above "Support" and "Oppose"."""
    headers = []
    for line, (cells, below) in enumerate(pairwise([*grid[:HEADER_WITHIN], []]), 1):
        if "name" in (fields := fields_of(cells)):
            headers.append(Header(line, cells, fields))
            both = [low or high for high, low in zip_longest(cells, below, fillvalue="")]
            if "name" in (fields := fields_of(both)):
                headers.append(Header(line + 1, both, fields))
    return max(headers, key=lambda header: len(header.fields), default=None)


def sheet_under(name: str, grid: Grid, header: Header, unit: str = "row") -> Sheet:
    """The rows beneath `header`, without notes. `unit` is what the file's user would call one."""
    headings = {field: tidy(header.headings[place]) for field, place in header.fields.items()}
    if not (rows := list(_rows(name, grid, header, unit))):
        raise UserError(f"{name} has headings, but no rows beneath them.")
    return Sheet(name, headings, rows)


def split_list(cell: str) -> list[str]:
    return [item.strip() for item in re.split(r"[;；|\n]", cell) if item.strip()]


def _is_note(filled: list[str]) -> bool:
    """A star may also mark the name of a group with a small base, which has figures beside it."""
    has_figures = any(re.fullmatch(r"[\d.,%\s]+", cell) for cell in filled[1:])
    return bool(NOTE.match(filled[0])) and not (has_figures and filled[0][0] in "*#")


def _rows(name: str, grid: Grid, header: Header, unit: str) -> Iterator[Row]:
    for line, typed in enumerate(grid[header.line :], header.line + 1):
        place, cells = f"{unit} {line}", [tidy(cell) for cell in typed]
        filled = [cell for cell in cells if cell.casefold() not in BLANKS]
        if not filled or typed == header.headings:
            continue
        is_full = header.free_text and len(filled) >= min(3, len(header.fields))
        if _is_note(filled) and not is_full:
            continue
        if any(cells[len(header.headings) :]) and not name.lower().endswith(".xlsx"):
            raise UserError(
                f"{name}, {place}: there are more cells than headings. Put quotation marks "
                "around any value that holds a comma, or save the table as XLSX."
            )
        given = {field: cells[at] for field, at in header.fields.items() if at < len(cells)}
        # As a name, "NA" is North America or Namibia, and not a missing value.
        row = {f: c for f, c in given.items() if c in filled or (f == "name" and c.isalpha())}
        if UNCALCULATED in row.values():
            raise UserError(
                f"{name}, {place}: a formula was saved without its result. "
                "Open the file in a spreadsheet program and save it again."
            )
        if row:
            yield Row(place, row, frozenset(f for f, c in given.items() if c in ("-", "–", "—")))
