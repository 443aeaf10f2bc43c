"""`mirofish export`."""

from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click

from mirofish_core.cli.output import FILE, emit, json_option, tell

if TYPE_CHECKING:
    import pandas as pd

    from mirofish_core.report.exports.hearings import Screened

T = TypeVar("T")

without_private_option = click.option(
    "--without-private", is_flag=True, help="Leave out whatever may draw on a private document."
)


def warn_of_private(what: str) -> None:
    tell(f"Warning: {what} holds private material. For a copy to share, add --without-private.")


def chosen_copy(screened: "Screened[T]", what: str, without_private: bool) -> T:
    if screened.holds_private and not without_private:
        warn_of_private(what)
    return screened.copy(without_private=without_private)


def save_table(table: "pd.DataFrame", path: Path) -> None:
    from mirofish_core.documents.sheets import to_csv, to_xlsx
    from mirofish_core.workspace.files import write_file

    workbook = path.suffix.lower() == ".xlsx"
    write_file(path, to_xlsx({"Simulated": table}) if workbook else to_csv(table))


@click.command()
@click.argument("run")
@click.argument(
    "table", type=click.Choice(["cascades", "curves", "segments", "posts"], case_sensitive=False)
)
@click.option("--platform", help="Such as twitter or reddit. All, unless given.")
@click.option("-o", "--output", type=FILE, help="Write a .csv or .xlsx file instead.")
@without_private_option
@json_option
def export(
    *,
    run: str,
    table: str,
    platform: str | None,
    output: Path | None,
    without_private: bool,
    as_json: bool,
) -> None:
    """Print one of a run's tables as CSV."""
    import codecs

    from mirofish_core.api.analysis import export_table
    from mirofish_core.documents.sheets import to_csv

    frame = export_table(run, table, platform, without_private=without_private)
    if frame.attrs["private"]:
        warn_of_private("This table")
    if output:
        save_table(frame, output)
        emit(as_json, {"path": output, "rows": len(frame)}, f"{len(frame):,} rows in {output}")
    elif as_json:
        click.echo(frame.to_json(orient="records"))
    else:
        click.echo(to_csv(frame).removeprefix(codecs.BOM_UTF8), nl=False)


COMMANDS = [export]
