"""Scoring the current judge on your own past results."""

from pathlib import Path

import pandas as pd

from mirofish_core.audience.backtest import record
from mirofish_core.audience.backtest.reading import read_results
from mirofish_core.audience.backtest.schema import Backtest, SupportIs
from mirofish_core.audience.backtest.tables import rows_table
from mirofish_core.pipeline.backtest import RunBacktest, backtests_project
from mirofish_core.pipeline.task import Watcher


def backtest(
    file: str | Path,
    *,
    support: SupportIs | None = None,
    save: bool = False,
    watch: Watcher | None = None,
) -> Backtest:
    """Predict each row of a CSV or XLSX file without its outcome, and score the predictions.

    The columns are `proposition,text,effect`, `proposition,group,support` or `a,b,winner`.
    `support` says whether a poll gives an average "rating" or the "share" in favour, where its
    cells do not show it. With `save`, the result sets the judge's error from now on.
    """
    past = read_results(Path(file).name, Path(file).read_bytes(), support)
    return RunBacktest(past=past, save=save).ask(backtests_project(), watch, owned=True)


def predictions_table(result: Backtest) -> pd.DataFrame:
    """The file's rows in order, each with its prediction and 95% interval."""
    return rows_table(result)


def track_record() -> list[record.SavedBacktest]:
    """The saved results of every judge."""
    return record.track_record()


def forget(saved: str) -> None:
    """Take the result with this id out of the track record."""
    record.forget_backtest(saved)
