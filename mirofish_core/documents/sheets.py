"""Tables for spreadsheets, in which no text is ever run as a formula."""

import io
import re
from collections.abc import Mapping

import pandas as pd

from mirofish_core.documents.escaping import printable

_FORMULA_START = re.compile(r"'*[=+\-@\t\r]")


def to_csv(table: pd.DataFrame) -> bytes:
    """With a byte-order mark, without which Excel garbles anything beyond ASCII."""
    guarded = table.map(_guarded).rename(columns=_guarded)
    return guarded.to_csv(index=False, lineterminator="\n").encode("utf-8-sig")


def unguarded(cell: str) -> str:
    """A CSV cell as it was before `to_csv` put an apostrophe in front of it."""
    return cell[1:] if cell.startswith("'") and _FORMULA_START.match(cell) else cell


def to_xlsx(sheets: Mapping[str, pd.DataFrame]) -> bytes:
    output = io.BytesIO()
    with pd.ExcelWriter(output, engine="openpyxl") as writer:
        for title, table in sheets.items():
            name = re.sub(r"[\\/*?:\[\]]", " ", printable(title))[:31]
            clean = table.map(_printable).rename(columns=_printable)
            clean.to_excel(writer, sheet_name=name, index=False, freeze_panes=(1, 0))
            for column in writer.sheets[name].columns:
                width = max(len(str(cell.value or "")) for cell in column[:100])
                writer.sheets[name].column_dimensions[column[0].column_letter].width = min(
                    width + 2, 70
                )
                for cell in column:
                    if isinstance(cell.value, str):
                        cell.data_type = "s"
    return output.getvalue()


def _guarded(value: object) -> object:
    return f"'{value}" if isinstance(value, str) and _FORMULA_START.match(value) else value


def _printable(value: object) -> object:
    return printable(value) if isinstance(value, str) else value
