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
        rows = [cells for cells in grid if not "".join(cells).startswith("sep=")]
        used = sorted({at for cells in rows for at, cell in enumerate(cells) if cell.strip()})
        padded = [dict(enumerate(cells)) for cells in rows]
        paragraphs += table_rows(
            [[cells.get(at, "").replace(UNCALCULATED, "") for at in used] for cells in padded]
        )
    return Content(paragraphs)


def _evenness(grid: Grid) -> tuple[int, int]:
    """The right separator gives the most rows of one width."""
    widths = Counter(len(cells) for cells in grid if len(cells) > 1)
    return max(((rows, width) for width, rows in widths.items()), default=(0, 0))
