"""Scoring predictions against what really happened, beside a guess that takes no judgement."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.special import log_ndtr, ndtri

from mirofish_core.audience.backtest.predicting import predict
from mirofish_core.audience.backtest.schema import (
    Backtest,
    BacktestRow,
    PastResults,
    Score,
    TestKind,
)
from mirofish_core.audience.error import RATING_TO_SHARE, Z_95, JudgeError
from mirofish_core.audience.judge import GroupJudge

Numbers = NDArray[np.float64]

FEWEST_ROWS = 3
WITHIN = "Correlation within each proposition"
ACROSS = "Correlation"
MEAN_ERROR = "Mean error, in points"
COVERED = "95% intervals that hold the result, in %"
WINNERS = "Winners picked, in %"


def backtest(past: PastResults, judge: GroupJudge) -> Backtest:
    predictions = predict(past.kind, past.cases, judge)
    rows = [
        BacktestRow(**case.model_dump(), **result.model_dump(), **prediction.model_dump())
        for case, result, prediction in zip(past.cases, past.results, predictions, strict=True)
    ]
    return scored_rows(past.file, past.kind, rows, judge.name, judge.errors)


def scored_rows(
    file: str, kind: TestKind, rows: list[BacktestRow], judge: str, errors: JudgeError
) -> Backtest:
    """`errors` are those that the predictions were made with."""
    scored = [row for row in rows if row.real is not None and row.predicted is not None]
    done = Backtest(file=file, kind=kind, judge=judge, rows=rows, scored=len(scored), scores=[])
    if len(scored) >= FEWEST_ROWS and kind == "pairs":
        done.scores, done.error = _pair_scores(scored), _pair_error(scored, errors.attention)
    elif len(scored) >= FEWEST_ROWS:
        done.scores = _point_scores(scored, are_messages=kind == "messages")
        done.error = _point_error(scored) * (RATING_TO_SHARE if kind == "rating" else 1)
    return done


def correlation_within(x: Numbers, y: Numbers, labels: Sequence[str]) -> float | None:
    """Each value is taken as its distance from the mean of those with the same label."""
    _, group = np.unique(labels, return_inverse=True)
    x, y = (v - (np.bincount(group, v) / np.bincount(group))[group] for v in (x, y))
    spread = np.sqrt((x @ x) * (y @ y))
    return round(float(x @ y / spread), 3) if spread > 1e-9 else None


def _point_scores(rows: Sequence[BacktestRow], *, are_messages: bool) -> list[Score]:
    real, predicted, low, high, se = _columns(rows, "real", "predicted", "low", "high", "se")
    others = (real.sum() - real) / (len(real) - 1)
    # A result measured on few people may lie outside an interval that holds the truth.
    reach = np.hypot(np.where(real < predicted, predicted - low, high - predicted), Z_95 * se)
    scores = [
        Score(
            measure=MEAN_ERROR,
            judge=round(abs(real - predicted).mean(), 2),
            baseline=round(abs(real - others).mean(), 2),
            baseline_is="the average of the other rows",
        ),
        Score(measure=COVERED, judge=round(100 * (abs(real - predicted) <= reach).mean(), 1)),
    ]
    labels = [row.proposition if are_messages else "" for row in rows]
    if (r := correlation_within(predicted, real, labels)) is None:
        return scores
    if not are_messages:
        return [*scores, Score(measure=ACROSS, judge=r)]
    by_length = correlation_within(np.array([float(len(row.text)) for row in rows]), real, labels)
    return [Score(measure=WITHIN, judge=r, baseline=by_length, baseline_is="length"), *scores]


def _point_error(rows: Sequence[BacktestRow]) -> float:
    """The part of the misses that the results' own sampling error does not explain."""
    real, predicted, se = _columns(rows, "real", "predicted", "se")
    weights = 1 / (se**2 + np.median(se) ** 2 + 1) ** 2  # A noisy row says little about it.
    return float(np.sqrt(max(0, np.average((real - predicted) ** 2 - se**2, weights=weights))))


def _pair_scores(rows: Sequence[BacktestRow]) -> list[Score]:
    real, predicted = _columns(rows, "real", "predicted")

    def picked(leaning: Numbers) -> float:
        """No preference counts as half right."""
        return round(float(50 + 50 * (np.sign(leaning) * (2 * real - 1)).mean()), 1)

    longer = picked(np.array([float(len(row.a) - len(row.b)) for row in rows]))
    judged = picked(predicted - 0.5)
    return [Score(measure=WINNERS, judge=judged, baseline=longer, baseline_is="the longer text")]


def _pair_error(rows: Sequence[BacktestRow], used: float) -> float:
    """The error under which these winners are likeliest. The chances were made with `used`."""
    real, predicted = _columns(rows, "real", "predicted")
    gaps = used * ndtri(predicted.clip(1e-4, 1 - 1e-4)) * (2 * real - 1)
    candidates = np.geomspace(0.05, 3, 80)
    return float(candidates[log_ndtr(gaps / candidates[:, None]).sum(1).argmax()])


def _columns(rows: Sequence[BacktestRow], *fields: str) -> list[Numbers]:
    return [np.array([getattr(row, field) for row in rows], float) for field in fields]
