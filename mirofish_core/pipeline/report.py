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
    from mirofish_core.report.compose import ReportComposer
    from mirofish_core.report.tools import Sources

INTERVIEWS = Estimate(4, 4_000, 400, waves=1)
SECTIONS = Estimate(6, 16_500, 1_900, waves=1)
MENDING = Estimate(1, 2_500, 100, waves=1)
ONE_TEXT = Estimate(1, 4_200, 400, waves=1)


class WriteReport(Task[Path]):
    """In paste mode the offline writer writes it, unless `by_paste` is set."""

    title = "Writing the report"

    run_id: str

    def run(self, kit: Toolkit) -> Path:
        _composer(kit, self.run_id, self.by_paste).write_report()
        return kit.project.run(self.run_id).report_path

    def estimate(self, project: Project) -> Estimate:
        return INTERVIEWS + SECTIONS + MENDING


class RewriteSection(Task[Path]):
    """`attempt` is one more than the section's, so that a resumed job does not rewrite twice."""

    title = "Rewriting a section"

    run_id: str
    section: str
    attempt: int
    instruction: str = ""

    def run(self, kit: Toolkit) -> Path:
        composer = _composer(kit, self.run_id, kit.settings.pastes)
        composer.rewrite_section(self.section, self.attempt, self.instruction)
        return kit.project.run(self.run_id).report_path

    def estimate(self, project: Project) -> Estimate:
        return ONE_TEXT


class AskReport(Task[Section]):
    """In paste mode it is answered offline, unless `by_paste` is set."""

    title = "Asking the report agent"

    run_id: str
    question: Question

    def run(self, kit: Toolkit) -> Section:
        from mirofish_core.models.question_embedding import QuestionEmbedder
        from mirofish_core.report.chat.model import answer_by_model
        from mirofish_core.report.chat.offline import answer_offline
        from mirofish_core.report.files import ReportFiles
        from mirofish_core.report.tools import Tools

        kit.progress.update("Looking through the run")
        files = ReportFiles(kit.project.run(self.run_id))
        tools = Tools(_sources(kit, self.run_id), kit.progress)
        if gateway := _gateway(kit, self.by_paste):
            answer = answer_by_model(self.question, files.chat().exchanges, tools, gateway)
        else:
            answer = answer_offline(self.question, tools, QuestionEmbedder(kit.local))
        answer.blocks = [block for block in answer.blocks if block.kind != "chart"]
        files.add_to_chat(answer)
        return answer

    def estimate(self, project: Project) -> Estimate:
        return ONE_TEXT

    def as_text(self, result: Section) -> str:
        from mirofish_core.report.exports.markdown import answer_as_markdown
        from mirofish_core.simulation.runs import load_config
        from mirofish_core.workspace.project import open_run

        return answer_as_markdown(result, load_config(open_run(self.run_id)).world.language)


def _gateway(kit: Toolkit, by_paste: bool) -> "Gateway | None":
    return kit.choose(with_model=lambda gateway: gateway, offline=lambda: None, paste=by_paste)


def _composer(kit: Toolkit, run_id: str, by_paste: bool) -> "ReportComposer":
    from mirofish_core.report.compose import ReportComposer
    from mirofish_core.report.status import writing_model

    model = writing_model(kit.settings, by_paste=by_paste)
    return ReportComposer(_sources(kit, run_id), _gateway(kit, by_paste), model, kit.progress)


def _sources(kit: Toolkit, run_id: str) -> "Sources":
    # These bring pandas and plotly, which pages that only list the steps should not wait for.
    from mirofish_core.graph.planning import OfflinePlanner
    from mirofish_core.pipeline.interview import asker
    from mirofish_core.pipeline.search import retriever
    from mirofish_core.report.status import check_reportable
    from mirofish_core.report.study import Study
    from mirofish_core.report.tools import Sources
    from mirofish_core.simulation.record import RunRecord

    run = kit.project.run(run_id)
    check_reportable(run)
    # By keyword alone: the embedding model or a planning call would outlast the rest of the search.
    searcher = replace(retriever(kit, run_id), planner=OfflinePlanner(), meanings=None)
    study = Study(run, kit.enter_context(RunRecord(run)), searcher.store.local.entities())
    return Sources(study, searcher, asker(kit, run))
