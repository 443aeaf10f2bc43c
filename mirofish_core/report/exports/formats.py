"""The files that a report can leave the app as. Each stands alone."""

import base64
import io
import zipfile
from collections.abc import Callable
from dataclasses import dataclass

import pandas as pd

from mirofish_core.documents.sheets import to_csv, to_xlsx
from mirofish_core.interview.schema import Survey
from mirofish_core.report.exports.markdown import to_markdown
from mirofish_core.report.exports.sheets import report_tables
from mirofish_core.report.exports.webpage import to_html
from mirofish_core.report.exports.word import to_docx
from mirofish_core.report.files import ReportFiles
from mirofish_core.report.privacy import without_private
from mirofish_core.report.schema import Chart, Report
from mirofish_core.report.selection import chosen_surveys
from mirofish_core.report.status import may_hold_private, private_documents, rests_on
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.project import Run


@dataclass(frozen=True)
class ReportEdition:
    """A run's report as it leaves the app: whole, or without private material."""

    files: ReportFiles
    report: Report
    surveys: list[Survey]

    @classmethod
    def of(cls, run: Run, *, public: bool = False) -> "ReportEdition":
        files = ReportFiles(run)
        report = files.load()
        if not (public and may_hold_private(report, run)):
            return cls(files, report, chosen_surveys(run))
        if private_documents(run.project) and not rests_on(report, run):
            raise UserError(
                "This report is out of date, so its private material may not all be marked. "
                "Update it first."
            )
        # A survey's own sheet has no marks to go by. Its table in the report does.
        return cls(files, without_private(report), [])

    def tables(self) -> dict[str, pd.DataFrame]:
        return report_tables(self.report, self.surveys)

    def picture(self, chart: Chart) -> bytes:
        return self.files.picture_path(chart).read_bytes()

    def embedded(self, chart: Chart) -> str:
        return f"data:image/png;base64,{base64.b64encode(self.picture(chart)).decode()}"


@dataclass(frozen=True)
class Format:
    label: str
    make: Callable[[ReportEdition], bytes]


def _html(edition: ReportEdition) -> bytes:
    return to_html(edition.report, edition.embedded).encode()


def _docx(edition: ReportEdition) -> bytes:
    return to_docx(edition.report, edition.picture)


def _markdown(edition: ReportEdition) -> bytes:
    return to_markdown(edition.report, edition.embedded).encode()


def _xlsx(edition: ReportEdition) -> bytes:
    return to_xlsx(edition.tables())


def _zipped_csv(edition: ReportEdition) -> bytes:
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, table in edition.tables().items():
            prefix = "" if name == "observed" else "simulated-"
            archive.writestr(f"{prefix}{name}.csv", to_csv(table))
    return output.getvalue()


FORMATS = {
    ".html": Format("Web page, ready to print", _html),
    ".docx": Format("Word document", _docx),
    ".md": Format("Markdown", _markdown),
    ".xlsx": Format("Tables as a workbook", _xlsx),
    ".zip": Format("Tables as CSV files", _zipped_csv),
}


def format_of(suffix: str) -> Format:
    if suffix.lower() not in FORMATS:
        raise UserError(
            f"A report cannot be saved as “{suffix or 'a file with no ending'}”. End the name with "
            ".html, .docx or .md or, for its tables, with .xlsx or .zip (one CSV file a table)."
        )
    return FORMATS[suffix.lower()]
