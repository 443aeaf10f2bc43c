"""Comparisons in a project's folder."""

import shutil
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from mirofish_core.analysis.comparison import Comparison
from mirofish_core.analysis.plan import Plan
from mirofish_core.analysis.sensitivity import Sensitivity
from mirofish_core.analysis.spelling import chosen
from mirofish_core.analysis.traces import Trace
from mirofish_core.simulation.schema import RunConfig, Speech
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.files import read_model
from mirofish_core.workspace.project import Project, checked_id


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

    def result(self) -> Comparison:
        if not self.result_path.exists():
            raise UserError(
                f"This project has no finished comparison “{self.id}”. "
                "`mirofish comparisons PROJECT` lists them."
            )
        return read_model(self.result_path, Comparison)

    def plan(self) -> Plan:
        return read_model(self.plan_path, Plan)

    def traces(self, plan: Plan) -> list[list[Trace]]:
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

    def sensitivity(self) -> Sensitivity | None:
        path = self.sensitivity_path
        return read_model(path, Sensitivity) if path.exists() else None

    def with_speech(self, plan: Plan, option: int) -> RunConfig:
        speech = read_model(self.speech_path(option), Speech)
        return plan.arms[option].config.model_copy(update={"speech": speech})

    def repeat_config(self, option: str, repeat: int) -> RunConfig:
        """The run that gives exactly the figures of that repeat."""
        self.result()
        plan = self.plan()
        names = [arm.option.name for arm in plan.arms]
        index = names.index(option if option in names else chosen(option, names, "an option"))
        if not 1 <= repeat <= plan.repeats:
            raise UserError(f"There is no repeat {repeat}. Choose from 1 to {plan.repeats}.")
        recorded = plan.speech == "recorded"
        config = self.with_speech(plan, index) if recorded else plan.arms[index].config
        name = f"{names[index]}, repeat {repeat}"
        return plan.bundle(config, repeat).drawn().model_copy(update={"name": name})

    def delete(self) -> None:
        self.result_path.unlink()
        shutil.rmtree(self.folder)


def saved_comparisons(project: Project) -> list[Comparison]:
    """The finished ones, newest first."""
    paths = sorted(project.folder.glob("comparisons/*/comparison.json"), reverse=True)
    return [read_model(path, Comparison) for path in paths]
