"""The files that a report can leave the app as. Each stands alone."""

import base64
import io
import zipfile
from collections.abc import Callable
from dataclasses import dataclass

from mirofish_core.documents.sheets import to_csv, to_xlsx
from mirofish_core.report.exports.markdown import to_markdown
from mirofish_core.report.exports.sheets import report_tables
from mirofish_core.report.exports.webpage import to_html
from mirofish_core.report.exports.word import to_docx
from mirofish_core.report.files import ReportFiles
from mirofish_core.report.schema import Chart
from mirofish_core.workspace.errors import UserError


@dataclass(frozen=True)
class Format:
    label: str
    make: Callable[[ReportFiles], bytes]


def _html(files: ReportFiles) -> bytes:
    return to_html(files.load(), lambda chart: _embedded(files, chart)).encode()


def _docx(files: ReportFiles) -> bytes:
    return to_docx(files.load(), lambda chart: files.picture_path(chart).read_bytes())


def _markdown(files: ReportFiles) -> bytes:
    return to_markdown(files.load(), lambda chart: _embedded(files, chart)).encode()


def _xlsx(files: ReportFiles) -> bytes:
    return to_xlsx(report_tables(files.load(), files.run))


def _zipped_csv(files: ReportFiles) -> bytes:
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, table in report_tables(files.load(), files.run).items():
            archive.writestr(f"simulated-{name}.csv", to_csv(table))
    return output.getvalue()


def _embedded(files: ReportFiles, chart: Chart) -> str:
    picture = base64.b64encode(files.picture_path(chart).read_bytes())
    return f"data:image/png;base64,{picture.decode()}"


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
