"""Writing a run's report, exporting it, and asking about it."""

from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from mirofish_core.pipeline.report import AskReport, RewriteSection, WriteReport
from mirofish_core.pipeline.task import Watcher
from mirofish_core.report import selection
from mirofish_core.report.exports.formats import ReportEdition, format_of
from mirofish_core.report.files import ReportFiles
from mirofish_core.report.schema import Report, Section
from mirofish_core.report.status import is_current, writing_model
from mirofish_core.workspace.files import write_file
from mirofish_core.workspace.project import open_run
from mirofish_core.workspace.settings import load_settings


def write_report(
    run_id: str, watch: Watcher | None = None, *, paste: bool = False, update: bool = False
) -> Report:
    """The run's report, written first unless it is finished and up to date.

    It is also saved as `report.md` in the run's folder. With `paste`, a chat assistant writes it.
    `update` brings a report of an earlier version up to date too.
    """
    run = open_run(run_id)
    report, model = ReportFiles(run).saved(), writing_model(load_settings(), by_paste=paste)
    if update or not (report and is_current(report, run, model)):
        WriteReport(run_id=run_id, by_paste=paste).perform(run.project, watch)
    return read_report(run_id)


def read_report(run_id: str) -> Report:
    """The report as it was last saved. Its `holds_private` says whether it is fit to share."""
    return ReportFiles(open_run(run_id)).load()


def choose_for_report(
    run_id: str, include: Sequence[str] = (), exclude: Sequence[str] = ()
) -> None:
    """Put surveys and rooms in the report, or leave them out, by their ids."""
    selection.choose(open_run(run_id), dict.fromkeys(include, True) | dict.fromkeys(exclude, False))


def rewrite_section(
    run_id: str,
    section: str,
    instruction: str = "",
    watch: Watcher | None = None,
    *,
    paste: bool = False,
) -> Report:
    """Have a model write one section again, by its `key`."""
    report = read_report(run_id)
    attempt = 1 if report.leaves_out(section) else report.section(section).attempt + 1
    task = RewriteSection(
        run_id=run_id, section=section, attempt=attempt, instruction=instruction, by_paste=paste
    )
    task.perform(open_run(run_id).project, watch)
    return read_report(run_id)


def ask_report(
    run_id: str, question: str, watch: Watcher | None = None, *, paste: bool = False
) -> Section:
    """The report agent's answer, under the report's checks. `.prose()` gives its paragraphs.

    Where the offline agent is unsure what was asked, `.choices` holds the nearest questions.
    """
    task = AskReport(run_id=run_id, question=question, by_paste=paste)
    return task.ask(open_run(run_id).project, watch)


def export_report(run_id: str, path: str | Path, *, without_private: bool = False) -> Path:
    """Save the report as .html, .docx or .md, or its tables as .xlsx or a .zip of CSV files."""
    target = Path(path)
    kind = format_of(target.suffix)
    write_file(target, kind.make(ReportEdition.of(open_run(run_id), public=without_private)))
    return target


def report_tables(run_id: str, *, without_private: bool = False) -> dict[str, pd.DataFrame]:
    """The report's tables, its surveys, and every figure and source in the text."""
    return ReportEdition.of(open_run(run_id), public=without_private).tables()
