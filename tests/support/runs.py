"""Finished runs for tests, made by the real engine with no model."""

from mirofish_core.jobs.progress import Unwatched
from mirofish_core.simulation.engine import simulate
from mirofish_core.simulation.runs import create_run
from mirofish_core.simulation.schema import RunConfig
from mirofish_core.simulation.voices.turns import PlatformVoice
from mirofish_core.world.schema import Appraisal
from tests.support.worlds import sample_world


class SideAppraiser:
    """Reads every message as a fair case for its speaker's side, and keeps count."""

    name = ""

    def __init__(self):
        self.calls = []

    def error(self, score):
        return 0

    def appraise(self, world, messages):
        self.calls.append(messages)
        scores = [0.5] * len(world.crowd.segments)
        return [
            Appraisal(stance=m.side, emotion=0.4, persuasiveness=scores, interest=scores)
            for m in messages
        ]


def started_run(project, world=None, seed=0, **config):
    """A run with its configuration written and no round played."""
    run = project.new_run()
    create_run(run, RunConfig(world=world or sample_world(), seed=seed, **config))
    return run


def play(run, voice=None, progress=None):
    return simulate(run, voice or PlatformVoice(), SideAppraiser(), progress or Unwatched())


def finished_run(project, world=None, seed=0, *, voice=None, **config):
    run = started_run(project, world, seed, **config)
    play(run, voice)
    return run
