"""Time and memory against the size of the crowd: `python -m benchmarks.crowd [--choice] [SIZE…]`.

Each size is a default run of 72 rounds on both platforms, in a process of its own, with its logs
and databases written. Actions are counted from the lines of the logs. The story reaches the
whole crowd, which is the costliest case. `--choice` plays three options instead of one.
"""

import argparse
import multiprocessing
import os
import resource
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor

from mirofish_core.simulation.record import RunRecord
from mirofish_core.simulation.rehearsal import rehearse
from mirofish_core.simulation.schema import RunConfig
from mirofish_core.simulation.tail import CurveTail
from mirofish_core.simulation.voices.turns import PlatformVoice
from mirofish_core.workspace.project import Run, create_project
from mirofish_core.world.schema import FIRST_CROWD_ID, PLATFORMS, Story
from tests.support.runs import finished_run
from tests.support.worlds import choice_world, sample_world

HOURS = 72


def measure(size: int, is_choice: bool) -> list[str]:
    with tempfile.TemporaryDirectory() as home:
        os.environ["MIROFISH_HOME"] = home
        world = (choice_world if is_choice else sample_world)(size, HOURS, story=Story(reach=1))
        started, cpu = time.perf_counter(), time.process_time()
        run = finished_run(create_project("Crowd"), world)
        seconds, cpu = time.perf_counter() - started, time.process_time() - cpu
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        actions = logged_actions(run)
        disk = sum(file.stat().st_size for file in run.folder.rglob("*")) / 2**20
        return [
            f"{size:,} crowd: {seconds:.1f} s ({cpu:.1f} CPU s), {peak:,.0f} MB of memory, "
            f"{actions:,} logged actions ({actions / size:.1f} a member), {disk:,.0f} MB on disk",
            *(f"  {name}: {ms:.0f} ms" for name, ms in reading_times(run).items()),
        ]


def logged_actions(run: Run) -> int:
    count = 0
    for platform in PLATFORMS:
        with run.actions_path(platform).open("rb") as log:
            count += sum(b'"action_type":' in line for line in log)
    return count


def reading_times(run: Run) -> dict[str, float]:
    member = FIRST_CROWD_ID + 500
    queries: dict[str, Callable[[RunRecord], object]] = {
        "curves from a fresh tail": lambda _: [
            CurveTail(run.actions_path(platform)).read() for platform in PLATFORMS
        ],
        "one member's acts, posts and opinions": lambda record: [
            record.acts("reddit", member),
            record.posts("reddit", author=member),
            record.opinion_changes("reddit", member),
        ],
        "50 newest posts": lambda record: record.posts("twitter"),
        "50 top posts": lambda record: record.posts("twitter", order="engagement"),
        "50 posts that moved most by hour 24": lambda record: record.posts(
            "reddit", order="moved", roots_only=True, until=24 * 60
        ),
        "a thread": lambda record: record.thread("reddit", 1),
        "the points": lambda record: record.points(),
        "everyone's opinion": lambda record: record.opinions("reddit"),
    }
    times = {}
    for name, query in queries.items():
        started = time.perf_counter()
        with RunRecord(run) as record:
            query(record)
        times[name] = 1000 * (time.perf_counter() - started)
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", type=int, default=[10_000, 100_000, 1_000_000])
    parser.add_argument("--choice", action="store_true")
    args = parser.parse_args()
    cpu = time.process_time()
    rehearse(RunConfig(world=sample_world(10_000, HOURS)), PlatformVoice())
    print(f"A repeat with 10,000 crowd and no files: {time.process_time() - cpu:.2f} CPU s")
    for size in args.sizes:
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            print(*pool.submit(measure, size, args.choice).result(), sep="\n", flush=True)


if __name__ == "__main__":
    main()
