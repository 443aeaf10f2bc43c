"""`mirofish text` and `mirofish documents`."""

from pathlib import Path

import click

from mirofish_core.cli.output import ProgressLines, emit, json_option, note_if_outdated, tell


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


@click.command()
@click.argument("project")
@click.option("--add", "files", type=click.Path(), multiple=True, help="A file to add. Repeatable.")
@click.option("--remove", "names", metavar="NAME", multiple=True, help="A document to take out.")
@json_option
def documents(project: str, files: tuple[str, ...], names: tuple[str, ...], as_json: bool) -> None:
    """List the documents of PROJECT, after adding or removing any."""
    from mirofish_core.api import documents as api

    for name in names:
        api.remove_document(project, name)
    if files:
        api.add_documents(project, files, ProgressLines())
    note_if_outdated(project, "graph")
    rows = api.documents(project).drop(columns="text").to_dict("records")
    lines = [f"{row['name']} ({row['language']}, {row['characters']:,} characters)" for row in rows]
    emit(as_json, rows, "\n".join(lines) or "There are no documents.")


COMMANDS = [text, documents]
