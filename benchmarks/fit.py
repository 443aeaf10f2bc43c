"""Fit a platform's habits to real cascades: `python -m benchmarks.fit DATA_DIR PLATFORM`.

It searches one habit at a time, from the values in the platform's YAML file, and prints the best.
Projects' `world.json` files named after PLATFORM are pooled with the sample world.
It sees neither the real cascades nor the seeds that `benchmarks.cascades` scores on.
"""

import argparse
from itertools import product
from pathlib import Path

import pandas as pd

from benchmarks.calibration import TARGETS, distances, played, real_shapes, shapes
from benchmarks.herding import lift
from mirofish_core.analysis.cascades import cascade_table
from mirofish_core.simulation.platforms.spec import platform_spec
from mirofish_core.simulation.schema import RunConfig
from mirofish_core.workspace.files import read_model
from mirofish_core.world.schema import PLATFORMS, Platform, World
from tests.support.worlds import sample_world

FITTED = {
    "twitter": ("onward", "spark_spread", "delay", "pace_spread"),
    "reddit": ("onward", "answer", "spark_spread"),
}
CROWD = {"twitter": 150_000, "reddit": 20_000}
SEEDS = (101, 102)
STEP = 1.2
TRACTIONS = (3, 6, 12)
EXPERIMENTS_MIDWAY = (0.11 + 0.25) / 2


def simulated_shapes(
    platform: Platform, worlds: list[World], habits: dict[str, float]
) -> pd.DataFrame:
    tables = []
    for world, seed in product(worlds, SEEDS):
        world.crowd.size = CROWD[platform]
        posts = played(platform, RunConfig(world=world, seed=seed), habits)
        columns = {"root_id": posts.root, "parent_id": posts.parent, "minute": posts.minute}
        table = pd.DataFrame(columns)[1 : posts.size].reset_index(names="id")
        tables.append(shapes(platform, cascade_table(table)))
    return pd.concat(tables)


def fit(platform: Platform, worlds: list[World], real: pd.DataFrame) -> dict[str, float]:
    def loss(habits: dict[str, float]) -> float:
        apart = distances(
            TARGETS[platform].measures, simulated_shapes(platform, worlds, habits), real
        )
        print(habits, {measure: round(value, 3) for measure, value in apart.items()}, flush=True)
        return sum(value**2 for value in apart.values())

    best = {name: getattr(platform_spec(platform).habits, name) for name in FITTED[platform]}
    least = loss(best)
    for name in FITTED[platform]:
        for step in (STEP, 1 / STEP):
            before = least
            while (tried := loss(trial := best | {name: round(best[name] * step, 2)})) < least:
                best, least = trial, tried
            if least < before:
                break
    return best


def fit_traction(habits: dict[str, float]) -> float:
    """The value whose lift, the planted vote counted, lies midway between the two experiments'."""
    lifts = {value: lift(SEEDS, habits | {"traction": value}).with_vote for value in TRACTIONS}
    print({value: round(found, 3) for value, found in lifts.items()})
    return min(lifts, key=lambda value: abs(lifts[value] - EXPERIMENTS_MIDWAY))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("platform", choices=PLATFORMS)
    parser.add_argument("worlds", nargs="*", type=Path)
    args = parser.parse_args()
    worlds = [sample_world(hours=72), *(read_model(path, World) for path in args.worlds)]
    best = fit(args.platform, worlds, real_shapes(args.data, args.platform, "fit"))
    if args.platform == "reddit":
        best["traction"] = fit_traction(best)
    print("Best:", best)


if __name__ == "__main__":
    main()
