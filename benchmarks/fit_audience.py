"""Fits the offline judge, and scores it on what each fit left out.

    python -m benchmarks.fit_audience DATA [--keep FOLDER] [--write]

Message effects are scored with one issue left out at a time, and headlines with a fifth of the
stories. `--write` replaces the weights that ship with a fit to everything.
"""

import argparse
import json
import tempfile
import zlib
from collections import Counter
from pathlib import Path

import numpy as np
from scipy import sparse
from scipy.optimize import minimize
from scipy.special import expit

from benchmarks.audience import CRISES, described, load
from mirofish_core.audience.backtest.predicting import around, chance_of_a, option_in
from mirofish_core.audience.backtest.schema import BacktestRow
from mirofish_core.audience.backtest.scoring import scored_rows
from mirofish_core.audience.error import OFFLINE, OFFLINE_ERROR
from mirofish_core.audience.offline import attention, strength
from mirofish_core.audience.offline.leaning import read_leanings
from mirofish_core.audience.offline.verdicts import of_argument
from mirofish_core.jobs.progress import Unwatched
from mirofish_core.pipeline.audience import offline_judge
from mirofish_core.pipeline.toolkit import Toolkit
from mirofish_core.workspace.project import Project

CREDIT = (
    "Fitted to the data of Hackenburg, Tappin, Roettger, Hale, Bright and Margetts, PNAS 2025. "
    "MIT License, Copyright (c) 2024 Kobi Hackenburg: see strength.LICENSE."
)
RIDGE, HEADLINE_RIDGE, FOLDS = 1.0, 1.5, 5
SPREAD_OF_TRUE_EFFECTS = 3


def fit_strength(features, leanings, rows):
    """Only differences within an issue are fitted, on the messages that argue as intended."""
    argues = leanings > 0.5
    issues = np.array([row["issue"] for row in rows])[argues]
    effects, se = np.array([(row["effect"], row["se"]) for row in rows])[argues].T
    means, scales = np.nanmean(features[argues], 0), np.nanstd(features[argues], 0)
    both = np.column_stack([np.nan_to_num(features[argues] - means) / scales, effects])
    for issue in set(issues):
        both[issues == issue] -= both[issues == issue].mean(0)
    weights = 1 / (se**2 + SPREAD_OF_TRUE_EFFECTS**2)
    products = (both.T * weights / weights.sum()) @ both
    slopes = np.linalg.solve(products[:-1, :-1] + RIDGE * np.eye(len(means)), products[:-1, -1])
    return {
        "credit": CREDIT,
        "features": strength.FEATURES,
        "average": round(np.average(effects, weights=weights), 3),
        "means": means.round(4).tolist(),
        "weights": (slopes / scales).round(4).tolist(),
    }


def messages(data, judge, write):
    rows = load(data, "us_messages")
    texts, issues = [row["text"] for row in rows], np.array([row["issue"] for row in rows])
    asked = [(row["text"], option_in(row["issue"], "en")) for row in rows]
    subjects = [option.subject for _, option in asked]
    features = strength.argument_features(texts, subjects, "en", judge.embedder)
    leanings = np.array(read_leanings(asked, "en", judge.close_reader, judge.quick_reader))
    points = np.zeros(len(rows))
    for out in (issues == issue for issue in set(issues)):
        fitted = fit_strength(features[~out], leanings[~out], np.array(rows)[~out])
        points[out] = strength.strength_from(features[out], fitted)
    if write:
        fitted = fit_strength(features, leanings, rows)
        strength.WEIGHTS.write_text(json.dumps(fitted, indent=1) + "\n", "utf-8")
    return [
        BacktestRow(
            proposition=row["issue"],
            text=row["text"],
            real=row["effect"],
            se=row["se"],
            **around(of_argument([leaning], size).shift, OFFLINE_ERROR.message, "").model_dump(),
        )
        for row, leaning, size in zip(rows, leanings, points, strict=True)
    ]


def fit_attention(gaps, weights):
    """Logistic regression on each winner's features less the loser's."""

    def loss(slopes):
        margins = gaps @ slopes
        penalty = HEADLINE_RIDGE * slopes
        value = weights @ np.logaddexp(0, -margins) + penalty @ slopes / 2
        return value, penalty - gaps.T @ (weights * expit(-margins))

    start = np.zeros(gaps.shape[1])
    return minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 60}).x


def headlines(data, judge, write):
    rows = [row for row in load(data, "headlines") if abs(row["z"]) >= 1]
    rows += [row | {"z": 2.5 if row["winner"] == "a" else -2.5, "extra": True}
             for row in load(data, "headlines_extra")]  # fmt: skip
    place = {text: n for n, text in enumerate(sorted({row[k] for row in rows for k in "ab"}))}
    features = attention.headline_features(list(place), judge.embedder)
    a, b = (features[[place[row[k]] for row in rows]] for k in "ab")
    z = np.array([row["z"] for row in rows])
    gaps = sparse.diags_array(np.sign(z)) @ (a - b)
    pairs_in = Counter(row["test"] for row in rows)
    weights = np.minimum(abs(z), 3) / 2 / np.sqrt([pairs_in[row["test"]] for row in rows])
    folds = np.array([zlib.crc32(row["issue"].encode()) % FOLDS for row in rows])
    scores = np.zeros(len(rows))
    for fold in range(FOLDS):
        kept, out = np.flatnonzero(folds != fold), np.flatnonzero(folds == fold)
        scores[out] = (a[out] - b[out]) @ fit_attention(gaps[kept], weights[kept])
    if write:
        slopes = fit_attention(gaps, weights)
        ordinary = [text for crisis in CRISES for text in crisis["statements"].values()]
        centre = np.median(attention.headline_features(ordinary, judge.embedder) @ slopes)
        np.save(attention.WEIGHTS, np.append(slopes, centre).astype(np.float16))
    return [
        BacktestRow(
            a=row["a"],
            b=row["b"],
            real=row["z"] > 0,
            **chance_of_a(attention.SPREAD * score, OFFLINE_ERROR.attention, "").model_dump(),
        )
        for row, score in zip(rows, scores, strict=True)
        if abs(row["z"]) >= 1.96 and "extra" not in row
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--keep", type=Path, help="a folder for the local models' answers")
    parser.add_argument("--write", action="store_true")
    asked = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as scratch,
        Toolkit(Project(asked.keep or Path(scratch)), Unwatched()) as kit,
    ):
        for kind, fit in (("messages", messages), ("pairs", headlines)):
            rows = fit(asked.data, offline_judge(kit), asked.write)
            result = scored_rows("", kind, rows, OFFLINE, OFFLINE_ERROR)
            print(f"{fit.__name__}: {described(result)}", flush=True)


if __name__ == "__main__":
    main()
