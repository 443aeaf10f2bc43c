"""Where a run keeps its report. `report.md` is made from `report/report.json`, never read back."""

from dataclasses import dataclass
from pathlib import Path

from mirofish_core.jobs.progress import Progress
from mirofish_core.report.exports.markdown import to_markdown
from mirofish_core.report.schema import Chart, Chat, Report, Section
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.files import digest, lock_for, read_model, write_file, write_model
from mirofish_core.workspace.project import Run

NO_FONT = (
    "Some letters in the report's charts show as boxes, because this computer has no font for "
    "them. For Chinese, install Noto Sans CJK; docs/report.md has the steps."
)


@dataclass(frozen=True)
class ReportFiles:
    run: Run

    @property
    def folder(self) -> Path:
        return self.run.folder / "report"

    @property
    def data_path(self) -> Path:
        return self.folder / "report.json"

    @property
    def chat_path(self) -> Path:
        return self.folder / "chat.json"

    def picture_path(self, chart: Chart) -> Path:
        return self.folder / f"chart-{digest(chart.figure)[:12]}.png"

    def saved(self) -> Report | None:
        return read_model(self.data_path, Report) if self.data_path.exists() else None

    def load(self) -> Report:
        if report := self.saved():
            return report
        raise UserError(f"This run has no report yet. Write one: mirofish report {self.run.id}")

    def save(self, report: Report) -> None:
        write_model(self.data_path, report)
        write_file(self.run.report_path, self.markdown(report))

    def markdown(self, report: Report) -> str:
        """With its charts as links to the pictures in the run's folder."""
        return to_markdown(report, lambda chart: f"report/{self.picture_path(chart).name}")

    def draw_charts(self, report: Report, progress: Progress) -> None:
        """Drawn once, by the worker, so that the app need not load matplotlib to export."""
        from mirofish_core.report.exports.pictures import draw

        for chart in (each for each in report.charts if not self.picture_path(each).exists()):
            picture, legible = draw(chart, report.language)
            write_file(self.picture_path(chart), picture)
            if not legible:
                progress.notice(NO_FONT)

    def drop_unused_pictures(self, report: Report) -> None:
        used = set(map(self.picture_path, report.charts))
        for path in set(self.folder.glob("chart-*.png")) - used:
            path.unlink()

    def chat(self) -> Chat:
        return read_model(self.chat_path, Chat) if self.chat_path.exists() else Chat()

    def add_to_chat(self, exchange: Section) -> None:
        self.folder.mkdir(exist_ok=True)
        with lock_for(self.chat_path):
            write_model(self.chat_path, Chat(exchanges=[*self.chat().exchanges, exchange]))

    def clear_chat(self) -> None:
        self.chat_path.unlink(missing_ok=True)
