"""`mirofish segments`."""

from pathlib import Path

import click

from mirofish_core.cli.output import emit, json_option, note_if_outdated, tell
from mirofish_core.cli.world import export_option, import_option


@click.command()
@click.argument("project")
@import_option
@click.option("--question", help="Which of the file's questions, by number or name.")
@click.option("--breakdown", help="Which of the file's breakdowns, by number or name.")
@click.option(
    "--quoted", type=int, metavar="N", help="Start from this poll that a document quotes."
)
@click.option("--reverse", is_flag=True, help="The poll asked the question the other way round.")
@export_option
@json_option
def segments(
    project: str,
    source: Path | None,
    question: str | None,
    breakdown: str | None,
    quoted: int | None,
    reverse: bool,
    target: Path | None,
    as_json: bool,
) -> None:
    """Print the groups in the crowd of PROJECT. An import, such as a poll, replaces them."""
    from mirofish_core.api import polls
    from mirofish_core.api import world as api
    from mirofish_core.world.tables.segments import starting_shares

    if (question or breakdown) and not source:
        raise click.UsageError("--question and --breakdown go with --import FILE.")
    if (source and quoted is not None) or (reverse and not source and quoted is None):
        raise click.UsageError("Give one poll: either --import FILE or --quoted N.")
    if source:
        api.import_segments(
            project, source, question=question, breakdown=breakdown, reverse=reverse
        )
    if quoted is not None:
        polls.use_quoted_poll(project, quoted, reverse=reverse)
    if target:
        tell(f"Saved {api.export_segments(project, target)}")
    found = api.world(project)
    note_if_outdated(project, "world")
    groups = found.crowd.segments
    if all(group.origin != "poll" for group in groups):
        for number, poll in enumerate(polls.quoted_polls(project), 1):
            tell(f"Note: --quoted {number} starts from {poll.summary}: “{poll.source.text}”")
    lines = [f"Starting opinion on {found.proposition}"]
    for group in groups:
        shares = ", ".join(
            f"{share:.0%} {name if found.is_choice else name.lower()}"
            for name, share in starting_shares(found, group).items()
        )
        lines += [
            f"{group.share / sum(each.share for each in groups):4.0%}  {group.name}: {shares} "
            f"({group.origin}, ±{100 * group.margin:.0f} points"
            f"{', for the total only' * (group.own_origin != group.origin)}"
            f"{', size assumed' * group.size_assumed})",
            f"      {'; '.join(group.concerns)}",
        ]
    emit(as_json, [group.model_dump(mode="json") for group in groups], "\n".join(lines))


COMMANDS = [segments]
