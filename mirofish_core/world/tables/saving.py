"""A table as the bytes of a file."""

from pathlib import PurePath

import pandas as pd

from mirofish_core.documents.sheets import to_csv, to_xlsx
from mirofish_core.workspace.errors import UserError


def table_file(table: pd.DataFrame, name: str, title: str) -> bytes:
    """CSV or XLSX, by the ending of `name`. `title` names the worksheet."""
    suffix = PurePath(name).suffix.lower()
    if suffix not in (".csv", ".xlsx"):
        raise UserError(f"“{name}” must end in .csv or .xlsx.")
    return to_csv(table) if suffix == ".csv" else to_xlsx({title: table})
