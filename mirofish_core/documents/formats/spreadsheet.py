"""A CSV or XLSX table that is given as a document."""

from collections import Counter

from mirofish_core.documents.formats.content import Content
from mirofish_core.documents.grids import SEPARATORS, UNCALCULATED, Grid, read_grids
from mirofish_core.documents.tables import table_rows


def read_table(content: bytes, name: str) -> Content:
    grids = read_grids(name, content)
    if grids.keys() <= set(SEPARATORS):
        grids = {"": max(grids.values(), key=_evenness)}
    paragraphs = []
    for grid in grids.values():
        rows = [cells for cells in grid if not "".join(cells).startswith(("sep=", "```"))]
        used = sorted({at for cells in rows for at, cell in enumerate(cells) if cell.strip()})
        padded = [dict(enumerate(cells)) for cells in rows]
        table = [[cells.get(at, "").replace(UNCALCULATED, "") for at in used] for cells in padded]
        paragraphs += table_rows(_with_one_heading_row(table))
    return Content(paragraphs)


def _with_one_heading_row(rows: Grid) -> Grid:
    """Headings that span columns, such as "Cost" above "Low" and "High", join those beneath."""
    at = next((at for at, cells in enumerate(rows[:-1]) if any(cells[1:])), None)
    if at is None or all(rows[at][1:]) or not all(c[:1].isalpha() for c in rows[at + 1]):
        return rows
    joined = [f"{high} {low}".strip() for high, low in zip(*rows[at : at + 2], strict=True)]
    return [*rows[:at], joined, *rows[at + 2 :]]


def _evenness(grid: Grid) -> tuple[int, int]:
    """The right separator gives the most rows of one width."""
    widths = Counter(len(cells) for cells in grid if len(cells) > 1)
    return max(((rows, width) for width, rows in widths.items()), default=(0, 0))
