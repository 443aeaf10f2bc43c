"""A table in a document, as lines that can be read alone."""

from itertools import takewhile

LONGEST_HEADING = 40


def table_rows(rows: list[list[str]]) -> list[str]:
    """A line for each row. Where the first row names the columns, each cell follows its name.

    A cell has a line for each of its paragraphs. Titles above the columns keep theirs, as do the
    cells of a table that only lays out a page.
    """
    rows = [[cell.strip() for cell in row] for row in rows if "".join(row).strip()]
    if len(rows) == 1 and any("\n" in cell for cell in rows[0]):
        return _paragraphs(rows)
    titles = list(takewhile(lambda row: row[0] and not any(row[1:]), rows))
    return _paragraphs(titles) + _lines(
        [[" ".join(c.split()) for c in r] for r in rows[len(titles) :]]
    )


def _paragraphs(rows: list[list[str]]) -> list[str]:
    return [line for row in rows for cell in row for line in cell.splitlines()]


def _lines(rows: list[list[str]]) -> list[str]:
    if len(rows) < 2 or not _is_header(rows[0]):
        return [(": " if len(row) == 2 else "; ").join(filter(None, row)) for row in rows]
    header, *body = rows
    return [
        "; ".join(
            f"{name}: {cell}" if name and len(row) == len(header) and any(row[1:]) else cell
            for name, cell in zip(header + [""] * len(row), row, strict=False)
            if cell
        )
        for row in body
    ]


def _is_header(row: list[str]) -> bool:
    return (
        len(row) > 2
        and all(len(cell) <= LONGEST_HEADING for cell in row)
        and any(map(str.isalpha, "".join(row)))
    )
