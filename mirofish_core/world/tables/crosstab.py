"""A cross-tab, as pollsters publish them: a column for each group and a row for each answer."""

import re
from collections.abc import Callable
from itertools import zip_longest

from mirofish_core.world.tables.workbook import Grid

# A count, or the letter by which significance tests refer to a column.
_NO_NAME = re.compile(r"[\d.,%\s*]*|-|\(?[A-Za-z]\)?")
_PERCENTAGE = re.compile(r"\d\s*[%％]")


def turned(grid: Grid, is_heading: Callable[[str], bool]) -> Grid:
    """A row for each column, beginning with the group's name. Empty if `grid` is no cross-tab."""
    columns = list(zip_longest(*grid, fillvalue=""))
    labels = max(
        columns[:3], key=lambda cells: sum(map(is_heading, map(_label, cells))), default=()
    )
    answers = [at for at, cell in enumerate(labels) if is_heading(_label(cell))]
    if len(answers) < 2:
        return []
    side = columns.index(labels) + 1
    above = list(zip(*columns[side:], strict=True))[: answers[0]]
    banner = [row for row in above if not all(_NO_NAME.fullmatch(c.strip()) for c in row)][-2:]
    if not banner:
        return []
    # "Total" often stands a row higher, beside "Gender" and "Age".
    names = [cells[-1] or cells[0] for cells in zip(*banner, strict=True)]
    rows = [
        [name, *(_figure(cells, at, labels) for at in answers)]
        for name, cells in zip(names, columns[side:], strict=True)
    ]
    return [*[[]] * (side - 1), ["Name", *(_label(labels[at]) for at in answers)], *rows]


def _label(cell: str) -> str:
    """Without the note in "Base: all adults"."""
    return re.sub(r"(?i)^(.*\bbase):.*", r"\1", cell)


def _figure(cells: tuple[str, ...], at: int, labels: tuple[str, ...]) -> str:
    """Where a count has its percentage on an unlabelled row beneath, the percentage."""
    below = "".join(cells[at + 1 : at + 2])
    is_count = not _PERCENTAGE.search(cells[at]) and "base" not in labels[at].casefold()
    return below if is_count and _PERCENTAGE.search(below) and not labels[at + 1] else cells[at]
