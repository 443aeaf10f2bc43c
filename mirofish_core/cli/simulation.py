"""`mirofish simulate`, `branch` and `oasis install`."""

import math
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

import click

from mirofish_core.cli.output import ProgressLines, emit, json_option, note_if_outdated, tell

if TYPE_CHECKING:
    from mirofish_core.pipeline.run_options import RunOptions
    from mirofish_core.pipeline.simulation import Simulated
    from mirofish_core.world.schema import Event

F = TypeVar("F", bound=Callable[..., Any])

_event_option = click.option(
    "--event",
    "events",
    multiple=True,
    metavar="HOUR:AGENT:TEXT",
    help="A post to publish. AGENT is a name or id; leave it empty for unsigned news. Repeatable.",
)
_RUN_OPTIONS = [
    click.option("--crowd", type=int, help="Size of the crowd. Default: the world's."),
    click.option("--voiced", type=int, help="Crowd members who take turns one by one."),
    click.option("--hours", type=int, help="Simulated hours."),
    click.option("--minutes-per-round", type=int, help="Simulated minutes in a round."),
    click.option("--seed", type=int, default=0, show_default=True, help="Equal seeds, equal runs."),
    click.option(
        "--engine", type=click.Choice(["native", "oasis"]), default="native", show_default=True
    ),
    _event_option,
]


def run_options(command: F) -> F:
    """Adds the run options. Hand their values to `parsed_options`."""
    for option in reversed(_RUN_OPTIONS):
        command = option(command)
    return command


def parsed_options(**values: Any) -> "RunOptions":
    """For a project that has no world yet."""
    options = _options(**values)
    options.check()
    return options


def _options(events: Sequence[str] = (), **values: Any) -> "RunOptions":
    from mirofish_core.pipeline.run_options import LIMITS, RunOptions
    from mirofish_core.workspace.errors import UserError

    for name, (least, most) in LIMITS.items():
        if values.get(name) is not None and not least <= values[name] <= most:
            flag = name.replace("_", "-")
            raise UserError(f"--{flag} must be from {least:,} to {most:,}, not {values[name]:,}.")
    return RunOptions(events=[_parsed_event(text) for text in events], **values)


def _parsed_event(text: str) -> "Event":
    from mirofish_core.workspace.errors import UserError
    from mirofish_core.world.schema import Event

    try:
        hour, agent, words = text.split(":", 2)
        when = float(hour)
        if not 0 <= when < math.inf:
            raise ValueError(hour)
    except ValueError:
        raise UserError(
            f"“{text[:80]}” is not an event. Write HOUR:AGENT:TEXT, such as "
            "“6:Elena Ruiz:We are sorry”, or “6::A memo has leaked” for unsigned news."
        ) from None
    if not words.strip():
        raise UserError(f"The event at hour {when:g} needs some text to post.")
    return Event(hour=when, agent=agent.strip(), text=words.strip())


def described(result: "Simulated") -> str:
    start, end = result.opinion.start, result.opinion.end
    shares = {
        "Support": (start.support, end.support),
        "Undecided": (start.neutral, end.neutral),
        "Oppose": (start.oppose, end.oppose),
    }
    return "\n".join(
        [
            f"Simulated opinion on {result.proposition} ({result.opinion_of}):",
            *(f"  {side:<10}{was:6.1%} to {now:.1%}" for side, (was, now) in shares.items()),
            f"Actions: {result.actions:,}. Voiced turns: {result.voiced_turns:,} "
            f"({result.failed_turns:,} failed). Acts refused: {result.refused:,}.",
            f"Run {result.run} is in {result.run_dir}",
        ]
    )


@click.command()
@click.argument("project")
@run_options
@click.option("--name", default="", help="A name for the run.")
@json_option
def simulate(project: str, as_json: bool, **values: Any) -> None:
    """Run PROJECT's world on Twitter and Reddit."""
    from mirofish_core.api import simulation

    note_if_outdated(project, "world")
    result = simulation.simulate(project, watch=ProgressLines(), **dict(_options(**values)))
    emit(as_json, result.model_dump(mode="json"), described(result))


@click.command()
@click.argument("run")
@click.option("--hour", type=float, required=True, help="The simulated hour at which it departs.")
@_event_option
@click.option(
    "--remove",
    multiple=True,
    metavar="PLATFORM:POST_ID",
    help="A post, by its id in the log, that is never published. Repeatable.",
)
@click.option("--name", default="", help="A name for the branch.")
@json_option
def branch(
    run: str, hour: float, events: Sequence[str], remove: Sequence[str], name: str, as_json: bool
) -> None:
    """Replay RUN up to an hour, then let it go differently."""
    from mirofish_core.api import simulation

    added, removed = list(map(_parsed_event, events)), list(map(_parsed_post, remove))
    result = simulation.branch(run, hour, added, removed, name=name, watch=ProgressLines())
    emit(as_json, result.model_dump(mode="json"), described(result))


def _parsed_post(text: str) -> tuple[str, int]:
    platform, _, number = text.partition(":")
    if not number.strip().isdecimal():
        raise click.ClickException(f"“{text}” names no post. Write it as twitter:12 or reddit:7.")
    return platform.strip().lower(), int(number)


@click.group()
def oasis() -> None:
    """The optional OASIS engine."""


@oasis.command()
@click.option("--python", help="A Python 3.10 or 3.11 to build on. Default: the first one found.")
@json_option
def install(python: str | None, as_json: bool) -> None:
    """Make OASIS's own environment under MIROFISH_HOME."""
    from mirofish_core.simulation.oasis import environment

    path = environment.install(python, tell)
    emit(as_json, {"python": path}, f"OASIS is installed, with the Python at {path}")


COMMANDS = [simulate, branch, oasis]
