"""A poll with a row for each group's each answer, as databases and statistics tools save one."""

from mirofish_core.documents.grids import HEADER_WITHIN, Grid, fields_in, known_headings, tidy
from mirofish_core.world.polls.labels import COLUMNS
from mirofish_core.world.polls.table import FIGURE

KNOWN = known_headings(
    {field: COLUMNS[field] for field in ("name", "breakdown", "question", "respondents")}
    | {
        "answer": "Answer,Response,Option,Candidate,Respuesta,选项",
        "figure": "%,Percentage,Share,Proportion,Value,Count,Porcentaje,比例",
    }
)
LABELS = ("question", "breakdown", "name")


def widened(grid: Grid) -> Grid:
    """With a column for each answer instead. Any other table is left as it is."""
    for line, headings in enumerate(grid[:HEADER_WITHIN]):
        fields = fields_in([cell if cell.strip() else "blank" for cell in headings], KNOWN)
        if {"name", "answer", "figure"} <= fields.keys():
            filled = (cells for cells in grid[line + 1 :] if len(cells) > max(fields.values()))
            rows = [{field: tidy(cells[at]) for field, at in fields.items()} for cells in filled]
            rows = [row for row in rows if FIGURE.fullmatch(row["figure"])]
            return [*grid[:line], *_by_group(rows, [f for f in LABELS if f in fields])]
    return grid


def _by_group(rows: list[dict[str, str]], labels: list[str]) -> Grid:
    groups: dict[tuple[str, ...], dict[str, str]] = {}
    for row in rows:
        figures = groups.setdefault(tuple(row[label] for label in labels), {})
        figures[row["answer"]] = row["figure"]
        if "respondents" in row:
            figures["Respondents"] = row["respondents"]
    columns = list(dict.fromkeys(column for figures in groups.values() for column in figures))
    body = [[*key, *(figures.get(c, "") for c in columns)] for key, figures in groups.items()]
    return [[*labels, *columns], *body]
