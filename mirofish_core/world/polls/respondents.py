"""A poll with a row for each respondent, counted into one with a row for each group."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from mirofish_core.documents.grids import HEADER_WITHIN, Grid, plain_heading
from mirofish_core.documents.survey_exports import under_one_heading
from mirofish_core.documents.words import terms, unaccented
from mirofish_core.workspace.errors import UserError
from mirofish_core.world.polls.labels import SIDES, PollAnswer, answer_of
from mirofish_core.world.polls.table import FIGURE, Poll, polls_by_rows
from mirofish_core.world.schema import MAX_SEGMENTS
from mirofish_core.world.tables.numbers import bounded
from mirofish_core.world.tables.sheet import Header, Row, Sheet, sheet_under

_ROLES = {
    "weight": re.compile(r"(?:\w+ )?(?:weights?|wg?t|wght|w8|peso|ponderacion|权重)(?: \w+){0,2}"),
    "age": re.compile(r"(?:.* )?(?:age|edad|how old are you|年龄)(?: in years)?"),
    "id": re.compile(r"(?:\w+ ?)?id|respondent|serial|name|email|timestamp"),
}
AGE_BANDS = {18: "Under 18", 35: "18-34", 55: "35-54", 200: "55+"}
NOT_GIVEN = "Not given"
MOSTLY = 0.7


def role_of(heading: str) -> str | None:
    """Whether a column holds each person's "weight", "age" or "id"."""
    spaced = re.sub(r"\(.*?\)|[\W_]|(?<=[a-z])(?=[A-Z\d])", " ", unaccented(heading))
    words = " ".join(spaced.casefold().split())
    return next((role for role, pattern in _ROLES.items() if pattern.fullmatch(words)), None)


def polls_by_respondent(name: str, grid: Grid, options: tuple[str, ...]) -> list[Poll]:
    """Every column of answers is a question, and every column of few values a breakdown."""
    widths = [sum(bool(cell.strip()) for cell in cells) for cells in grid[:HEADER_WITHIN]]
    if not any(answer_of(cell, options) for cells in grid[:HEADER_WITHIN] for cell in cells):
        return []
    line = next(at for at, width in enumerate(widths, 1) if width > max(widths) / 2)
    line = next((at for at in range(1, line) if role_of("".join(grid[at - 1][:1])) == "id"), line)
    headings, rows = under_one_heading(grid[line - 1], grid[line:])
    if not rows:
        return []
    line = len(grid) - len(rows)
    grid = [*grid[:line], *rows]
    fields = {f"column {at}": at for at, heading in enumerate(headings) if heading.strip()}
    sheet = sheet_under(name, grid, Header(line, headings, fields))
    roles = {field: role_of(h) for field, h in sheet.headings.items()}
    weighed = [field for field, role in roles.items() if role == "weight"]
    questions = [field for field in fields if _is_question(sheet, field, options)]
    others = [field for field, role in roles.items() if not role and field not in questions]
    if all(_is_a_tally(sheet, question, others) for question in questions):
        return []
    weights = _weights(sheet, weighed)
    groupings = {
        field: groups
        for field, role in roles.items()
        if role not in ("weight", "id") and (groups := _groups(sheet.rows, field, role))
    }
    polls = []
    for question in questions:
        given = [_answer(sheet, row, question, options) for row in sheet.rows]
        said = [
            (answer.meaning if answer else "undecided") if question in row.cells else ""
            for row, answer in zip(sheet.rows, given, strict=True)
        ]
        breakdowns = {sheet.headings[f]: g for f, g in groupings.items() if f not in questions}
        counted = _counted(said, weights, breakdowns, [*(options or SIDES), "undecided"])
        found = polls_by_rows(name, counted, options, "group")
        polls += [replace(poll, question=sheet.headings[question]) for poll in found]
    return polls


def _weights(sheet: Sheet, fields: list[str]) -> list[float]:
    """One who has no weight is outside the weighted sample."""
    fields = [f for f in fields if any(FIGURE.fullmatch(r.cells.get(f, "")) for r in sheet.rows)]
    if not fields:
        return [1] * len(sheet.rows)
    plain = [f for f in fields if plain_heading(sheet.headings[f]) in ("weight", "finalweight")]
    field, *others = plain[-1:] or fields
    if others:
        raise UserError(
            f"{sheet.name} has weights under both “{sheet.headings[field]}” and "
            f"“{sheet.headings[others[0]]}”. Rename the one to use “Weight”."
        )
    return [bounded(sheet, r, field, 0, 1e9) if field in r.cells else 0 for r in sheet.rows]


def _answer(sheet: Sheet, row: Row, field: str, options: tuple[str, ...]) -> PollAnswer | None:
    if re.fullmatch(r"\d", cell := row.cells.get(field, "")):
        raise sheet.complaint(row, field, "is a code. Export the answers in words")
    return answer_of(cell, options)


def _is_question(sheet: Sheet, field: str, options: tuple[str, ...]) -> bool:
    answers = [answer_of(row.cells[field], options) for row in sheet.rows if field in row.cells]
    sides = {answer.meaning for answer in answers if answer} - {"undecided"}
    if len(sides) > 1:  # The rest may be minor candidates, or a middle answer.
        return sum(map(bool, answers)) >= (MOSTLY / 2 if options else MOSTLY) * len(answers)
    return bool(sides) and sum(map(bool, answers)) >= MOSTLY * len(sheet.rows)


def _is_a_tally(sheet: Sheet, question: str, others: list[str]) -> bool:
    """Each answer once, with figures beside it: these rows are results, and not people."""
    said = [row.cells.get(question) for row in sheet.rows]
    has_figures = any(all(FIGURE.fullmatch(r.cells.get(f, "")) for r in sheet.rows) for f in others)
    return has_figures and len(set(said)) == len(said)


def _groups(rows: Sequence[Row], field: str, role: str | None) -> list[str]:
    """Each respondent's group, or nothing if the column does not divide them into a few."""
    values = [row.cells.get(field, "") for row in rows]
    if role == "age":
        values = [_age_band(value) for value in values]
    spelling: dict[str, str] = {}
    values = [spelling.setdefault(" ".join(terms(value)), value) or NOT_GIVEN for value in values]
    kinds = set(values)
    all_differ = len(kinds) == len(values) and role != "age"
    mostly_blank = values.count(NOT_GIVEN) > len(values) / 2
    return [] if all_differ or mostly_blank or not 1 < len(kinds) <= MAX_SEGMENTS else values


def _age_band(age: str) -> str:
    if not age.isdecimal():
        return age
    return next((band for below, band in AGE_BANDS.items() if int(age) < below), "")


def _counted(
    said: list[str], weights: list[float], breakdowns: dict[str, list[str]], meanings: list[str]
) -> Grid:
    """Unequal weights make a sample count for less, which Kish's effective size allows for."""
    grid = [["Segment", "Breakdown", "Weighted base", "Respondents", *meanings]]
    for breakdown, groups in (breakdowns or {"": ["Everyone"] * len(said)}).items():
        totals: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
        squares: dict[str, float] = defaultdict(float)
        for group, meaning, weight in zip(groups, said, weights, strict=True):
            if meaning and weight:
                totals[group][meaning] += weight
                squares[group] += weight**2
        for group, answers in sorted(totals.items()):
            size = sum(answers.values())
            shares = [f"{100 * answers[meaning] / size:.6f}%" for meaning in meanings]
            sizes = [f"{size:.6f}", f"{size**2 / squares[group]:.6f}"]
            grid.append([group, breakdown, *sizes, *shares])
    return grid
