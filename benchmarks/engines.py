"""Both engines side by side: `python -m benchmarks.engines PEER_DIR`.

PEER_DIR holds `drive_oasis.py`, which times camel-oasis on its own. It is run with the Python in
MIROFISH_OASIS_PYTHON, or the one that `mirofish oasis install` made. Every run here starts from
an empty answer store, and a turn counts only if the server received its request.
"""

import argparse
import gc
import json
import os
import random
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean, harmonic_mean

from benchmarks.instant_model import Served, filler, instant_model
from mirofish_core.jobs.progress import Unwatched
from mirofish_core.pipeline.audience import judge
from mirofish_core.pipeline.simulation import voice
from mirofish_core.pipeline.toolkit import Toolkit
from mirofish_core.simulation.engine import simulate
from mirofish_core.simulation.oasis.environment import oasis_python
from mirofish_core.simulation.runs import create_run
from mirofish_core.simulation.schema import RunConfig
from mirofish_core.worker import GC_THRESHOLD
from mirofish_core.workspace.project import create_project
from mirofish_core.workspace.settings import load_settings
from mirofish_core.world.schema import MAX_CAST, PLATFORMS, CastMember, Clock, World
from tests.support.worlds import sample_world, statement

AGENTS, ROUNDS, ACTIVE, CONCURRENCY = 1_000, 10, 0.2, 30
PERSONA_CHARACTERS, LATENCY = 2_000, 0.5
PARTS = ("speed", "peer", "size", "latency")


@dataclass(frozen=True)
class Timing:
    seconds: float
    cpu_seconds: float
    served: list[Served]

    @property
    def turns(self) -> list[Served]:
        return [request for request in self.served if request.prompt == "agent_turn"]


def peer_world(agents: int, rounds: int, active: float = ACTIVE) -> World:
    """The peer's workload: long personas, five opening posts, a share active in each round."""
    chance = random.Random(0)
    cast = [
        CastMember(
            id=number,
            name=f"User {number}",
            bio=filler(chance, PERSONA_CHARACTERS),
            stance=chance.uniform(-1, 1),
            activity=active,
            active_hours=list(range(24)),
        )
        for number in range(min(agents, MAX_CAST))
    ]
    rest = agents - len(cast)
    return sample_world(
        rest,
        voiced=rest,
        cast=cast,
        arguments=[],
        clock=Clock(hours=rounds, rhythm=[1] * 24),
        events=[statement(0, str(number), text=filler(chance, 200)) for number in range(5)],
        turn_budget=10**9,
    )


@contextmanager
def model_set(latency: float = 0) -> Iterator:
    with tempfile.TemporaryDirectory() as home, instant_model(latency) as server:
        os.environ.update(
            MIROFISH_HOME=home,
            LLM_BASE_URL=server.url,
            LLM_MODEL_NAME="instant",
            LLM_API_KEY="unused",
            LLM_BOOST_BASE_URL="",
            LLM_BOOST_MODEL_NAME="",
            ZEP_API_KEY="",
            LLM_CONCURRENCY=str(CONCURRENCY),
            LLM_TOKEN_CAP=str(10**9),
        )
        yield server


def timed_run(world: World, latency: float = 0) -> Timing:
    """Both platforms, with set-up, appraisal of new posts, logs and databases."""
    with model_set(latency) as server:
        project = create_project("Benchmark")
        with Toolkit(project, Unwatched(), "Benchmark") as kit:
            run, minds = project.new_run(), (voice(kit), judge(kit))
            started, cpu = time.perf_counter(), time.process_time()
            create_run(run, RunConfig(world=world, model="instant"))
            simulate(run, *minds, kit.progress)
            seconds, cpu = time.perf_counter() - started, time.process_time() - cpu
        return Timing(seconds, cpu, server.served())


def our_speed() -> float:
    timing = timed_run(peer_world(AGENTS, ROUNDS))
    turns, sizes = len(timing.turns), [turn.characters for turn in timing.turns]
    print(
        f"MiroFish, both platforms: {turns / timing.seconds:,.0f} turns/s ({turns:,} turns and "
        f"{len(timing.served) - turns:,} appraisal calls in {timing.seconds:.1f} s, "
        f"{timing.cpu_seconds:.1f} s of CPU, set-up included); "
        f"{fmean(sizes):,.0f} characters a turn, at most {max(sizes):,}"
    )
    return turns / timing.seconds


def peer_speed(peer: Path, python: Path, platform: str) -> float:
    options = {"platform": platform, "agents": AGENTS, "rounds": ROUNDS, "active": ACTIVE}
    with tempfile.TemporaryDirectory() as folder:
        command = [python, "-B", peer / "drive_oasis.py", Path(folder) / "run"]
        command += [f"--{name}={value}" for name, value in options.items()]
        output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    total = json.loads(output.splitlines()[-1])
    print(
        f"OASIS, {platform}: {total['turns_per_second']:,.0f} turns/s ({total['turns']:,} turns in "
        f"{total['seconds']:.1f} s, {total['cpu_seconds']:.1f} s of CPU, set-up left out); "
        f"{total['chars_per_turn']:,.0f} characters a turn, at most {total['max_chars']:,}"
    )
    return float(total["turns_per_second"])


def request_size(rounds: int = 300) -> None:
    sizes = [turn.characters for turn in timed_run(peer_world(20, rounds, active=0.3)).turns]
    fifth = len(sizes) // 5
    means = [f"{fmean(sizes[n * fifth : (n + 1) * fifth]):,.0f}" for n in range(5)]
    print(
        f"Request size over {rounds} rounds ({len(sizes):,} turns): at most {max(sizes):,} "
        f"characters; mean of each fifth of the run: {' → '.join(means)}"
    )


def latency_efficiency() -> None:
    timing = timed_run(peer_world(AGENTS, ROUNDS), LATENCY)
    each = LATENCY / CONCURRENCY / timing.seconds
    print(
        f"With {LATENCY * 1000:.0f} ms latency and {CONCURRENCY} at once: "
        f"{len(timing.served):,} calls in "
        f"{timing.seconds:.1f} s, {len(timing.served) * each:.0%} of the ideal "
        f"({len(timing.turns) * each:.0%} if only the {len(timing.turns):,} turns count)"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", type=Path)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    arguments = parser.parse_args()
    parts = arguments.only
    gc.set_threshold(GC_THRESHOLD)  # As in a worker.
    python = oasis_python(load_settings()) if "peer" in parts else None
    ours = our_speed() if "speed" in parts else None
    if python:
        theirs = {name: peer_speed(arguments.peer.resolve(), python, name) for name in PLATFORMS}
        if ours:
            each = ", ".join(f"{ours / rate:.1f}× its {name}" for name, rate in theirs.items())
            print(f"MiroFish is {ours / harmonic_mean(theirs.values()):.1f}× OASIS on both: {each}")
    if "size" in parts:
        request_size()
    if "latency" in parts:
        latency_efficiency()


if __name__ == "__main__":
    main()
