"""Comparisons: speed, the width of intervals, false winners, wording, and Dask.

    python -m benchmarks.compare [WORLD.json] [--only PART…]

With no world, the congestion charge example is built first. It works in a temporary home.
"""

import argparse
import os
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import psutil

from mirofish_core.analysis.comparison import Comparison, OptionRepeats
from mirofish_core.analysis.drafts import baseline, draft_responses, likely_speaker, timed_responses
from mirofish_core.analysis.measures import Judging
from mirofish_core.analysis.options import Option
from mirofish_core.analysis.ranking import verdict_on
from mirofish_core.analysis.verdict import verdict_sentences
from mirofish_core.api import projects
from mirofish_core.api.comparison import compare, comparison_table
from mirofish_core.workspace.examples import find_example
from mirofish_core.workspace.files import read_model
from mirofish_core.workspace.project import create_project, open_project
from mirofish_core.world.files import load_world, save_world
from mirofish_core.world.schema import World
from tests.support.cluster import running_cluster

REPEATS = 20
INDEPENDENT_RUNS = 200
TRIALS = 2_000
CONCESSION = "To {group}: you are right to worry about {concern}. We are sorry, and we will fix it."
INSULT = "{group} who complain about {concern} are ignorant and selfish, and should be ignored."


@dataclass
class Bench:
    project: str
    world: World

    def responses(self, wordings: Sequence[tuple[str, str]]) -> list[Option]:
        speaker = likely_speaker(self.world)
        return timed_responses(self.world, speaker.name if speaker else "", wordings, [2])

    @cached_property
    def options(self) -> list[Option]:
        """What the Compare page first offers, at hour 2."""
        return [baseline(self.world), *self.responses(list(draft_responses(self.world).items()))]

    @cached_property
    def paired(self) -> Comparison:
        return compare(self.project, self.options, repeats=REPEATS)


def speed(bench: Bench) -> None:
    for label in ("appraising the two wordings", "with the appraisals stored"):
        started, used = time.perf_counter(), _worker_seconds()
        bench.paired = compare(bench.project, bench.options, repeats=REPEATS)
        seconds, used = time.perf_counter() - started, _worker_seconds() - used
        print(f"3 options × {REPEATS} repeats, {label}: {seconds:.1f} s ({used:.0f} s of CPU)")
    print(*verdict_sentences(bench.paired))


def narrowing(bench: Bench) -> None:
    """The judge's error is in the interval, so more repeats must leave it about as wide."""
    for repeats in (10, REPEATS, 4 * REPEATS):
        option = compare(bench.project, bench.options[:2], repeats=repeats).options[1]
        print(f"Interval width with {repeats} repeats: {option.high - option.low:.2f} points")


def false_winners(bench: Bench) -> None:
    """Each trial deals two hands, without replacement, from one pool of independent runs."""
    (option,) = compare(bench.project, bench.options[1:2], repeats=INDEPENDENT_RUNS).options
    chance = np.random.default_rng(0)
    for repeats in (5, REPEATS):
        winners = 0
        for _ in range(TRIALS):
            hands = chance.choice(INDEPENDENT_RUNS, (2, repeats), replace=False)
            outcomes = [
                OptionRepeats(name=name, repeats=[option.repeats[index] for index in hand])
                for name, hand in zip("AB", hands, strict=True)
            ]
            winners += verdict_on(outcomes, Judging()).kind == "winner"
        print(
            f"One option against itself, {repeats} independent repeats each: a winner in "
            f"{winners / TRIALS:.1%} of {TRIALS:,} trials from {INDEPENDENT_RUNS} runs"
        )


def wording(bench: Bench) -> None:
    for segment in (segment for segment in bench.world.crowd.segments if segment.concerns):
        about = {"group": segment.name, "concern": segment.concerns[0]}
        texts = [("Insult", INSULT.format(**about)), ("Concession", CONCESSION.format(**about))]
        effects = compare(bench.project, bench.responses(texts), repeats=5).options[1].segments
        (own,) = (effect for effect in effects if effect.name == segment.name)
        print(
            f"Concession over insult, with {segment.name}: {own.effect:+.1f} points "
            f"({own.low:+.1f} to {own.high:+.1f})"
        )


def dask(bench: Bench) -> None:
    local = bench.paired
    with running_cluster(workers=2) as address:
        started = time.perf_counter()
        remote = compare(bench.project, bench.options, repeats=REPEATS, dask=address)
        seconds = time.perf_counter() - started
    here, there = (comparison_table(bench.project, c, "bands") for c in (local, remote))
    same = remote.options == local.options and here.equals(there)
    print(f"Two Dask workers: {seconds:.1f} s; figures and bands {'equal' if same else 'DIFFER'}")


PARTS = {part.__name__: part for part in (speed, narrowing, false_winners, wording, dask)}


def _worker_seconds() -> float:
    """A worker's CPU time is counted only once it has ended."""
    while psutil.Process().children():
        time.sleep(0.05)
    return os.times().children_user + os.times().children_system


def _project_with(world: World) -> str:
    project = create_project("Benchmark")
    save_world(project, world)
    return project.id


def _example_world() -> World:
    example = find_example("congestion-charge")
    built = projects.run(example.documents, example.question, until="world")
    return load_world(open_project(built.project))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("world", nargs="?", type=Path)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["MIROFISH_HOME"] = home
        world = read_model(arguments.world, World) if arguments.world else _example_world()
        print(f"{len(world.cast)} cast, {world.crowd.size:,} crowd, {world.clock.rounds} rounds")
        bench = Bench(_project_with(world), world)
        for name in arguments.only:
            PARTS[name](bench)


if __name__ == "__main__":
    main()
