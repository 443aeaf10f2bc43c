"""Comparing options over paired repeats."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal

import pandas as pd

from mirofish_core.analysis.comparison import Comparison, title_of
from mirofish_core.analysis.measures import Judging, MeasureName
from mirofish_core.analysis.options import Option
from mirofish_core.analysis.options_file import read_options
from mirofish_core.analysis.privacy import without_private
from mirofish_core.analysis.ranking import judged_again
from mirofish_core.analysis.saved import ComparisonFolder, saved_comparisons
from mirofish_core.analysis.sensitivity import Tornado
from mirofish_core.pipeline import unfinished_comparisons as unfinished
from mirofish_core.pipeline.comparison import Compare, ReplayRepeat, VaryAssumptions
from mirofish_core.pipeline.run_options import RunOptions
from mirofish_core.pipeline.simulation import Simulated
from mirofish_core.pipeline.task import Watcher
from mirofish_core.workspace.project import new_id, open_project

Options = str | Path | Sequence[Option | Mapping[str, Any]]


def compare(
    project: str, options: Options, *, watch: Watcher | None = None, **settings: Any
) -> Comparison:
    """Run every option on the same draws, and save the result. The first is the baseline.

    `options` is the path of an OPTIONS.yaml, or a list of `Option`s or of dicts like them.
    `settings` are the keywords of `comparison_task`.
    """
    opened = open_project(project)
    task = comparison_task(options, **settings)
    task.plan(opened)
    task.keep(opened)
    return ComparisonFolder.of(opened, task.perform(opened, watch)).result()


def comparison_task(
    options: Options,
    *,
    repeats: int = 20,
    measure: MeasureName = "support",
    better: Literal["higher", "lower"] | None = None,
    margin: float = Judging().margin,
    target: str = "",
    full: bool = False,
    from_run: str | None = None,
    dask: str = "",
    **run_options: Any,
) -> Compare:
    """A comparison that has not started, whose `estimate(project)` says what it would cost.

    Where people pick among choices, `target` is the one to measure.
    With a model, `full` has the cast speak afresh in every repeat. `dask` is a scheduler's
    address. `run_options` are those of `simulate`, and apply to every option.
    """
    if isinstance(options, str | Path):
        options = read_options(Path(options).read_bytes(), Path(options).name)
    return Compare(
        comparison_id=new_id("comparison"),
        options=[Option.model_validate(option) for option in options],
        repeats=repeats,
        judging=Judging(measure=measure, better=better, margin=margin, target=target),
        full=full,
        from_run=from_run,
        run_options=RunOptions(**run_options),
        dask=dask,
    )


def comparisons(project: str) -> pd.DataFrame:
    """The project's comparisons, newest first, each `finished`, `running` or `stopped`."""
    opened = open_project(project)
    rows = [
        (c.id, c.created, c.title, c.repeats, c.judging.measure, c.winner, "finished", c.from_run)
        for c in saved_comparisons(opened)
    ]
    for task in unfinished.unfinished_comparisons(opened):
        known = task.comparison_id, task.created, title_of(task.options), task.repeats
        status = "running" if known[0] == unfinished.comparison_under_way(opened) else "stopped"
        rows.append((*known, task.judging.measure, None, status, task.from_run))
    columns = ["id", "created", "options", "repeats", "measure", "winner", "status", "from_run"]
    return pd.DataFrame(sorted(rows, key=lambda row: row[1], reverse=True), columns=columns)


def comparison_options(project: str, comparison: str) -> list[Option]:
    """The options as they were given, whether or not the comparison finished."""
    return Compare.kept_in(_folder(project, comparison)).options


def resume_comparison(project: str, comparison: str, *, watch: Watcher | None = None) -> Comparison:
    """Finish one that was stopped or killed, whatever the project has done since."""
    folder = _folder(project, comparison)
    if not folder.result_path.exists():
        Compare.kept_in(folder).perform(open_project(project), watch)
    return folder.result()


def delete_comparison(project: str, comparison: str) -> None:
    unfinished.delete_comparison(open_project(project), comparison)


def open_comparison(project: str, comparison: str, **judging: Any) -> Comparison:
    """A saved comparison, judged again by any `measure`, `better`, `margin` or `target` given."""
    saved = _folder(project, comparison).result()
    kept = dict(saved.judging)
    if judging.get("measure", kept["measure"]) != kept["measure"]:
        del kept["better"]
    return judged_again(saved, Judging(**kept | judging))


def comparison_table(
    project: str, comparison: Comparison, table: str = "effects", *, private: bool = True
) -> pd.DataFrame:
    """Its `effects`, `repeats`, `bands`, `judgements`, `reactions` or `chances`.

    Without `private`, whatever its leaks make public is left out.
    """
    shown = comparison if private else without_private(comparison)
    return _folder(project, comparison.id).table(shown, table)


def vary_assumptions(
    project: str, comparison: Comparison, *, dask: str = "", watch: Watcher | None = None
) -> Tornado:
    """What would change the answer. The trials run once; later calls read them."""
    folder = _folder(project, comparison.id)
    if not folder.sensitivity_path.exists():
        VaryAssumptions(comparison_id=folder.id, dask=dask).perform(open_project(project), watch)
    return folder.tornado(comparison)


def replay_repeat(
    project: str, comparison: str, option: str, repeat: int, *, watch: Watcher | None = None
) -> Simulated:
    """Make a full run of one repeat, counted from 1, to read, interview or branch."""
    opened = open_project(project)
    task = ReplayRepeat(
        run_id=opened.new_run().id, comparison_id=comparison, option=option, repeat=repeat
    )
    return task.perform(opened, watch)


def _folder(project: str, comparison: str) -> ComparisonFolder:
    return ComparisonFolder.of(open_project(project), comparison)
