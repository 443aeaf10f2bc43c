"""The command that opens the app."""

import runpy
import sys

import click


@click.command()
@click.option("--port", type=click.IntRange(1, 65535), help="8501, or the next free one.")
@click.option("--no-browser", is_flag=True, help="Do not open a browser.")
@click.option("--listen", help="With MIROFISH_SERVE_HOST: the address to listen on, if another.")
def app(port: int | None, no_browser: bool, listen: str | None) -> None:
    """Open the app in a browser."""
    from mirofish_core.workspace.serving import access, app_folder

    allowed = access()
    if listen and not allowed.shared:
        raise click.UsageError("--listen needs MIROFISH_SERVE_HOST and MIROFISH_PASSWORD.")
    flags = [
        f"--server.address={listen or allowed.shared or '127.0.0.1'}",
        *(f"--server.allowedHosts={host}" for host in allowed.hosts),
        *([f"--server.port={port}"] if port else []),
        *(["--server.headless=true"] if no_browser else []),
    ]
    # As `python -m streamlit`, but in this process, so that a signal to it reaches the app.
    sys.argv = ["streamlit", "run", str(app_folder() / "app.py"), *flags]
    runpy.run_module("streamlit", run_name="__main__")


COMMANDS = [app]
