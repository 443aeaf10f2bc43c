"""A cross-tab, as pollsters publish them: a column for each group and a row for each answer."""

import re
from dataclasses import dataclass, field, replace
from itertools import compress, pairwise

from mirofish_core.documents.grids import BLANKS, Grid, plain_heading, tidy
from mirofish_core.world.polls.labels import EVERYONE, answer_of, field_of, is_summary
from mirofish_core.world.polls.respondents import role_of
from mirofish_core.world.polls.table import (
    COUNT,
    FIGURE,
    IN_PERCENT,
    Poll,
    carried_right,
    polls_by_rows,
)
from mirofish_core.world.tables.sheet import NOTE

# A count, or the letters by which significance tests refer to columns.
_NO_NAME = re.compile(r"[\d.,%\s*]*|-|\(?[A-Za-z]\)?")
_SIZE = re.compile(r"(?i)\(?n\s*=\s*(\d[\d,. ]*)\)?")
_PERCENTAGE = re.compile(r"\d\s*[%％]")
_KIND_OF_FIGURE = re.compile(r"(?i)count|(column )?% .+|column %")
_UNITS = (
    "",
    "share",
    "percentage",
    "count",
    "n",
    "votes",
    "support",
    "frequency",
    "result",
    "responses",
    "valid",
    "voteshare",
)
_BESIDE_A_RESULT = re.compile(r"(?i)\b(?:change|swing|cumulative|margin|error)\b|\+/-|±")


@dataclass
class _Block:
    """One question. `rows` holds the figures of each answer and base, by its label.

    `others` are the figures of answers that take no known side, such as a minor candidate.
    """

    title: str = ""
    banner: Grid = field(default_factory=list)
    rows: dict[str, list[str]] = field(default_factory=dict)
    others: Grid = field(default_factory=list)


def polls_by_columns(name: str, grid: Grid, options: tuple[str, ...]) -> list[Poll]:
    width = max(map(len, grid), default=0)
    grid = [[*map(tidy, cells), *[""] * (width - len(cells))] for cells in grid]
    grid = _with_answers_first(grid, options)
    counts = [sum(bool(answer_of(c[at], options)) for c in grid) for at in range(min(3, width - 1))]
    if max(counts, default=0) < 2 or not _is_tabulated(grid, counts.index(max(counts)), options):
        return []
    side = counts.index(max(counts))
    for cells in grid:  # Statistics packages say "Count" or "% within Age" beside each answer.
        if _KIND_OF_FIGURE.fullmatch(cells[side + 1]) and any(map(FIGURE.fullmatch, cells)):
            cells[side + 1] = ""
    polls, before = [], _Block()
    for block in _blocks(grid, side, options):
        if not block.banner:  # Later questions may rely on the first one's groups and bases.
            bases = {label: row for label, row in before.rows.items() if field_of(label)}
            block = _Block(block.title, before.banner, bases | block.rows, block.others)
        before = block
        meanings = {answer.meaning for label in block.rows if (answer := answer_of(label, options))}
        if len(meanings) > 1:
            found = polls_by_rows(name, _turned(block, side, options), options, "column")
            polls += [replace(poll, question=block.title) for poll in found]
    return polls


def _with_answers_first(grid: Grid, options: tuple[str, ...]) -> Grid:
    """The answers may stand to the right of their figures, with only remarks beyond them."""
    for at in range(1, max(map(len, grid), default=0)):
        rows = [cells for cells in grid if FIGURE.fullmatch(cells[at - 1])]
        rows = [cells for cells in rows if answer_of(cells[at], options)]
        figures = [row for row in rows if all(map(FIGURE.fullmatch, filter(None, row[:at])))]
        is_last = not any(FIGURE.fullmatch(cell) for row in rows for cell in row[at + 1 :])
        if is_last and len(figures) >= max(2, len(rows) - 1):
            return [[row[at], *row[:at]] if any(row[1:]) else row[: at + 1] for row in grid]
    return grid


def _is_tabulated(grid: Grid, side: int, options: tuple[str, ...]) -> bool:
    """A file with a row for each respondent also has a column of answers, but not in rotation."""
    rows = [cells for cells in grid if answer_of(cells[side], options)]
    if any(one[side] == other[side] for one, other in pairwise(rows)):
        return False
    personal = {
        at for cells in grid[: grid.index(rows[0])] for at, cell in enumerate(cells)
        if role_of(cell)
    }  # fmt: skip
    if any(at < side and len({cells[at] for cells in rows}) == len(rows) for at in personal):
        return False
    beside = [c for cells in rows for at, c in enumerate(cells) if at > side and at not in personal]
    filled = [cell for cell in beside if cell.casefold() not in BLANKS]
    figures = sum(bool(FIGURE.fullmatch(cell.lstrip("+-"))) for cell in filled)
    return figures >= max(1, len(filled) / 2)


