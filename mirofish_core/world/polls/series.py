"""Rows that are not groups of people: the waves of a tracker, other polls, or other statements."""

import re
from dataclasses import replace

from mirofish_core.documents.grids import known_headings, plain_heading
from mirofish_core.world.polls.table import Poll

HEADINGS = known_headings(
    {
        "series": "Date,Dates,Fieldwork,Month,Wave,Poll,Pollster,Question,Statement,Item,Issue,"
        "Policy,Proposal,Measure,Fecha,Encuesta,Pregunta,日期,问题"
    }
)
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DATE_OR_QUESTION = re.compile(
    rf"(?i)\d{{1,4}}[-/.]\d\d?[-/.]\d{{2,4}}(?: [\d:]+)?|(?:q[1-4] )?20\d\d(?:-\d\d)?|wave \d+.*"
    rf"|[\d\s–-]+(?:st|nd|rd|th)?[ -]{_MONTH}.*|{_MONTH}[ '’-]+\d[\d\s,–-]*|.*[?？]"
)


def one_by_one(poll: Poll) -> list[Poll]:
    """Each such row as a question of its own, which everyone answered."""
    rows, heading = poll.sheet.rows, plain_heading(poll.sheet.headings["name"])
    names = [row.cells.get("name", "") for row in rows]
    if not poll.answers or not (
        heading in HEADINGS or all(map(_DATE_OR_QUESTION.fullmatch, names))
    ):
        return [poll]
    return [
        replace(
            poll, question=": ".join(dict.fromkeys(filter(None, [poll.question, name])))
        ).with_rows([replace(row, cells=row.cells | {"name": "Everyone"})])
        for row, name in zip(rows, names, strict=True)
        if row.cells.keys() & poll.answers.keys()
    ]
