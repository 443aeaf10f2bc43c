"""`mirofish question`, and the options that say what a question means."""

from collections.abc import Callable
from typing import Any

import click

from mirofish_core.cli.output import emit, json_option, note_if_outdated


def meaning_options(command: Callable[..., Any]) -> Callable[..., Any]:
    command = click.option(
        "--option", "choices", multiple=True, metavar="NAME", help="One option of a choice."
    )(command)
    return click.option("--proposition", help="What people are for or against.")(command)


def meant(proposition: str | None, choices: tuple[str, ...]) -> list[str]:
    if proposition is not None and choices:
        raise click.UsageError("Give --proposition or --option, not both.")
    if len(choices) == 1:
        raise click.UsageError("A choice needs --option at least twice.")
    return list(choices) if proposition is None else [proposition]


@click.command()
@click.argument("project")
@click.option("--ask", "asked", metavar="QUESTION", help="Ask this instead.")
@meaning_options
@json_option
def question(
    project: str,
    asked: str | None,
    proposition: str | None,
    choices: tuple[str, ...],
    as_json: bool,
) -> None:
    """Print what the question of PROJECT is taken to mean, after rewording or explaining it."""
    from mirofish_core.api import world as api

    found = api.question(project, asked, meant(proposition, choices))
    note_if_outdated(project, "world")
    lines = [f"Asked: {found.asked}"]
    if found.question:
        lines.append(f"Taken to mean: {found.question.in_words()}")
    else:
        lines.append("It does not say what people would be for or against, or choose between.")
        lines += [f"You could ask: {suggestion}" for suggestion in found.suggestions]
    emit(as_json, found.model_dump(mode="json"), "\n".join(lines))


COMMANDS = [question]
