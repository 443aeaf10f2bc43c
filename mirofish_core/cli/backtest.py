"""`mirofish backtest` and `mirofish track-record`."""

from pathlib import Path
from typing import Any

import click

from mirofish_core.cli.output import EXISTING_FILE, ProgressLines, emit, json_option


@click.command()
@click.argument("file", type=EXISTING_FILE)
@click.option("--save", is_flag=True, help="Set the judge's error from this result.")
@click.option(
    "--support",
    type=click.Choice(["rating", "share"]),
    help="What a poll gives: average support from 0 to 100, or the percentage in favour. "
    "Default: share for percent signs and fractions, and otherwise rating.",
)
@json_option
def backtest(file: Path, as_json: bool, **options: Any) -> None:
    """Score the current judge on your own past results.

    FILE is a CSV or XLSX with the columns proposition,text,effect (a message test),
    proposition,group,support (a poll) or a,b,winner (an A/B test).
    """
    from mirofish_core.api import backtest as api
    from mirofish_core.audience.backtest.tables import backtest_text

    result = api.backtest(file, **options, watch=ProgressLines())
    emit(as_json, result.model_dump(mode="json"), backtest_text(result, saved=options["save"]))


@click.command("track-record")
@click.option("--forget", metavar="ID", help="Take this result out of the record.")
@json_option
def track_record(forget: str | None, as_json: bool) -> None:
    """List the saved backtests, and the error that the current judge is allowed."""
    from mirofish_core.api import backtest as api
    from mirofish_core.audience.backtest.tables import error_summary, record_table
    from mirofish_core.pipeline.audience import judge_name
    from mirofish_core.workspace.settings import load_settings

    if forget:
        api.forget(forget)
    saved = api.track_record()
    table = record_table(saved).to_string(index=False) if saved else "No backtest is saved."
    text = f"{table}\n\n{error_summary(judge_name(load_settings()))}"
    emit(as_json, {"saved": [each.model_dump(mode="json") for each in saved]}, text)


COMMANDS = [backtest, track_record]
