"""Score simulated cascades against real ones: `python -m benchmarks.cascades DATA_DIR`.

It plays default runs with a large crowd, takes their cascades from `mirofish export`, and
compares them with the half of the real cascades that fitting never saw.
"""

import argparse
import io
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pandas as pd

from benchmarks.calibration import TARGETS, distances, real_shapes, shapes
from mirofish_core.workspace.files import read_model
from mirofish_core.workspace.project import Run, create_project
from mirofish_core.world.schema import PLATFORMS, Platform, World
from tests.support.runs import finished_run
from tests.support.worlds import sample_world

MIROFISH = Path(sys.executable).with_name("mirofish")
SHOWN = ["size", "depth", "breadth_share", "virality", "half_time"]


def exported(run: Run, platform: Platform) -> pd.DataFrame:
    command = [MIROFISH, "export", run.id, "cascades", "--platform", platform]
    return pd.read_csv(io.BytesIO(subprocess.run(command, capture_output=True, check=True).stdout))


def simulated_shapes(world: World, seeds: int) -> dict[Platform, pd.DataFrame]:
    tables: dict[Platform, list[pd.DataFrame]] = {platform: [] for platform in PLATFORMS}
    for seed in range(seeds):
        with tempfile.TemporaryDirectory() as home:
            os.environ["MIROFISH_HOME"] = home
            run = finished_run(create_project("Cascades"), world, seed)
            for platform in PLATFORMS:
                tables[platform].append(shapes(platform, exported(run, platform)))
    return {platform: pd.concat(parts) for platform, parts in tables.items()}


def show(platform: Platform, simulated: pd.DataFrame, real: pd.DataFrame) -> None:
    target = TARGETS[platform]
    print(
        f"\n{platform.title()}, {target.sizes[0]}–{target.sizes[1]} nodes: {len(simulated):,} "
        f"simulated and {len(real):,} real. Target: distance at most {target.most_distance} on "
        f"{', '.join(target.measures)}."
    )
    table = {
        "simulated median": simulated[SHOWN].median(),
        "real median": real[SHOWN].median(),
        "KS distance": pd.Series(distances(SHOWN, simulated, real)),
    }
    print(pd.DataFrame(table).round(2).to_string())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--world", type=Path, help="a project's world.json, in place of the sample")
    parser.add_argument("--crowd", type=int, default=200_000)
    parser.add_argument("--seeds", type=int, default=5)
    args = parser.parse_args()
    world = read_model(args.world, World) if args.world else sample_world(hours=72)
    world.crowd.size = args.crowd
    for platform, simulated in simulated_shapes(world, args.seeds).items():
        show(platform, simulated, real_shapes(args.data, platform, "score"))


if __name__ == "__main__":
    main()
