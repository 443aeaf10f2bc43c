"""The `mirofish` command. Each module here lists its `COMMANDS`.

Commands import what they need when they run, which keeps `--help` quick.
"""

import io
import pkgutil
import sys
from importlib import import_module
from typing import Any

import click

from mirofish_core.cli.output import PASTE_NEEDED_STATUS, emit, tell


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (click.ClickException, click.Abort, click.exceptions.Exit, BrokenPipeError):
            raise
        except Exception as error:
            from mirofish_core.jobs.status import PasteNeeded
            from mirofish_core.workspace.errors import cause_of

            if isinstance(error, PasteNeeded):
                tell(str(error))
                waiting = {"project": error.project, "paste": error.paste}
                emit(ctx.meta.get("as_json", False), waiting, str(error.paste))
                ctx.exit(PASTE_NEEDED_STATUS)
            if (cause := cause_of(error)) is None:
                raise
            raise click.ClickException(cause) from None


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="mirofish")
def main() -> None:
    """Rehearse how the public reacts to a scenario, from your own documents."""
    for stream in (sys.stdout, sys.stderr):
        # Redirected output on Windows is cp1252, which cannot hold Chinese.
        if isinstance(stream, io.TextIOWrapper) and not stream.isatty():
            stream.reconfigure(encoding="utf-8", errors="replace")


for _module in pkgutil.iter_modules(__path__):
    for _command in getattr(import_module(f"{__name__}.{_module.name}"), "COMMANDS", ()):
        main.add_command(_command)
