"""`mirofish compare`, `comparisons` and `replay`."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from mirofish_core.cli.export import save_table, warn_of_private, without_private_option
from mirofish_core.cli.output import EXISTING_FILE, FILE, ProgressLines, emit, json_option
from mirofish_core.cli.simulation import described, parsed_options, run_options

if TYPE_CHECKING:
    from mirofish_core.analysis.comparison import Comparison

JUDGING = ("measure", "better", "margin", "target")
_RESULT_OPTIONS = [
    click.option(
        "--measure",
        type=click.Choice(["support", "opposition", "lead", "voice", "volume", "reach"], False),
        help="What to judge by. Default: support.",
    ),
    click.option(
        "--better",
        type=click.Choice(["higher", "lower"], False),
        help="Default: higher for support, lead and voice, lower for the others.",
    ),
    click.option("--margin", type=float, help="Points by which a winner leads. Default: 0.5."),
    click.option("--target", metavar="CHOICE", help="Among several choices, the one to measure."),
    click.option("--tornado", is_flag=True, help="Also test what would change the answer."),
    click.option("--dask", default="", metavar="ADDRESS", help="Run on this Dask scheduler."),
    click.option("-o", "--output", type=FILE, help="Also write a .csv or .xlsx file."),
    click.option(
        "--table",
        type=click.Choice(
            ["effects", "repeats", "bands", "judgements", "reactions", "chances"], False
        ),
        default="effects",
        help="What that file holds. Default: effects.",
    ),
    without_private_option,
    json_option,
]


def _result_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_RESULT_OPTIONS):
        command = option(command)
    return command


@click.command()
@click.argument("project")
@click.argument("options", type=EXISTING_FILE)
@click.option("--repeats", default=20, show_default=True, help="Runs of each option.")
@click.option("--full", is_flag=True, help="With a model: fresh speech in every repeat.")
@click.option("--from-run", metavar="RUN", help="Start from this run's world.")
@click.option("--estimate", is_flag=True, help="Check the options, say the cost, and stop.")
@run_options
@_result_options
def compare(project: str, options: Path, estimate: bool, **values: Any) -> None:
    """Compare the options in a YAML file on PROJECT's world. The first is the baseline."""
    from mirofish_core.api import comparison as api

    shown = {
        name: values.pop(name)
        for name in ("tornado", "output", "table", "without_private", "as_json")
    }
    settings = _judging(values) | {
        n: values.pop(n) for n in ("repeats", "full", "from_run", "dask")
    }
    settings |= dict(parsed_options(**values))
    if estimate:
        _show_estimate(project, options, settings, shown["as_json"])
    else:
        result = api.compare(project, options, watch=ProgressLines(), **settings)
        show_comparison(project, result, dask=settings["dask"], **shown)


@click.command()
@click.argument("project")
@click.argument("comparison", required=False)
@click.option("--resume", "action", flag_value="resume", help="Finish one that was stopped.")
@click.option("--delete", "action", flag_value="delete", help="Delete it.")
@click.option("--options", "action", flag_value="options", help="Print its options as YAML.")
@_result_options
def comparisons(project: str, comparison: str | None, action: str | None, **values: Any) -> None:
    """List PROJECT's comparisons, or show one, perhaps by another measure."""
    from mirofish_core.analysis.options_file import options_yaml
    from mirofish_core.api import comparison as api

    judging, as_json = _judging(values), values["as_json"]
    if action and not comparison:
        raise click.UsageError(f"Name the COMPARISON that --{action} is for.")
    if not comparison:
        _list(project, as_json)
    elif action == "delete":
        api.delete_comparison(project, comparison)
        emit(as_json, {"deleted": comparison}, "Deleted.")
    elif action == "options":
        options = api.comparison_options(project, comparison)
        listed = [option.model_dump(mode="json", exclude_defaults=True) for option in options]
        emit(as_json, {"options": listed}, options_yaml(options))
    else:
        if action == "resume":
            api.resume_comparison(project, comparison, watch=ProgressLines())
        show_comparison(project, api.open_comparison(project, comparison, **judging), **values)


@click.command()
@click.argument("project")
@click.argument("comparison")
@click.argument("option")
@click.argument("repeat", type=int)
@json_option
def replay(project: str, comparison: str, option: str, repeat: int, as_json: bool) -> None:
    """Make a full run of one repeat of a comparison, to read and interview."""
    from mirofish_core.api.comparison import replay_repeat

    result = replay_repeat(project, comparison, option, repeat, watch=ProgressLines())
    emit(as_json, result.model_dump(mode="json"), described(result))


def _judging(values: dict[str, Any]) -> dict[str, Any]:
    """Takes them out of `values`, and keeps those that were given."""
    taken = {name: values.pop(name) for name in JUDGING}
    return {name: value for name, value in taken.items() if value is not None}


def _show_estimate(project: str, options: Path, settings: dict[str, Any], as_json: bool) -> None:
    from mirofish_core.api.comparison import comparison_task
    from mirofish_core.pipeline.costs import cost_notice
    from mirofish_core.workspace.project import open_project

    opened, task = open_project(project), comparison_task(options, **settings)
    arms = task.plan(opened).arms
    notice = cost_notice(opened, task)
    cost = task.estimate(opened) * bool(notice)
    listed = [{"name": arm.option.name, "changes": arm.changes} for arm in arms]
    runs = len(arms) * task.repeats
    lines = [f"{arm.option.name}: {'; '.join(arm.changes) or 'no change'}" for arm in arms]
    emit(
        as_json,
        {"options": listed, "runs": runs, "calls": cost.calls, "tokens": cost.tokens},
        "\n".join([*lines, f"{runs:,} runs. {notice or 'No language model is called.'}"]),
    )


def _list(project: str, as_json: bool) -> None:
    from mirofish_core.api.comparison import comparisons

    saved = comparisons(project).astype(object)
    rows, lines = saved.where(saved.notna(), None).to_dict("records"), []
    for row in rows:
        state = (
            f"winner: {row['winner'] or 'none'}" if row["status"] == "finished" else row["status"]
        )
        start = f", from {row['from_run']}" if row["from_run"] else ""
        lines.append(f"{row['id']}  {row['options']}  ({state}{start})")
    emit(as_json, rows, "\n".join(lines) or "This project has no comparisons yet.")


def show_comparison(
    project: str,
    result: "Comparison",
    *,
    as_json: bool,
    tornado: bool = False,
    dask: str = "",
    output: Path | None = None,
    table: str = "effects",
    without_private: bool = False,
    also: dict[str, Any] | None = None,
) -> None:
    """`also` holds further fields for the JSON."""
    from dataclasses import asdict

    from mirofish_core.analysis import privacy
    from mirofish_core.analysis.printout import printout
    from mirofish_core.analysis.sensitivity import tornado_sentences
    from mirofish_core.api.comparison import comparison_table, vary_assumptions

    if without_private:
        result = privacy.without_private(result)
    value = result.model_dump(mode="json", exclude={"options": {"__all__": {"repeats"}}})
    parts = printout(result)
    if tornado:
        chart = vary_assumptions(project, result, dask=dask, watch=ProgressLines())
        value["tornado"] = asdict(chart)
        parts.append(
            "\n".join(["What would change the answer:", *tornado_sentences(result, chart)])
        )
    emit(as_json, (also or {}) | value, "\n\n".join([*parts, f"Saved as {result.id}"]))
    if output:
        save_table(comparison_table(project, result, table), output)
    if result.private:
        warn_of_private(f"this comparison, which leaks {', '.join(result.private)},")


COMMANDS = [compare, comparisons, replay]
