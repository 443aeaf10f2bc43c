"""Comparisons in a project's folder."""

import shutil
from dataclasses import dataclass
from pathlib import Path

from mirofish_core.analysis.comparison import Comparison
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
                f"This project has no finished comparison “{self.folder.name}”. "
                "`mirofish comparisons PROJECT` lists them."
            )
        return read_model(self.result_path, Comparison)

    def delete(self) -> None:
        self.result_path.unlink()
        shutil.rmtree(self.folder)


def saved_comparisons(project: Project) -> list[Comparison]:
    """The finished ones, newest first."""
    paths = sorted(project.folder.glob("comparisons/*/comparison.json"), reverse=True)
    return [read_model(path, Comparison) for path in paths]
