"""Writing a run's report, exporting it, and asking about it."""

from pathlib import Path

import pandas as pd

from mirofish_core.pipeline.report import AskReport, RewriteSection, WriteReport
from mirofish_core.pipeline.task import Watcher
from mirofish_core.report.exports import sheets
from mirofish_core.report.exports.formats import format_of
from mirofish_core.report.files import ReportFiles
from mirofish_core.report.schema import Report, Section
from mirofish_core.report.status import is_current
from mirofish_core.workspace.files import write_file
from mirofish_core.workspace.project import open_run
from mirofish_core.workspace.settings import load_settings


def write_report(run_id: str, watch: Watcher | None = None) -> Report:
    """The run's report, written first unless it is finished and up to date.

    It is also saved as `report.md` in the run's folder.
    """
    run = open_run(run_id)
    report = ReportFiles(run).saved()
    if not (report and report.finished and is_current(report, run, load_settings().llm_model_name)):
        WriteReport(run_id=run_id).perform(run.project, watch)
    return read_report(run_id)


def read_report(run_id: str) -> Report:
    """The report as it was last saved."""
    return ReportFiles(open_run(run_id)).load()


def rewrite_section(
    run_id: str, section: str, instruction: str = "", watch: Watcher | None = None
) -> Report:
    """Research and write one section again, by its `key`. Only a model can follow `instruction`."""
    attempt = read_report(run_id).section(section).attempt + 1
    task = RewriteSection(run_id=run_id, section=section, attempt=attempt, instruction=instruction)
    task.perform(open_run(run_id).project, watch)
    return read_report(run_id)


def ask_report(run_id: str, question: str, watch: Watcher | None = None) -> Section:
    """The report agent's answer, under the report's checks. `.prose()` gives its paragraphs."""
    return AskReport(run_id=run_id, question=question).ask(open_run(run_id).project, watch)


def export_report(run_id: str, path: str | Path) -> Path:
    """Save the report as .html, .docx or .md, or its tables as .xlsx or a .zip of CSV files."""
    target = Path(path)
    write_file(target, format_of(target.suffix).make(ReportFiles(open_run(run_id))))
    return target


def report_tables(run_id: str) -> dict[str, pd.DataFrame]:
    """The report's tables, the run's surveys, and every figure and source in the text."""
    return sheets.report_tables(read_report(run_id), open_run(run_id))
