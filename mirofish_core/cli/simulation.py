"""`mirofish simulate`, `branch` and `oasis install`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import click

from mirofish_core.cli.output import ProgressLines, emit, json_option, note_if_outdated, tell
from mirofish_core.cli.run_events import F, event_options, with_parsed_events

if TYPE_CHECKING:
    from mirofish_core.pipeline.run_options import RunOptions
    from mirofish_core.pipeline.simulation import Simulated

_RUN_OPTIONS = [
    click.option("--crowd", type=int, help="Size of the crowd. Default: the world's."),
    click.option("--voiced", type=int, help="Crowd members who take turns one by one."),
    click.option("--hours", type=int, help="Simulated hours."),
    click.option("--minutes-per-round", type=int, help="Simulated minutes in a round."),
    click.option("--seed", type=int, default=0, show_default=True, help="Equal seeds, equal runs."),
    click.option(
        "--engine", type=click.Choice(["native", "oasis"]), default="native", show_default=True
    ),
    click.option(
        "--reach", type=float, help="The share of the crowd, 0 to 1, that the story reaches."
    ),
    event_options,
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


def _options(**values: Any) -> "RunOptions":
    from mirofish_core.pipeline.run_options import LIMITS, RunOptions
    from mirofish_core.workspace.errors import UserError

    for name, (least, most) in LIMITS.items():
        if values.get(name) is not None and not least <= values[name] <= most:
            flag = name.replace("_", "-")
            raise UserError(f"--{flag} must be from {least:,} to {most:,}, not {values[name]:,}.")
    if not 0 <= (values.get("reach") or 0) <= 1:
        raise UserError("--reach is a share of the crowd, from 0 to 1, such as 0.2 for a fifth.")
    return RunOptions(**with_parsed_events(values))


def described(result: "Simulated") -> str:
    from mirofish_core.workspace.wording import hour_text

    happened = [
        f"  At {hour_text(each.minute / 60)}, {each.kind}: {' '.join(each.text.split())}"
        + "".join(f" ({name} loses trust.)" for name in each.discredited)
        for each in result.happenings
    ]
    if result.is_open:
        told = [f"Simulated developments ({result.proposition}):", *(happened or ["  None."])]
    else:
        told = [*_opinion_lines(result), *(["What happened:", *happened] if happened else [])]
    reach = "" if result.reach is None else f"It reached {result.reach:.0%} of the crowd. "
    return "\n".join(
        [
            *told,
            f"{reach}Actions: {result.actions:,}. Voiced turns: {result.voiced_turns:,} "
            f"({result.failed_turns:,} failed). Acts refused: {result.refused:,}.",
            f"Run {result.run} is in {result.run_dir}",
        ]
    )


def _opinion_lines(result: "Simulated") -> list[str]:
    start, end = result.opinion.start.by_position(), result.opinion.end.by_position()
    sides = {} if result.opinion.start.choices else {"support": "Support", "oppose": "Oppose"}
    names = {position: position for position in start} | sides | {"neutral": "Undecided"}
    width = max(map(len, names.values())) + 1
    lines = [f"Simulated opinion on {result.proposition} ({result.opinion_of}):"]
    for position, was in start.items():
        now = end[position]
        change = f"{100 * (now - was):+z5.1f} points"
        figures = f"{was:6.1%} to {now:.1%}" if result.opinion_known else change
        lines.append(f"  {names[position]:<{width}}{figures}")
    if not result.opinion_known:
        lines.append(
            "Where opinion starts is not known, so only changes are given. To see who is ahead, "
            "import a poll (`mirofish segments --import`) or set the shares on the World page."
        )
    return lines


@click.command()
@click.argument("project")
@run_options
@click.option("--name", default="", help="A name for the run.")
@json_option
def simulate(project: str, as_json: bool, **values: Any) -> None:
    """Run PROJECT's world on its platforms."""
    from mirofish_core.api import simulation

    note_if_outdated(project, "world")
    result = simulation.simulate(project, watch=ProgressLines(), **dict(_options(**values)))
    emit(as_json, result.model_dump(mode="json"), described(result))


@click.command()
@click.argument("run")
@click.option("--hour", type=float, required=True, help="The simulated hour at which it departs.")
@event_options
@click.option(
    "--remove",
    multiple=True,
    metavar="PLATFORM:POST_ID",
    help="A post, by its id in the log, that is never published. Repeatable.",
)
@click.option("--name", default="", help="A name for the branch.")
@json_option
def branch(run: str, hour: float, remove: Sequence[str], as_json: bool, **values: Any) -> None:
    """Replay RUN up to an hour, then let it go differently."""
    from mirofish_core.api import simulation

    added, removed = with_parsed_events(values), list(map(_parsed_post, remove))
    result = simulation.branch(run, hour, removed=removed, watch=ProgressLines(), **added)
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