def _blocks(grid: Grid, side: int, options: tuple[str, ...]) -> list[_Block]:
    blocks = [_Block()]
    for cells, below in pairwise([*grid, [""] * len(grid[0])]):
        label, figures = re.sub(r"(?i)^(.*\bbase):.*", r"\1", cells[side]), cells[side + 1 :]
        if any(map(_SIZE.fullmatch, figures)):
            label, figures = label or "Base", [_SIZE.sub(r"\1", cell) for cell in figures]
        is_answer = bool(answer_of(label, options))
        is_base = field_of(label) not in (None, "name", "breakdown", "question")
        answered = any(answer_of(each, options) for each in blocks[-1].rows)
        if (is_answer or is_base) and any(map(FIGURE.fullmatch, figures)) and not _is_banner(cells):
            if label in blocks[-1].rows:
                blocks.append(_Block())
            blocks[-1].title = blocks[-1].title or " ".join(filter(None, cells[:side]))
            beneath = below[side + 1 :] if is_answer and not below[side] else []
            blocks[-1].rows[label] = _percentages(figures, beneath)
        elif answered and _is_another_answer(label, figures):
            blocks[-1].others.append(figures)
        elif not any(figures) and (title := " ".join(filter(None, cells))):
            if not NOTE.match(title) and not title.startswith("sep=") and not is_answer:
                blocks += [_Block()] * answered
                blocks[-1].title = title if "?" not in blocks[-1].title else blocks[-1].title
        elif _names_groups(figures, answered=answered):
            blocks += [_Block()] * answered
            blocks[-1].title = blocks[-1].title or (label if len(label.split()) > 2 else "")
            blocks[-1].banner.append(figures)
    return blocks


def _is_another_answer(label: str, figures: list[str]) -> bool:
    are_whole = all(re.fullmatch(r"\d+([,. ]\d{3})*%?|-?", cell) for cell in figures)
    return any(map(str.isalpha, label)) and not is_summary(label) and are_whole and any(figures)


def _is_banner(cells: list[str]) -> bool:
    return any(EVERYONE.fullmatch(cell) for cell in cells[1:])


def _names_groups(cells: list[str], *, answered: bool) -> bool:
    """Among the answers, a row of letters marks significant differences and names nothing."""
    names = [cell for cell in cells if not _NO_NAME.fullmatch(cell)]
    if answered:
        return any(len(name) > 4 and not FIGURE.fullmatch(name) for name in names) and (
            sum(map(bool, cells)) > len(cells) / 2 or any(map(EVERYONE.fullmatch, names))
        )
    return any(not _PERCENTAGE.search(name) for name in names)


def _percentages(figures: list[str], beneath: list[str]) -> list[str]:
    """Where counts have their percentages on an unlabelled row beneath, the percentages."""
    are_counts = not any(map(_PERCENTAGE.search, figures))
    return beneath if are_counts and any(map(_PERCENTAGE.search, beneath)) else figures


def _turned(block: _Block, side: int, options: tuple[str, ...]) -> Grid:
    """A row for each column, on the line that has the column's number."""
    labels = [*block.rows, *(f"Other {number}" for number, _ in enumerate(block.others))]
    columns = list(zip(*block.rows.values(), *block.others, strict=True))
    *_, upper, lower = [[""] * len(columns)] * 2 + block.banner
    # "Total" often stands a row higher, beside "Gender" and "Age".
    names = [low or high for high, low in zip(upper, lower, strict=True)]
    breakdowns = ["" if EVERYONE.fullmatch(each) else each for each in carried_right(upper)]
    filled = [at for at, cells in enumerate(columns) if any(map(FIGURE.fullmatch, cells))]
    results = [at for at in filled if not _BESIDE_A_RESULT.search(names[at])]
    if results and all(plain_heading(names[at]) in _UNITS for at in results):
        answers = [bool(answer_of(label, options)) for label in labels]
        return [*[[]] * side, *_overall(labels, answers, [(names[i], columns[i]) for i in results])]
    rows = [
        [names[at], breakdowns[at], *cells] if names[at] and at in filled else []
        for at, cells in enumerate(columns)
    ]
    return [*[[]] * side, ["Segment", "Breakdown", *labels], *rows]


def _overall(
    labels: list[str], answers: list[bool], columns: list[tuple[str, tuple[str, ...]]]
) -> Grid:
    """No groups: just the result, as a count, a percentage or both."""
    shares = [cells for name, cells in columns if IN_PERCENT.search(name + "".join(cells))]
    counts = [(name, cells) for name, cells in columns if cells not in shares]
    if not shares:
        name, cells = counts[0]
        unit = " (count)" * bool(COUNT.search(name))
        return [["Segment", *(label + unit for label in labels)], ["Everyone", *cells]]
    people = [re.sub(r"[,. ]", "", c) for _, cells in counts[:1] for c in compress(cells, answers)]
    has_size = bool(people) and all(map(str.isdecimal, people))
    size = str(sum(map(int, people))) if has_size else ""
    # Of "Percent" and "Valid percent", the later leaves out those who were not asked.
    valid = [cells for name, cells in columns if plain_heading(name) == "valid"]
    return [
        ["Segment", *labels, "N"][: None if size else -1],
        ["Everyone", *(valid or shares)[0], size],
    ]
