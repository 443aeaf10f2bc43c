"""A backtest and the track record, as tables and sentences."""

from collections.abc import Sequence

import pandas as pd

from mirofish_core.audience.backtest.record import SavedBacktest, errors_of
from mirofish_core.audience.backtest.schema import Backtest, Score, TestKind
from mirofish_core.audience.error import OFFLINE, judge_title
from mirofish_core.workspace.wording import counted

KINDS: dict[TestKind, str] = {
    "messages": "a message test, with effects in points on a scale from 0 to 100",
    "rating": "a poll of average support, on a scale from 0 to 100",
    "share": "a poll of the percentage in favour",
    "pairs": "an A/B test of which text more people stop to read",
}
COLUMNS: dict[TestKind, list[str]] = {
    "messages": ["proposition", "text"],
    "rating": ["proposition", "group"],
    "share": ["proposition", "group"],
    "pairs": ["a", "b"],
}
ENOUGH_ROWS = 30


def rows_table(result: Backtest) -> pd.DataFrame:
    columns = [*COLUMNS[result.kind], "real", "predicted", "low", "high", "reason"]
    return pd.DataFrame([row.model_dump() for row in result.rows])[columns]


def scores_table(scores: Sequence[Score]) -> pd.DataFrame:
    rows = [
        (
            s.measure,
            f"{s.judge:g}",
            "" if s.baseline is None else f"{s.baseline:g} ({s.baseline_is})",
        )
        for s in scores
    ]
    return pd.DataFrame(rows, columns=["Measure", "The judge", "Trivial baseline"])


def record_table(saved: Sequence[SavedBacktest]) -> pd.DataFrame:
    rows = [
        (
            e.id,
            e.judge,
            e.file,
            e.scored,
            f"{e.scores[0].measure}: {e.scores[0].judge:g}",
            e.made.date(),
        )
        for e in saved
    ]
    return pd.DataFrame(rows, columns=["Id", "Judge", "File", "Rows", "Result", "Date"])


def summary(result: Backtest) -> str:
    lines = [
        f"{result.file} was read as {KINDS[result.kind]}. {counted(result.scored, 'row')} of "
        f"{len(result.rows):,} scored, as predicted by {judge_title(result.judge)}."
    ]
    if unjudged := sum(row.predicted is None for row in result.rows):
        lines.append(f"{counted(unjudged, 'row')} could not be judged.")
    sizes = [abs(row.real) for row in result.rows if row.real]
    if result.kind == "messages" and sizes and max(sizes) < 1:
        lines.append(
            "Every effect is under 1 point. If they are fractions, or steps of a shorter scale, "
            "convert them to points first: 0.04 is 4 points."
        )
    if result.scored < ENOUGH_ROWS:
        lines.append(f"With fewer than {ENOUGH_ROWS} rows, much of the score is luck.")
    return " ".join(lines)


def error_summary(judge: str) -> str:
    errors = errors_of(judge)
    poll = "" if judge == OFFLINE else f", and of {errors.poll:.0f} in a group's starting support"
    return (
        f"With {judge_title(judge)}, runs and comparisons allow for a typical error of "
        f"{errors.message:.1f} points in a message's effect{poll}."
    )


def backtest_text(result: Backtest, *, saved: bool) -> str:
    parts = [summary(result)]
    if result.kind == "rating":
        parts[0] += " If the figures are percentages in favour, add --support share."
    if result.scores:
        parts.append(scores_table(result.scores).to_string(index=False))
    if saved:
        parts.append(f"Saved. {error_summary(result.judge)}")
    elif result.error is not None:
        parts.append("To set this judge's error from the result, run it again with --save.")
    return "\n\n".join(parts)
