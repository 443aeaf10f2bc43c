"""Playing a comparison's repeats. Whatever its folder already holds is not played again."""

import time
from collections import ChainMap
from collections.abc import Callable, Mapping, Sequence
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
        batches = [
            {
                self.folder.trace_path(name): plan.bundle(option, configs[option], repeat)
                for option, name in enumerate(names)
            }
            for repeat, names in enumerate(zip(*plan.trace_names(), strict=True), 1)
        ]
        if self.voice.budgeted and not recorded:
            with_model = partial(play, voice=self.voice, appraiser=self.appraiser)
            self._fill(_singly(ChainMap(*batches)), with_model, _threads, "Repeats")
        else:
            self._fill(batches, play, self.pool, "Repeats")
        comparison = plan.result(self.folder.id, self.folder.traces(plan))
        write_model(self.folder.result_path, comparison)
        return comparison

    def vary_assumptions(self) -> None:
        """There are too many trials to pay for each, so a model's speech is always recorded."""
        arms = self.plan.arms
        configs = self._recorded() if arms[0].config.model else [arm.config for arm in arms]
        bundles = {self.folder.trace_path(n): b for n, b in trials(self.plan, configs).items()}
        self._fill(_singly(bundles), play, self.pool, "Trials")
        write_model(self.folder.sensitivity_path, tested_assumptions(self.plan))

    def _recorded(self) -> list[RunConfig]:
        configs = {self.folder.speech_path(i): arm.config for i, arm in enumerate(self.plan.arms)}
        self._fill(
            _singly(configs), self._record, _threads, "Options with the cast's speech recorded"
        )
        return [self.folder.with_speech(self.plan, index) for index in range(len(configs))]

    def _record(self, configs: Sequence[RunConfig]) -> list[Speech]:
        return [rehearse(config, self.voice, self.appraiser).speech for config in configs]

    def _fill(
        self,
        batches: Sequence[Mapping[Path, T]],
        make: Callable[[list[T]], Sequence[BaseModel]],
        pool: Pool,
        what: str,
    ) -> None:
        """Make each missing file from its input, and save a batch the moment that it arrives."""
        missing = [{path: batch[path] for path in batch if not path.exists()} for batch in batches]
        if not any(missing):
            return
        total, started = sum(map(len, batches)), time.monotonic()
        done = already = total - sum(map(len, missing))

        def report() -> None:
            left = _time_left(time.monotonic() - started, done - already, total - done)
            self.progress.update(f"{what}: {done} of {total}{left}", done, total)

        report()
        with pool() as executor:
            paths = {executor.submit(make, list(each.values())): each for each in missing if each}
            try:
                for future in as_completed(paths):
                    for path, made in zip(paths[future], future.result(), strict=True):
                        write_file(path, made.model_dump_json())
                        done += 1
                    report()
            finally:
                for future in paths:
                    future.cancel()


def _singly(inputs: Mapping[Path, T]) -> list[dict[Path, T]]:
    return [{path: given} for path, given in inputs.items()]


def _threads() -> Executor:
    return ThreadPoolExecutor(MODEL_THREADS)


def _time_left(seconds: float, done: int, to_do: int) -> str:
    """Nothing at first, when starting the processes would make it look far too long."""
    if done < 8 or not to_do:
        return ""
    left = seconds / done * to_do
    return f", about {left / 60:.0f} min left" if left > 90 else f", about {left:.0f} s left"
