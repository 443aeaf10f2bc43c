"""Playing a comparison's repeats. Whatever its folder already holds is not played again."""

import time
from collections.abc import Callable, Mapping
from concurrent.futures import Executor, ThreadPoolExecutor, as_completed
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel

from mirofish_core.analysis.bundles import play
from mirofish_core.analysis.comparison import Comparison
from mirofish_core.analysis.plan import ComparisonPlan
from mirofish_core.analysis.saved import ComparisonFolder
from mirofish_core.analysis.sensitivity import tested_assumptions, trials
from mirofish_core.jobs.progress import Progress
from mirofish_core.simulation.rehearsal import rehearse
from mirofish_core.simulation.schema import RunConfig, Speech
from mirofish_core.simulation.voice import Voice
from mirofish_core.workspace.files import write_file, write_model
from mirofish_core.world.appraisal import Appraiser

T = TypeVar("T")
Pool = Callable[[], AbstractContextManager[Executor]]

# Runs that wait on a model at once. The gateway, not this, limits the calls in flight.
MODEL_THREADS = 4


@dataclass(frozen=True)
class RepeatRunner:
    """`voice` and `appraiser` are only ever used in this process; `pool` gets bundles alone."""

    folder: ComparisonFolder
    plan: ComparisonPlan
    voice: Voice
    appraiser: Appraiser
    pool: Pool
    progress: Progress

    def compare(self) -> Comparison:
        plan, recorded = self.plan, self.plan.speech == "recorded"
        configs = self._recorded() if recorded else [arm.config for arm in plan.arms]
        bundles = {
            self.folder.trace_path(name): plan.bundle(option, configs[option], repeat)
            for option, names in enumerate(plan.trace_names())
            for repeat, name in enumerate(names, 1)
        }
        if self.voice.budgeted and not recorded:
            with_model = partial(play, voice=self.voice, appraiser=self.appraiser)
            self._fill(bundles, with_model, _threads, "Repeats")
        else:
            self._fill(bundles, play, self.pool, "Repeats")
        comparison = plan.result(self.folder.id, self.folder.traces(plan))
        write_model(self.folder.result_path, comparison)
        return comparison

    def vary_assumptions(self) -> None:
        """There are too many trials to pay for each, so a model's speech is always recorded."""
        arms = self.plan.arms
        configs = self._recorded() if arms[0].config.model else [arm.config for arm in arms]
        bundles = {self.folder.trace_path(n): b for n, b in trials(self.plan, configs).items()}
        self._fill(bundles, play, self.pool, "Trials")
        write_model(self.folder.sensitivity_path, tested_assumptions(self.plan))

    def _recorded(self) -> list[RunConfig]:
        configs = {self.folder.speech_path(i): arm.config for i, arm in enumerate(self.plan.arms)}
        self._fill(configs, self._record, _threads, "Options with the cast's speech recorded")
        return [self.folder.with_speech(self.plan, index) for index in range(len(configs))]

    def _record(self, config: RunConfig) -> Speech:
        return rehearse(config, self.voice, self.appraiser).speech

    def _fill(
        self, wanted: Mapping[Path, T], make: Callable[[T], BaseModel], pool: Pool, what: str
    ) -> None:
        """Make each missing file from its input, and save it the moment that it arrives."""
        missing = {path: given for path, given in wanted.items() if not path.exists()}
        if not missing:
            return

        already, started = len(wanted) - len(missing), time.monotonic()

        def report(done: int) -> None:
            left = _time_left(time.monotonic() - started, done - already, len(wanted) - done)
            self.progress.update(f"{what}: {done} of {len(wanted)}{left}", done, len(wanted))

        report(already)
        with pool() as executor:
            paths = {executor.submit(make, given): path for path, given in missing.items()}
            try:
                for done, future in enumerate(as_completed(paths), already + 1):
                    write_file(paths[future], future.result().model_dump_json())
                    report(done)
            finally:
                for future in paths:
                    future.cancel()


def _threads() -> Executor:
    return ThreadPoolExecutor(MODEL_THREADS)


def _time_left(seconds: float, done: int, to_do: int) -> str:
    """Nothing at first, when starting the processes would make it look far too long."""
    if done < 8 or not to_do:
        return ""
    left = seconds / done * to_do
    return f", about {left / 60:.0f} min left" if left > 90 else f", about {left:.0f} s left"
