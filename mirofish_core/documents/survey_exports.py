"""The further rows of headings that survey tools put beneath the first."""

from mirofish_core.documents.grids import Grid, plain_heading

_KINDS_OF_ANSWER = ("Response", "Open-Ended Response")


def under_one_heading(headings: list[str], rows: Grid) -> tuple[list[str], Grid]:
    """Headings that say what was asked, and the rows that are people."""
    marks = [at for at, cells in enumerate(rows[:2]) if '{"ImportId"' in "".join(cells[:1])]
    if marks:  # Qualtrics has a code, the wording, and an id. Its workbooks have the first two.
        return _worded(headings, rows[0] if marks[0] else []), rows[marks[0] + 1 :]
    if rows and headings[:1] == ["StartDate"] and rows[0][:1] == ["Start Date"]:
        return _worded(headings, rows[0]), rows[1:]
    has_ids = plain_heading(headings[0]) == "respondentid" if headings else False
    if rows and (set(rows[0]) & set(_KINDS_OF_ANSWER) or (has_ids and rows[0][:1] == [""])):
        return _gathered(headings, rows[0], rows[1:])
    return headings, rows


def _worded(codes: list[str], wordings: list[str]) -> list[str]:
    return [
        f"{code}: {wording}" if wording and any(map(str.isdigit, code)) else code
        for code, wording in zip(codes, wordings + [""] * len(codes), strict=False)
    ]


def _gathered(headings: list[str], beneath: list[str], rows: Grid) -> tuple[list[str], Grid]:
    """SurveyMonkey spreads a question over columns: one for each item, or one for each answer."""
    width = max(len(headings), len(beneath))
    headings, beneath, *rows = ([*r, *[""] * (width - len(r))] for r in (headings, beneath, *rows))
    columns: dict[tuple[int, str], list[int]] = {}
    start = 0
    for at, item in enumerate(beneath):
        start = at if headings[at] else start
        is_answer = item in _KINDS_OF_ANSWER or all(cells[at] in ("", item) for cells in rows)
        columns.setdefault((start, "" if is_answer else item), []).append(at)
    return (
        [": ".join(filter(None, [headings[start], item])) for start, item in columns],
        [["; ".join(c[at] for at in each if c[at]) for each in columns.values()] for c in rows],
    )
