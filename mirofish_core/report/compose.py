"""Writing a report section by section, saving each as it is finished."""

from dataclasses import dataclass

from mirofish_core.jobs.progress import Progress
from mirofish_core.report.files import ReportFiles
from mirofish_core.report.schema import Report, Section, Step
from mirofish_core.report.status import basis_of, is_current, scope_of, warnings_about
from mirofish_core.report.tools import Sources, Tools
from mirofish_core.report.writers.writer import Writer
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.files import write_model


@dataclass(frozen=True)
class Composer:
    sources: Sources
    writer: Writer
    progress: Progress

    @property
    def _files(self) -> ReportFiles:
        return ReportFiles(self.sources.study.run)

    def write_report(self) -> None:
        """Keeps the sections already written from the same material by the same writer."""
        report = self._files.saved()
        if report is None or not is_current(report, self.sources.study.run, self.writer.model):
            report = self._planned()
            self._files.save(report)
        # The answer comes first in the report, but is written last, from the other sections.
        for section in sorted(report.sections, key=lambda each: each.topic == "overview"):
            if not section.blocks:
                self._fill(report, section)
        self._finish(report)

    def rewrite_section(self, key: str, attempt: int, instruction: str) -> None:
        """The old text stays until the new is ready. `attempt` tells this try from earlier ones."""
        report = self._files.load()
        if (report.basis, report.model) != (basis_of(self.sources.study.run), self.writer.model):
            raise UserError(
                "The run or the model has changed since this report was written, so one section "
                "cannot be rewritten alone. Update the whole report, or set that model again."
            )
        section = report.section(key)
        if section.attempt != attempt:
            changes = {"attempt": attempt, "instruction": instruction}
            self._fill(report, section.model_copy(update=changes))
        self._finish(report)

    def answer(self, question: str) -> Section:
        def show(trace: list[Step]) -> None:
            self.progress.update(f"{trace[-1].tool}: {trace[-1].asked}")

        report, earlier = self._files.saved(), self._files.chat().exchanges
        written = report.written if report else []
        answer = self.writer.answer(question, written, earlier, Tools(self.sources, show))
        answer.blocks = [block for block in answer.blocks if block.kind != "chart"]
        self._files.add_to_chat(answer)
        return answer

    def _planned(self) -> Report:
        study = self.sources.study
        self.progress.update("Planning the outline")
        return Report(
            question=study.question or study.world.proposition,
            project=study.run.project.info().name,
            proposition=study.world.proposition,
            language=study.world.language,
            model=self.writer.model,
            basis=basis_of(study.run),
            scope=scope_of(study),
            warnings=warnings_about(study),
            sections=self.writer.outline(Tools(self.sources, lambda trace: None)),
        )

    def _fill(self, report: Report, section: Section) -> None:
        place = [each.key for each in report.sections].index(section.key)

        def show(trace: list[Step]) -> None:
            report.sections[place].trace = trace
            write_model(self._files.data_path, report)

        self.progress.update(section.title, len(report.written), len(report.sections))
        tools = Tools(self.sources, show, report.quoted_before(section))
        written = self.writer.write(section, report, tools)
        if written.fallback and section.blocks and not section.fallback:
            self.progress.notice("The model wrote nothing usable, so the section is as it was.")
            written = section
        self._files.draw_charts(written, report.language, self.progress)
        report.sections[place] = written
        self._files.save(report)

    def _finish(self, report: Report) -> None:
        self._files.save(report)
        self._files.drop_unused_pictures(report)
        if stand_ins := sum(section.fallback for section in report.sections):
            self.progress.notice(
                f"The model wrote nothing usable for {stand_ins} of the report's "
                f"{len(report.sections)} sections, so the offline writer's text stands in for "
                "them, marked as such. A stronger model would do better."
            )
