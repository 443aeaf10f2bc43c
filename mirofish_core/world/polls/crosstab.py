"""A cross-tab, as pollsters publish them: a column for each group and a row for each answer."""

import re
from dataclasses import dataclass, field, replace
from itertools import pairwise

from mirofish_core.documents.grids import BLANKS, Grid, plain_heading, tidy
from mirofish_core.world.polls.labels import EVERYONE, answer_of, field_of
from mirofish_core.world.polls.respondents import PERSONAL
from mirofish_core.world.polls.table import FIGURE, Poll, carried_right, polls_by_rows
from mirofish_core.world.tables.sheet import NOTE

# A count, or the letters by which significance tests refer to columns.
_NO_NAME = re.compile(r"[\d.,%\s*]*|-|\(?[A-Za-z]\)?")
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
)


@dataclass
class _Block:
    """One question. `rows` holds the figures of each answer and base, by its label."""

    title: str = ""
    banner: Grid = field(default_factory=list)
    rows: dict[str, list[str]] = field(default_factory=dict)


def polls_by_columns(name: str, grid: Grid, options: tuple[str, ...]) -> list[Poll]:
    width = max(map(len, grid), default=0)
    grid = [[*map(tidy, cells), *[""] * (width - len(cells))] for cells in grid]
    counts = [sum(bool(answer_of(c[at], options)) for c in grid) for at in range(min(3, width - 1))]
    if max(counts, default=0) < 2 or not _is_tabulated(grid, counts.index(max(counts)), options):
        return []
    side = counts.index(max(counts))
    for cells in grid:  # Statistics packages say "Count" or "% within Age" beside each answer.
        if _KIND_OF_FIGURE.fullmatch(cells[side + 1]):
            cells[side + 1] = ""
    polls, before = [], _Block()
    for block in _blocks(grid, side, options):
        if not block.banner:  # Later questions may rely on the first one's groups and bases.
            bases = {label: row for label, row in before.rows.items() if field_of(label)}
            block = _Block(block.title, before.banner, bases | block.rows)
        before = block
        if sum(bool(answer_of(label, options)) for label in block.rows) > 1:
            found = polls_by_rows(name, _turned(block, side), options, "column")
            polls += [replace(poll, question=block.title) for poll in found]
    return polls


def _is_tabulated(grid: Grid, side: int, options: tuple[str, ...]) -> bool:
    """A file with a row for each respondent also has a column of answers, but not in rotation."""
    rows = [cells for cells in grid if answer_of(cells[side], options)]
    if any(one[side] == other[side] for one, other in pairwise(rows)):
        return False
    personal = {
        at for cells in grid[: grid.index(rows[0])] for at, cell in enumerate(cells)
        if plain_heading(cell) in PERSONAL
    }  # fmt: skip
    beside = [c for cells in rows for at, c in enumerate(cells) if at > side and at not in personal]
    filled = [cell for cell in beside if cell.casefold() not in BLANKS]
    return sum(bool(FIGURE.fullmatch(cell)) for cell in filled) > len(filled) / 2


def _blocks(grid: Grid, side: int, options: tuple[str, ...]) -> list[_Block]:
    blocks = [_Block()]
    for cells, below in pairwise([*grid, [""] * len(grid[0])]):
        label, figures = re.sub(r"(?i)^(.*\bbase):.*", r"\1", cells[side]), cells[side + 1 :]
        is_answer = bool(answer_of(label, options))
        is_base = field_of(label) not in (None, "name", "breakdown", "question")
        answered = any(answer_of(each, options) for each in blocks[-1].rows)
        if (is_answer or is_base) and any(map(FIGURE.fullmatch, figures)) and not _is_banner(cells):
            if label in blocks[-1].rows:
                blocks.append(_Block())
            blocks[-1].title = blocks[-1].title or " ".join(filter(None, cells[:side]))
            beneath = below[side + 1 :] if is_answer and not below[side] else []
            blocks[-1].rows[label] = _percentages(figures, beneath)
        elif not any(figures) and (title := " ".join(filter(None, cells))):
            if not NOTE.match(title) and not title.startswith("sep=") and not is_answer:
                blocks += [_Block()] * answered
                blocks[-1].title = title if "?" not in blocks[-1].title else blocks[-1].title
        elif _names_groups(figures, answered=answered):
            blocks += [_Block()] * answered
            blocks[-1].title = blocks[-1].title or (label if len(label.split()) > 2 else "")
            blocks[-1].banner.append(figures)
    return blocks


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


def _turned(block: _Block, side: int) -> Grid:
    """A row for each column, on the line that has the column's number."""
    columns = list(zip(*block.rows.values(), strict=True))
    *_, upper, lower = [[""] * len(columns)] * 2 + block.banner
    # "Total" often stands a row higher, beside "Gender" and "Age".
    names = [low or high for high, low in zip(upper, lower, strict=True)]
    breakdowns = ["" if EVERYONE.fullmatch(each) else each for each in carried_right(upper)]
    if all(plain_heading(name) in _UNITS for name in names):
        # No groups: just the result, as a count, a percentage or both.
        marked = ["%" in name + "".join(cells) for name, cells in zip(names, columns, strict=True)]
        at = marked.index(True) if any(marked) else 0
        names = ["Everyone" if place == at else "" for place in range(len(names))]
    rows = [
        [name, breakdown, *cells] if name and any(map(FIGURE.fullmatch, cells)) else []
        for name, breakdown, cells in zip(names, breakdowns, columns, strict=True)
    ]
    return [*[[]] * side, ["Segment", "Breakdown", *block.rows], *rows]
