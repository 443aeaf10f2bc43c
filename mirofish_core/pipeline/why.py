"""Explaining a run, as a question for the desk."""

from mirofish_core.analysis.kept_why import explanation
from mirofish_core.analysis.why import Why
from mirofish_core.pipeline.task import Task
from mirofish_core.pipeline.toolkit import Toolkit
from mirofish_core.simulation.record import RunRecord
from mirofish_core.workspace.project import Project


class ExplainRun(Task[Why]):
    title = "Reading the run"
    run_id: str

    def run(self, kit: Toolkit) -> Why:
        kit.progress.update("Reading every post of the run")
        return self.read(kit.project)

    def read(self, project: Project) -> Why:
        with RunRecord(project.run(self.run_id)) as record:
            return explanation(record)
