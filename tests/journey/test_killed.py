"""SIGKILL at 50 random moments, across every step."""

import random
import time
from collections import Counter
from contextlib import suppress

import psutil
import pytest

from mirofish_core.jobs.job import Job
from mirofish_core.jobs.processes import living
from mirofish_core.pipeline.journey import remaining_steps
from mirofish_core.pipeline.run_options import RunOptions
from mirofish_core.pipeline.task import start_job
from mirofish_core.workspace.project import create_project
from mirofish_core.world.schema import PLATFORMS
from tests.support.commands import EXAMPLE, eventually, result_of

KILLS = 50
IN_FLIGHT = 2


def start_journey():
    project = create_project("Killed", EXAMPLE.question)
    options = RunOptions(crowd=500, hours=12)
    start_job(project, *remaining_steps(project, EXAMPLE.documents, options=options))
    return project


def outputs(project):
    [run] = project.runs()
    return [project.world_path.read_bytes(), *(run.actions_path(p).read_bytes() for p in PLATFORMS)]


def kill_soon(project, model, chance):
    """Kill a random time after some more calls, or after the next step begins. Gives the step."""
    job, record = Job(project), project.work / "worker.json"
    calls, steps = len(model.requests) + chance.choice([1, 1, 2, 4, 12]), len(job.status().results)
    if steps or chance.random() < 0.3:  # The first step calls no model, and is over in a moment.
        eventually(
            lambda: (
                len(model.requests) >= calls or len(job.status().results) > steps or not job.running
            )
        )
    time.sleep(chance.uniform(0, 0.03 if steps else 0.3))
    if job.running and (worker := living(record)):
        with suppress(psutil.NoSuchProcess):
            psutil.Process(worker.process.pid).kill()
        eventually(lambda: not living(record))
    status = job.status()
    return None if status.state == "finished" else status.current.title


@pytest.mark.slow
def test_resume_gives_the_same_bytes_and_pays_again_only_for_calls_in_flight(model, monkeypatch):
    monkeypatch.setenv("LLM_CONCURRENCY", str(IN_FLIGHT))
    unbroken = start_journey()
    steps = [call.title for call in Job(unbroken).wait().calls]
    calls_needed, chance, killed_in = len(model.requests), random.Random(1), Counter()

    while killed_in.total() < KILLS or set(steps) - set(killed_in):
        assert killed_in.total() < 3 * KILLS, f"some step was never hit: {killed_in}"
        model.requests, project, kills = [], start_journey(), 0
        while step := kill_soon(project, model, chance):
            killed_in[step] += 1
            kills += 1
            if killed_in.total() >= KILLS and not set(steps) - set(killed_in):
                break
            assert Job(project).resume()
        assert result_of("resume", project.id)["report"]
        assert outputs(project) == outputs(unbroken)
        assert len(model.requests) <= calls_needed + kills * IN_FLIGHT
