"""Backtests. They belong to no project, so a project of their own holds their answers."""

from mirofish_core.audience.backtest.record import save_backtest
from mirofish_core.audience.backtest.schema import Backtest, PastResults
from mirofish_core.audience.costs import estimate_messages, estimate_polling
from mirofish_core.models.spending import Estimate
from mirofish_core.pipeline.audience import judge
from mirofish_core.pipeline.task import Task
from mirofish_core.pipeline.toolkit import Toolkit
from mirofish_core.workspace.files import read_model, write_model
from mirofish_core.workspace.project import BACKTESTS, Project, ProjectInfo, projects_folder
from mirofish_core.workspace.settings import home


class RunBacktest(Task[Backtest]):
    title = "Backtesting the judge"

    past: PastResults
    save: bool = False

    def run(self, kit: Toolkit) -> Backtest:
        from mirofish_core.audience.backtest.scoring import backtest

        kit.retry_fallbacks_next_time()
        kit.progress.update("Predicting each row")
        result = backtest(self.past, judge(kit))
        write_model(kit.project.folder / "latest.json", result)
        if self.save:
            save_backtest(result)
        return result

    def estimate(self, project: Project) -> Estimate:
        cases = self.past.cases
        if self.past.kind in ("rating", "share"):
            return estimate_polling(len(cases))
        texts = [text for case in cases for text in (case.text, case.a, case.b) if text]
        return estimate_messages(len(texts), sum(map(len, texts)) // len(texts))

    def as_text(self, result: Backtest) -> str:
        from mirofish_core.audience.backtest.tables import backtest_text

        return backtest_text(result, saved=self.save)


def backtests_project() -> Project:
    project = Project(projects_folder() / BACKTESTS)
    if not project.info_path.exists():
        home().mkdir(parents=True, exist_ok=True, mode=0o700)
        write_model(project.info_path, ProjectInfo(name="Backtests"))
    return project


def latest_backtest() -> Backtest | None:
    path = backtests_project().folder / "latest.json"
    return read_model(path, Backtest) if path.exists() else None
