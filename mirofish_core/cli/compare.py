"""`mirofish compare`, `comparisons` and `replay`."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from mirofish_core.cli.export import save_table
from mirofish_core.cli.output import EXISTING_FILE, FILE, ProgressLines, emit, json_option
from mirofish_core.cli.simulation import described, parsed_options, run_options

if TYPE_CHECKING:
    from mirofish_core.analysis.comparison import Comparison

JUDGING = ("measure", "better", "margin")
_RESULT_OPTIONS = [
    click.option(
        "--measure",
        type=click.Choice(["support", "opposition", "voice", "volume", "reach"], False),
        help="What to judge by. Default: support.",
    ),
    click.option(
        "--better",
        type=click.Choice(["higher", "lower"], False),
        help="Default: higher for support and voice, lower for the others.",
    ),
    click.option("--margin", type=float, help="Points by which a winner leads. Default: 0.5."),
    click.option("--tornado", is_flag=True, help="Also test what would change the answer."),
    click.option("--dask", default="", metavar="ADDRESS", help="Run on this Dask scheduler."),
    click.option("-o", "--output", type=FILE, help="Also write a .csv or .xlsx file."),
    click.option(
        "--table",
        type=click.Choice(["effects", "repeats", "bands"], False),
        default="effects",
        help="What that file holds. Default: effects.",
    ),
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

    shown = {name: values.pop(name) for name in ("tornado", "output", "table", "as_json")}
    settings = _judging(values) | {
        n: values.pop(n) for n in ("repeats", "full", "from_run", "dask")
    }
    settings |= dict(parsed_options(**values))
    if estimate:
        _show_estimate(project, options, settings, shown["as_json"])
    else:
        result = api.compare(project, options, watch=ProgressLines(), **settings)
        _show(project, result, dask=settings["dask"], **shown)


@click.command()
@click.argument("project")
@click.argument("comparison", required=False)
@_result_options
def comparisons(project: str, comparison: str | None, **values: Any) -> None:
    """List PROJECT's saved comparisons, or show one, perhaps by another measure."""
    from mirofish_core.api import comparison as api

    judging = _judging(values)
    if comparison:
        _show(project, api.open_comparison(project, comparison, **judging), **values)
        return
    saved = api.comparisons(project).astype(object)
    rows = saved.where(saved.notna(), None).to_dict("records")
    lines = [f"{row['id']}  {row['options']}  (winner: {row['winner'] or 'none'})" for row in rows]
    emit(values["as_json"], rows, "\n".join(lines) or "This project has no comparisons yet.")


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
    arms = task.arms(opened)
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


def _show(
    project: str,
    result: "Comparison",
    *,
    tornado: bool,
    dask: str,
    output: Path | None,
    table: str,
    as_json: bool,
) -> None:
    from dataclasses import asdict

    from mirofish_core.analysis.sensitivity import tornado_sentences
    from mirofish_core.api.comparison import comparison_table, vary_assumptions

    value = result.model_dump(mode="json", exclude={"options": {"__all__": {"repeats"}}})
    parts = _paragraphs(result)
    if tornado:
        chart = vary_assumptions(project, result, dask=dask, watch=ProgressLines())
        value["tornado"] = asdict(chart)
        parts.append(
            "\n".join(["What would change the answer:", *tornado_sentences(result, chart)])
        )
    emit(as_json, value, "\n\n".join([*parts, f"Saved as {result.id}"]))
    if output:
        save_table(comparison_table(project, result, table), output)


def _paragraphs(result: "Comparison") -> list[str]:
    from mirofish_core.analysis.measures import MEASURES
    from mirofish_core.analysis.sheets import summary_table
    from mirofish_core.analysis.verdict import limits, verdict_sentences, verdict_title

    measure = MEASURES[result.judging.measure]
    return [
        "\n".join([f"{verdict_title(result)}.", *verdict_sentences(result)]),
        f"Simulated reaction to {result.proposition}. {measure.label} is {measure.meaning}.\n"
        + summary_table(result).to_string(index=False),
        *limits(result),
    ]


COMMANDS = [compare, comparisons, replay]
