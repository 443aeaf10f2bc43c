"""`mirofish text`."""

from pathlib import Path

import click

from mirofish_core.cli.output import emit, json_option, tell


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@json_option
def text(file: Path, as_json: bool) -> None:
    """Print the text of FILE as MiroFish reads it."""
    from mirofish_core.api.documents import read_text

    document = read_text(file)
    for notice in document.notices:
        tell(f"Note: {notice}")
    emit(as_json, document.model_dump(), document.text)


COMMANDS = [text]
