"""Writing the report, and answering questions about it."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from mirofish_core.interview.schema import Question
from mirofish_core.models.spending import Estimate
from mirofish_core.pipeline.task import Task
from mirofish_core.pipeline.toolkit import Toolkit
from mirofish_core.report.schema import Section
from mirofish_core.workspace.project import Project

if TYPE_CHECKING:
    from mirofish_core.models.gateway import Gateway
    from mirofish_core.report.compose import Composer

PLANNING = Estimate(1, 1_200, 500, waves=1)
ONE_SECTION = Estimate(5, 9_000, 1_300, waves=5)
USUAL_SECTIONS = 7


class WriteReport(Task[Path]):
    title = "Writing the report"

    run_id: str

    def run(self, kit: Toolkit) -> Path:
        _composer(kit, self.run_id).write_report()
        return kit.project.run(self.run_id).report_path

    def estimate(self, project: Project) -> Estimate:
        return PLANNING + ONE_SECTION * USUAL_SECTIONS


class RewriteSection(Task[Path]):
    """`attempt` is one more than the section's, so that a resumed job does not rewrite twice."""

    title = "Rewriting a section"

    run_id: str
    section: str
    attempt: int
    instruction: str = ""

    def run(self, kit: Toolkit) -> Path:
        _composer(kit, self.run_id).rewrite_section(self.section, self.attempt, self.instruction)
        return kit.project.run(self.run_id).report_path

    def estimate(self, project: Project) -> Estimate:
        return ONE_SECTION


class AskReport(Task[Section]):
    title = "Asking the report agent"

    run_id: str
    question: Question

    def run(self, kit: Toolkit) -> Section:
        kit.progress.update("Looking through the run")
        return _composer(kit, self.run_id).answer(self.question)

    def estimate(self, project: Project) -> Estimate:
        return ONE_SECTION


def _composer(kit: Toolkit, run_id: str) -> "Composer":
    # These bring pandas and plotly, which pages that only list the steps should not wait for.
    from mirofish_core.pipeline.interview import asker
    from mirofish_core.pipeline.search import retriever
    from mirofish_core.report.compose import Composer
    from mirofish_core.report.status import check_reportable
    from mirofish_core.report.study import Study
    from mirofish_core.report.tools import Sources
    from mirofish_core.report.writers.model import ModelWriter
    from mirofish_core.report.writers.offline import OfflineWriter
    from mirofish_core.report.writers.writer import Writer
    from mirofish_core.simulation.record import RunRecord

    run = kit.project.run(run_id)
    check_reportable(run)
    # By keyword alone: loading the embedding model would take longer than the whole report.
    searcher = replace(retriever(kit, run_id), meanings=None)
    study = Study(run, kit.enter_context(RunRecord(run)), searcher.store.local.entities())

    def with_model(gateway: "Gateway") -> Writer:
        return ModelWriter(gateway, kit.settings.llm_model_name)

    writer = kit.choose(with_model=with_model, offline=OfflineWriter)
    return Composer(Sources(study, searcher, asker(kit, run)), writer, kit.progress)
