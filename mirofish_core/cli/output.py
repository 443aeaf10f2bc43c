"""Results go to standard output; progress goes to standard error."""

import json
import time
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from mirofish_core.jobs.status import Status
    from mirofish_core.workspace.project import Stage


def _remember_json(context: click.Context, option: click.Parameter, wanted: bool) -> bool:
    """So that a command which stops for a paste still answers in the form asked for."""
    context.meta["as_json"] = wanted
    return wanted


json_option = click.option(
    "--json", "as_json", is_flag=True, callback=_remember_json, help="Print one JSON value."
)
FILE = click.Path(dir_okay=False, path_type=Path)
EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
SECONDS_BETWEEN_LINES = 2
PASTE_NEEDED_STATUS = 3


def emit(as_json: bool, value: object, text: str) -> None:
    """Print `value` as JSON, or else `text`."""
    from mirofish_core.documents.escaping import printable

    click.echo(json.dumps(value, default=str) if as_json else printable(text))


def tell(message: str) -> None:
    from mirofish_core.documents.escaping import printable

    click.echo(printable(message), err=True)


def note_if_outdated(project: str, stage: "Stage") -> None:
    from mirofish_core.workspace.project import open_project

    if changes := open_project(project).changes_since(stage):
        tell(
            f"Note: The {stage} is out of date, as it was built before a change to "
            f"{' and '.join(changes)}. To update it, keeping your edits: "
            f"mirofish {stage} {project} --build"
        )


class ProgressLines:
    """A watcher that prints each step, a line of progress now and then, estimates and notices."""

    def __init__(self) -> None:
        self._step = ""
        self._line = ""
        self._printed_at = time.monotonic()
        self._told: set[str] = set()

    def __call__(self, status: "Status") -> None:
        for label, lines in (("Estimate", status.estimates), ("Note", status.notices)):
            for line in (line for line in lines if line not in self._told):
                self._told.add(line)
                tell(f"{label}: {line}")
        if status.state != "running":
            return
        if status.current.title != self._step:
            self._step = status.current.title
            tell(f"{self._step}…")
        line = f"  {status.message}" + (f" ({status.fraction:.0%})" if status.total else "")
        if line != self._line and time.monotonic() - self._printed_at > SECONDS_BETWEEN_LINES:
            self._line, self._printed_at = line, time.monotonic()
            tell(line)
