"""The report's tables for a spreadsheet, with the figures and quotes that its text rests on."""

from collections.abc import Sequence

import pandas as pd

from mirofish_core.interview.schema import Survey
from mirofish_core.interview.tables import survey_table
from mirofish_core.report.exports.notes import Notes, cautions, preface
from mirofish_core.report.schema import Citation, Figure, Inline, Report, Table


def report_tables(report: Report, surveys: Sequence[Survey]) -> dict[str, pd.DataFrame]:
    """By a short name that suits a file or a sheet. `about` says what each of the others is."""
    notes = Notes(report.sections, report.language)
    tables: dict[str, pd.DataFrame] = {}
    about = [("", line) for line in (report.question, *preface(report), *cautions(report))]
    for section in report.written:
        own = [block for block in section.blocks if isinstance(block, Table)]
        for number, table in enumerate(own, 1):
            name = section.key + f"-{number}" * (number > 1)
            tables[name] = _frame(table, notes)
            about.append((name, notes.private_mark(table.private) + table.title))
    for number, survey in enumerate(surveys, 1):
        tables[f"survey-{number}"] = survey_table(survey)
        about.append((f"survey-{number}", survey.question))
    first = pd.DataFrame(about, columns=["table", "about"])
    return {"about": first, **tables, "figures": _figures(report), "sources": _sources(notes)}


def _frame(table: Table, notes: Notes) -> pd.DataFrame:
    """Figures become numbers, and a percent sign moves to the heading."""
    columns = [
        name + " (%)" * all(isinstance(c, Figure) and "%" in c.text for c in cells)
        for name, *cells in zip(table.columns, *table.rows, strict=True)
    ]
    rows = [[_value(cell, notes) for cell in row] for row in table.rows]
    return pd.DataFrame(rows, columns=columns)


def _value(cell: Inline, notes: Notes) -> str | float:
    if isinstance(cell, Citation):
        return f"{notes.quoted(cell)} ({notes.credit(cell.passage)})"
    return cell.value if isinstance(cell, Figure) else cell.text


def _figures(report: Report) -> pd.DataFrame:
    rows = [
        (section.title, part.label, part.text, part.value)
        for section in report.written
        for part in section.inlines()
        if isinstance(part, Figure)
    ]
    return pd.DataFrame(rows, columns=["section", "measure", "shown", "value"])


def _sources(notes: Notes) -> pd.DataFrame:
    rows = [(note.mark, note.credit, note.text) for _, listed in notes.lists() for note in listed]
    return pd.DataFrame(rows, columns=["mark", "origin", "text"])
