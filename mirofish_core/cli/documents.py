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
@click.option("--private", metavar="NAME", multiple=True, help="Only its insiders know it.")
@click.option("--public", metavar="NAME", multiple=True, help="Everyone may know it.")
@click.option("--announce", metavar="TEXT", help="What the public is told if all are private.")
@json_option
def documents(
    project: str,
    files: tuple[str, ...],
    names: tuple[str, ...],
    private: tuple[str, ...],
    public: tuple[str, ...],
    announce: str | None,
    as_json: bool,
) -> None:
    """List the documents of PROJECT, after adding, removing or marking any."""
    from mirofish_core.api import documents as api

    if both := set(private) & set(public):
        raise click.UsageError(f"{both.pop()} cannot be both private and public.")
    for name in names:
        api.remove_document(project, name)
    added = api.add_documents(project, files, ProgressLines()) if files else []
    kept_as = dict(zip(files, added, strict=True))
    for name in (*private, *public):
        api.set_privacy(project, kept_as.get(name, Path(name).name), private=name in private)
    if announce is not None:
        api.set_announcement(project, announce)
    note_if_outdated(project, "graph")
    note_if_outdated(project, "world")
    rows = api.documents(project).drop(columns="text").to_dict("records")
    lines = [
        f"{row['name']} ({row['language']}, {row['characters']:,} characters"
        f"{', private' * row['private']})"
        for row in rows
    ]
    emit(as_json, rows, "\n".join(lines) or "There are no documents.")


COMMANDS = [text, documents]
