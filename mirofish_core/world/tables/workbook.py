"""An XLSX workbook as rows of text."""

import io
import re
from typing import Any
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile

from mirofish_core.documents.limits import check_archive
from mirofish_core.workspace.errors import UserError

MOST_ROWS, MOST_COLUMNS = 5_000, 100
UNCALCULATED = "#UNCALCULATED!"  # Programs other than spreadsheets save formulas with no results.

Grid = list[list[str]]

_LITERAL = re.compile(r'"[^"]*"|\\.')


def worksheets(name: str, content: bytes) -> dict[str, Grid]:
    """Those that are not hidden, by title."""
    check_archive(content, name)
    try:
        results, typed = _cells(content, results=True), _cells(content, results=False)
    except (KeyError, ValueError, OSError, BadZipFile, ParseError):
        raise UserError(f"“{name}” is not an Excel workbook. Save it again as XLSX.") from None
    return {
        title: [list(map(_shown, *both)) for both in zip(rows, typed[title], strict=True)]
        for title, rows in results.items()
    }


def _cells(content: bytes, *, results: bool) -> dict[str, list[tuple[Any, ...]]]:
    import openpyxl  # A fifth of a second, which only a workbook need pay.

    book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=results)
    return {
        sheet.title: list(sheet.iter_rows(max_row=MOST_ROWS, max_col=MOST_COLUMNS))
        for sheet in book.worksheets
        if sheet.sheet_state == "visible"
    }


def _shown(result: Any, typed: Any) -> str:
    value = result.value
    if value is None:
        return UNCALCULATED if typed.data_type == "f" and result.data_type == "n" else ""
    if isinstance(value, bool) or not isinstance(value, int | float):
        return str(value)
    style = result.number_format or ""
    number = value * 100 if "%" in _LITERAL.sub("", style) else value
    # A fourth decimal keeps 1.234 from looking like a thousand and more.
    return re.sub(r"\.\d{3}$", r"\g<0>0", f"{number:.12g}") + ("%" if "%" in style else "")
