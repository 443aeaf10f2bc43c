"""Comparisons in a project's folder."""

import shutil
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from mirofish_core.analysis.comparison import Comparison
from mirofish_core.analysis.plan import ComparisonPlan
from mirofish_core.analysis.sensitivity import Sensitivity, Tornado, tornado
from mirofish_core.analysis.spelling import chosen
from mirofish_core.analysis.traces import Trace
from mirofish_core.simulation.schema import RunConfig, Speech
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.files import read_model
from mirofish_core.workspace.project import Project, checked_id

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class ComparisonFolder:
    """Each part is written whole as it is finished, so a resume only does what is missing."""

    folder: Path

    @classmethod
    def of(cls, project: Project, comparison_id: str) -> "ComparisonFolder":
        return cls(project.folder / "comparisons" / checked_id(comparison_id))

    @property
    def id(self) -> str:
        return self.folder.name

    @property
    def request_path(self) -> Path:
        return self.folder / "request.json"

    @property
    def plan_path(self) -> Path:
        return self.folder / "plan.json"

    @property
    def result_path(self) -> Path:
        return self.folder / "comparison.json"

    @property
    def sensitivity_path(self) -> Path:
        return self.folder / "sensitivity.json"

    def speech_path(self, option: int) -> Path:
        return self.folder / "speech" / f"{option}.json"

    def trace_path(self, name: str) -> Path:
        return self.folder / "repeats" / f"{name}.json"

    @property
    def exists(self) -> bool:
        return any(path.exists() for path in (self.request_path, self.plan_path, self.result_path))

    def check_exists(self) -> None:
        if not self.exists:
            raise UserError(
                f"This project has no comparison “{self.id}”. "
                "`mirofish comparisons PROJECT` lists them."
            )

    def result(self) -> Comparison:
        self.check_exists()
        if not self.result_path.exists():
            raise UserError(
                f"The comparison “{self.id}” is not finished. To go on with it: "
                f"mirofish comparisons PROJECT {self.id} --resume"
            )
        return read_model(self.result_path, Comparison)

    def plan(self) -> ComparisonPlan:
        return read_model(self.plan_path, ComparisonPlan)

    def traces(self, plan: ComparisonPlan) -> list[list[Trace]]:
        """By option, then by repeat. A tiny segment that is ever empty is left out of all."""
        traces = [
            [read_model(self.trace_path(name), Trace) for name in names]
            for names in plan.trace_names()
        ]
        every = list(chain.from_iterable(traces))
        peopled = [s for s in every[0].segments if all(s in trace.segments for trace in every)]
        for trace in every:
            trace.segments = {name: trace.segments[name] for name in peopled}
        return traces

    def table(self, comparison: Comparison, name: str) -> "pd.DataFrame":
        from mirofish_core.analysis import sheets  # Workers have no use for pandas.

        name = chosen(name, (*sheets.TABLES, "bands"), "a table")
        if name == "bands":
            return sheets.bands_table(comparison, self.traces(self.plan()))
        return sheets.TABLES[name](comparison)

    def tornado(self, comparison: Comparison) -> Tornado:
        """From the stored trials, by the judging of `comparison`."""
        return tornado(
            comparison,
            read_model(self.sensitivity_path, Sensitivity),
            lambda name: read_model(self.trace_path(name), Trace).figures(),
        )

    def with_speech(self, plan: ComparisonPlan, option: int) -> RunConfig:
        speech = read_model(self.speech_path(option), Speech)
        return plan.arms[option].config.model_copy(update={"speech": speech})

    def repeat_config(self, option: str, repeat: int) -> RunConfig:
        """The run that gives exactly the figures of that repeat."""
        self.result()
        plan = self.plan()
        plan.check_playable()
        names = [arm.option.name for arm in plan.arms]
        index = names.index(option if option in names else chosen(option, names, "an option"))
        if not 1 <= repeat <= plan.repeats:
            raise UserError(f"There is no repeat {repeat}. Choose from 1 to {plan.repeats}.")
        recorded = plan.speech == "recorded"
        config = self.with_speech(plan, index) if recorded else plan.arms[index].config
        name = f"{names[index]}, repeat {repeat}"
        return plan.bundle(index, config, repeat).drawn().model_copy(update={"name": name})

    def repeats_done(self) -> int:
        return sum(1 for _ in self.folder.glob("repeats/[0-9]*.json"))

    def forget_repeats(self) -> None:
        """Repeats of another plan must never be mixed with this one's."""
        for part in ("repeats", "speech"):
            shutil.rmtree(self.folder / part, ignore_errors=True)

    def delete(self) -> None:
        """The files that list it go first, so that a crash cannot leave half a comparison."""
        for path in (self.request_path, self.result_path, self.plan_path):
            path.unlink(missing_ok=True)
        shutil.rmtree(self.folder)


def saved_comparisons(project: Project) -> list[Comparison]:
    """The finished ones, newest first."""
    paths = sorted(project.folder.glob("comparisons/*/comparison.json"), reverse=True)
    return [read_model(path, Comparison) for path in paths]


def unfinished_folders(project: Project) -> list[ComparisonFolder]:
    """Newest first."""
    folders = map(ComparisonFolder, sorted(project.folder.glob("comparisons/*"), reverse=True))
    return [folder for folder in folders if folder.exists and not folder.result_path.exists()]
