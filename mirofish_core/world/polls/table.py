"""A poll with a row for each group. The other layouts are turned into this one."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, zip_longest

from mirofish_core.documents.grids import HEADER_WITHIN, Grid, fields_in, plain_heading, tidy
from mirofish_core.world.polls.labels import KNOWN, PollAnswer, answer_of
from mirofish_core.world.tables.sheet import NOTE, Header, Row, Sheet, best_header, sheet_under

FIGURE = re.compile(r"\s*[<(\[]?\s*[.,]?\d[\d.,\s'’]*[%％]?[)\]]?(?:\W.*|[A-Za-z]{1,4})?")
IN_PERCENT = re.compile(r"(?i)[%％]|percent|pct|porcentaje")
COUNT = re.compile(r"(?i)(?<![a-z])(?:n|count|number|frequency|votes|respon(?:se|dent)s)(?![a-z])")
UNIT = re.compile(r"(?i)%|percent(?:age)?|n|count")


@dataclass(frozen=True)
class Poll:
    """One question of a file. `answers` says which fields of the sheet hold which answer.

    `everyone` is the row for the whole sample, if there is one beside the groups'.
    """

    question: str
    sheet: Sheet
    answers: dict[str, PollAnswer]
    breakdown: str = ""
    everyone: Sequence[Row] = ()

    def with_rows(self, rows: list[Row]) -> "Poll":
        return replace(self, sheet=replace(self.sheet, rows=rows))


def polls_by_rows(name: str, grid: Grid, options: tuple[str, ...], unit: str = "row") -> list[Poll]:
    """Questions may stand side by side, beneath each other, or be named in a column."""
    grid = _with_a_name(_with_units_in_headings(grid, options), options)
    first = best_header(grid, lambda cells: _fields(cells, options))
    if first is None:
        return []
    headers = [first]
    for line, cells in enumerate(grid[first.line :], first.line + 1):
        fields = _fields(cells, options)
        # Headings that are repeated with no new title above them only begin a new page.
        is_new = cells != headers[-1].headings or _title(grid, line)
        if "name" in fields and len(_answers(cells, options)) > 1 and is_new:
            headers.append(Header(line, cells, fields))
    ends = [header.line - 1 for header in headers[1:]] + [len(grid)]
    polls = []
    for header, end in zip(headers, ends, strict=True):
        sheet = sheet_under(name, grid[:end], header, unit)
        for label, answers in _side_by_side(grid, header, options):
            polls += _by_question_column(Poll(label or _title(grid, header.line), sheet, answers))
    return polls


def carried_right(cells: list[str]) -> list[str]:
    """A heading that is merged across several columns is saved in the first of them only."""
    carried = [""]
    for cell in cells:
        carried.append(tidy(cell) or carried[-1])
    return carried[1:]


def _with_units_in_headings(grid: Grid, options: tuple[str, ...]) -> Grid:
    """An answer may span two columns, with "n" and "%" beneath it."""
    for line, (cells, below) in enumerate(pairwise(grid[:HEADER_WITHIN])):
        units = [bool(UNIT.fullmatch(cell.strip())) for cell in below]
        if len(_answers(cells, options)) > 1 and sum(units) > 1:
            columns = zip_longest(cells, carried_right(cells + [""] * len(below)), below, units)
            joined = [
                f"{spanning} ({low})" if is_unit else low or high or ""
                for high, spanning, low, is_unit in columns
            ]
            return [*grid[:line], [], joined[: max(len(cells), len(below))], *grid[line + 2 :]]
    return grid


def _with_a_name(grid: Grid, options: tuple[str, ...]) -> Grid:
    """Answers above a single row of figures are the result for everyone."""
    rows = [cells for cells in grid if sum(map(bool, cells)) > 1]
    if len(rows) == 2 and 0 in _answers(rows[0], options) and FIGURE.fullmatch(rows[1][0]):
        return [["Segment", *rows[0]], ["Everyone", *rows[1]]]
    return grid


def _answers(cells: list[str], options: tuple[str, ...]) -> dict[int, PollAnswer]:
    """Of an answer that is given both as a count and as a percentage, the percentage."""
    found = {at: answer for at, cell in enumerate(cells) if (answer := answer_of(cell, options))}
    in_percent = {found[at] for at in found if IN_PERCENT.search(cells[at])}
    return {at: a for at, a in found.items() if a not in in_percent or not COUNT.search(cells[at])}


def _fields(cells: list[str], options: tuple[str, ...]) -> dict[str, int]:
    """Where no heading says which column names the groups, it is the one before the figures."""
    fields, answers = fields_in(cells, KNOWN), _answers(cells, options)
    labels = ("name", "breakdown", "question")
    figures = min([*answers, *(at for f, at in fields.items() if f not in labels)], default=0)
    if "name" not in fields and len(answers) > 1 and figures > 0:
        fields["name"] = figures - 1
    names = [at for at, cell in enumerate(cells) if KNOWN.get(plain_heading(cell)) == "name"]
    if len(names) == 2 and names[1] == fields["name"] and "breakdown" not in fields:
        fields["breakdown"] = names[0]  # As in "Category, Group".
    return fields | {f"answer {at}": at for at in answers}


def _side_by_side(
    grid: Grid, header: Header, options: tuple[str, ...]
) -> Iterator[tuple[str, dict[str, PollAnswer]]]:
    answers = _answers(header.headings, options)
    rests = [answer.rest for answer in answers.values()]
    if all(rests) and all(rests.count(rest) > 1 for rest in rests):
        for rest in dict.fromkeys(rests):
            yield rest, {f"answer {at}": a for at, a in answers.items() if a.rest == rest}
        if rests:
            return
    questions: list[dict[str, int]] = [{}]
    for at in answers:
        if (label := re.sub(r"\.\d$", "", tidy(header.headings[at]).casefold())) in questions[-1]:
            questions.append({})
        questions[-1][label] = at
    above = carried_right(grid[header.line - 2]) if header.line > 1 and questions[1:] else []
    for columns in questions:
        start = min(columns.values(), default=0)
        label = above[start] if start < len(above) and len(set(above)) > 1 else ""
        yield label, {f"answer {at}": answers[at] for at in columns.values()}


def _by_question_column(poll: Poll) -> list[Poll]:
    rows = poll.sheet.rows
    asked = carried_right([row.cells.get("question", "") for row in rows])
    return [
        replace(poll, question=question or poll.question).with_rows(
            [row for row, each in zip(rows, asked, strict=True) if each == question]
        )
        for question in dict.fromkeys(asked)
    ]


def _title(grid: Grid, line: int) -> str:
    """The nearest line above the headings that is one piece of text."""
    for _, cells in pairwise(reversed(grid[max(0, line - 4) : line])):
        filled = [tidy(cell) for cell in cells if cell.strip()]
        if any(map(FIGURE.fullmatch, filled)):
            break
        if len(filled) == 1 and not NOTE.match(filled[0]) and not filled[0].startswith("sep="):
            return filled[0]
    return ""
