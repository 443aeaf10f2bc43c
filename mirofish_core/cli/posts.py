"""`mirofish posts`."""

from pathlib import Path

import click

from mirofish_core.cli.output import (
    EXISTING_FILE,
    ProgressLines,
    emit,
    json_option,
    note_if_outdated,
)


@click.command()
@click.argument("project")
@click.option("--import", "source", type=EXISTING_FILE, help="CSV, XLSX or JSON lines.")
@click.option("--text", metavar="HEADING", help="The column of text, if the guess is wrong.")
@click.option("--time", metavar="HEADING", help="The column of times, or none.")
@click.option("--likes", metavar="HEADING", help="The column of likes, or none.")
@click.option("--group", metavar="HEADING", help="The column of groups, or none.")
@click.option("--remove", is_flag=True, help="Forget the posts.")
@json_option
def posts(
    project: str, source: Path | None, remove: bool, as_json: bool, **columns: str | None
) -> None:
    """Print what the real posts of PROJECT say. An import builds the world again with them."""
    from mirofish_core.api import posts as api
    from mirofish_core.posts.wording import method_text, point_heading, shares_text
    from mirofish_core.workspace.wording import counted

    if any(columns.values()) and not source:
        raise click.UsageError("--text, --time, --likes and --group go with --import FILE.")
    if remove and source:
        raise click.UsageError("An import replaces the posts, so it needs no --remove.")
    if remove:
        api.remove_posts(project, ProgressLines())
        emit(as_json, {"rows": 0}, "The posts were removed.")
        return
    if source:
        api.import_posts(project, source, watch=ProgressLines(), **columns)
    seen = api.posts(project)
    note_if_outdated(project, "world")
    lines = [f"Observed in {seen.file}, on {seen.measured}"]
    lines += [f"{counted(seen.posts, 'post')}: {shares_text(seen)}", method_text(seen)]
    lines += [f"  {name}: {shares_text(each)}" for name, each in seen.groups.items() if each.read]
    for point in seen.points:
        lines += ["", f"{point_heading(point)}: {point.text}"]
        lines += [f"    “{example}”" for example in point.examples if example != point.text]
    emit(as_json, {"rows": seen.posts} | seen.model_dump(mode="json"), "\n".join(lines))


COMMANDS = [posts]
