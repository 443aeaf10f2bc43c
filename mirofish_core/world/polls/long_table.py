"""A poll with a row for each group's each answer, as databases and statistics tools save one."""

from statistics import median

from mirofish_core.documents.grids import HEADER_WITHIN, Grid, fields_in, known_headings, tidy
from mirofish_core.world.polls.labels import COLUMNS, answer_of
from mirofish_core.world.polls.table import COUNT, FIGURE, carried_right

KNOWN = known_headings(
    {field: COLUMNS[field] for field in ("name", "breakdown", "respondents")}
    | {
        "question": COLUMNS["question"] + ",Date,Year,Month",
        "figure": "%,Percentage,Share,Proportion,Value,Count,Frequency,Votes,Porcentaje,比例",
    }
)
LABELS = ("question", "breakdown", "name")
ENOUGH_ROWS = 200


def widened(grid: Grid, options: tuple[str, ...]) -> Grid:
    """With a column for each answer instead. Any other table is left as it is."""
    for line, headings in enumerate(grid[:HEADER_WITHIN]):
        fields = fields_in([cell if cell.strip() else "blank" for cell in headings], KNOWN)
        if "figure" not in fields and "respondents" in fields:
            fields["figure"] = fields.pop("respondents")
        if "figure" in fields and (wide := _wide(headings, fields, grid[line + 1 :], options)):
            return [*grid[:line], *wide]
    return grid


def _wide(
    headings: list[str], fields: dict[str, int], rows: Grid, options: tuple[str, ...]
) -> Grid:
    """The column of answers is known by what it holds, and so is that of the groups."""
    padded = ([*map(tidy, cells), *[""] * len(headings)][: len(headings)] for cells in rows)
    rows = [cells for cells in padded if FIGURE.fullmatch(cells[fields["figure"]])]
    top = rows[:ENOUGH_ROWS]
    free = [at for at in range(len(headings)) if at not in fields.values()]
    answers = {at: sum(bool(answer_of(cells[at], options)) for cells in top) for at in free}
    answer = max(reversed(answers), key=answers.__getitem__, default=None)
    if answer is None or answers[answer] <= len(top) / 2:
        return []
    others = [at for at in free if at != answer and len({cells[at] for cells in top} - {""}) > 1]
    others = [at for at in others if at < answer or not FIGURE.fullmatch(top[0][at])]
    if "name" not in fields and others:
        fields = fields | {"name": others.pop()}
    if "name" not in fields:
        return []
    if "question" not in fields and others and _is_repeated(rows, fields, answer):
        fields = fields | {"question": others.pop()}
    labels = [label for label in LABELS if label in fields]
    unit = " (count)" * bool(COUNT.search(headings[fields["figure"]]))
    groups: dict[tuple[str, ...], dict[str, str]] = {}
    for key, cells in zip(_keys(rows, fields), rows, strict=True):
        groups.setdefault(key, {})[cells[answer] + unit] = cells[fields["figure"]]
    if _is_repeated(rows, fields, answer) or median(map(len, groups.values())) < 2:
        return []
    if "respondents" in fields:
        for key, size in _sizes(rows, fields).items():
            groups[key]["Respondents"] = size
    columns = list(dict.fromkeys(column for figures in groups.values() for column in figures))
    body = [[*key, *(figures.get(c, "-") for c in columns)] for key, figures in groups.items()]
    return [[*labels, *columns], *body]


def _keys(rows: Grid, fields: dict[str, int]) -> list[tuple[str, ...]]:
    """A group may be named only beside its first answer."""
    labels = (carried_right([cells[fields[f]] for cells in rows]) for f in LABELS if f in fields)
    return list(zip(*labels, strict=True))


def _is_repeated(rows: Grid, fields: dict[str, int], answer: int) -> bool:
    pairs = zip(_keys(rows, fields), (cells[answer] for cells in rows), strict=True)
    return len(set(pairs)) < len(rows)


def _sizes(rows: Grid, fields: dict[str, int]) -> dict[tuple[str, ...], str]:
    """Beside a percentage, "n" is either the whole group or those who gave that answer."""
    given: dict[tuple[str, ...], list[str]] = {}
    for key, cells in zip(_keys(rows, fields), rows, strict=True):
        given.setdefault(key, []).extend(filter(None, [cells[fields["respondents"]]]))
    if all(len(set(sizes)) <= 1 for sizes in given.values()):
        return {key: "".join(sizes[:1]) for key, sizes in given.items()}
    digits = {key: ["".join(filter(str.isdecimal, n)) for n in each] for key, each in given.items()}
    return {key: str(sum(int(n or 0) for n in each)) for key, each in digits.items()}
