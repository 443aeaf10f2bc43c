"""Writing a report, or bringing one up to date. The old one stays until the new one is ready."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from mirofish_core.jobs.progress import Progress
from mirofish_core.report.files import ReportFiles
from mirofish_core.report.schema import MODEL_WRITTEN, Report, Section
from mirofish_core.report.status import basis_of, rests_on, scope_of, warnings_about
from mirofish_core.report.tools import Sources, Tools
from mirofish_core.report.writers.model import ModelWriter
from mirofish_core.report.writers.offline import Composed, compose
from mirofish_core.workspace.errors import UserError

if TYPE_CHECKING:
    from mirofish_core.models.gateway import Gateway


@dataclass(frozen=True)
class ReportComposer:
    """`model` names the model behind `gateway`, and is empty for the offline writer."""

    sources: Sources
    gateway: "Gateway | None"
    model: str
    progress: Progress

    @property
    def _files(self) -> ReportFiles:
        return ReportFiles(self.sources.study.run)

    def write_report(self) -> None:
        """Only the sections whose findings have changed are written again."""
        study, old = self.sources.study, self._files.saved()
        basis = basis_of(study.run)
        tools, composed = self._composed()
        earlier = {section.key: section for section in old.written} if old else {}
        sections, unwritten = {}, []
        for fresh in (each.section for each in composed):
            before = earlier.get(fresh.key)
            if old and before and self._still_holds(before, fresh, old):
                sections[fresh.key] = before
                continue
            sections[fresh.key] = fresh = self._with_instruction(fresh, before)
            # A model can advise even where the figures show no risk.
            if self.model and fresh.key in MODEL_WRITTEN and (fresh.blocks or fresh.key == "risks"):
                unwritten.append(fresh)
        sections |= {each.key: each for each in self._by_model(unwritten, composed, tools)}
        # Format 1 let a model add sections. One that the analyst had rewritten stays, at the end.
        sections |= {k: s for k, s in earlier.items() if k not in sections and s.attempt}
        report = Report(
            question=study.question or study.world.proposition,
            project=study.run.project.info().name,
            proposition=study.world.proposition,
            language=study.world.language,
            model=self.model or next((each.model for each in sections.values() if each.model), ""),
            basis=basis,
            scope=scope_of(study),
            warnings=warnings_about(study),
            private_question=study.private.in_words(study.question),
            private_world=study.private.in_world,
            sections=[section for section in sections.values() if section.blocks],
        )
        self._save(report)

    def rewrite_section(self, key: str, attempt: int, instruction: str) -> None:
        """`attempt` tells this try from earlier ones."""
        report = self._files.load()
        if report.leaves_out(key):
            self.progress.notice(
                f"This run has no findings for “{key}”, so that section is left out."
            )
            return
        before = report.section(key)
        if not rests_on(report, self.sources.study.run) or before.topic is None:
            raise UserError(
                "This report is out of date, so one section cannot be rewritten alone. "
                "Update the whole report first."
            )
        if not self.model or key not in MODEL_WRITTEN:
            why = "needs a model, or --paste" if key in MODEL_WRITTEN else "is never a model's work"
            self.progress.notice(f"“{before.title}” is as it was: rewording it {why}.")
            return
        if before.attempt == attempt:
            return
        tools, composed = self._composed()
        [fresh] = (each.section for each in composed if each.section.key == key)
        fresh = fresh.model_copy(update={"attempt": attempt, "instruction": instruction})
        [written] = self._by_model([fresh], composed, tools)
        if written.fallback:
            self.progress.notice("The model wrote nothing usable, so the section is as it was.")
            written = before.model_copy(update={"attempt": attempt})
        report.sections[report.sections.index(before)] = written
        report.model = report.model or written.model
        self._save(report)

    def _composed(self) -> tuple[Tools, list[Composed]]:
        tools = Tools(self.sources, self.progress)
        return tools, compose(tools)

    def _by_model(
        self, sections: list[Section], composed: list[Composed], tools: Tools
    ) -> list[Section]:
        if not (self.gateway and sections):
            return []
        return ModelWriter(self.gateway, self.model, tools).write(sections, composed, self.progress)

    def _still_holds(self, before: Section, fresh: Section, old: Report) -> bool:
        """A model's text outlasts going offline, and a rewritten one a change of model too."""
        if not before.basis:
            # Format 1 kept no basis. Nothing in a section on a finished run can have changed.
            stable = before.key not in ("overview", "options", "hearings", "limits")
            unchanged = stable and not old.warnings and not self.sources.study.private.names
            return unchanged and before.attempt > 0
        wanted = self.model in ("", before.model) or before.attempt > 0
        return before.basis == fresh.basis and bool(before.model) and wanted

    def _with_instruction(self, fresh: Section, before: Section | None) -> Section:
        if before is None or not before.attempt:
            return fresh
        how = "again, with your instruction" if self.model else "offline. Your instruction is kept"
        self.progress.notice(
            f"The findings behind “{before.title}” have changed since you had it rewritten, "
            f"so it was written {how}."
        )
        return fresh.model_copy(
            update={"attempt": before.attempt, "instruction": before.instruction}
        )

    def _save(self, report: Report) -> None:
        self.progress.update("Drawing the charts")
        self._files.draw_charts(report, self.progress)
        self._files.save(report)
        self._files.drop_unused_pictures(report)
        if stand_ins := sum(section.fallback for section in report.sections):
            self.progress.notice(
                f"The model wrote nothing usable for {stand_ins} of the report's "
                f"{len(report.sections)} sections, so the offline writer's text stands in for "
                "them, marked as such. A stronger model would do better."
            )
