"""A poll's breakdowns. Age and gender each cover everyone, so only one can be used."""

import re
from dataclasses import replace
from itertools import groupby

import numpy as np

from mirofish_core.documents.clipping import clipped
from mirofish_core.workspace.errors import UserError
from mirofish_core.world.polls.labels import EVERYONE
from mirofish_core.world.polls.table import Poll
from mirofish_core.world.tables.numbers import number, weight
from mirofish_core.world.tables.sheet import TOTAL, Row

TOLERANCE = 0.03
KINDS = {
    "Age": re.compile(
        r"(?i)(age[sd]? )?((under|over|menos de|más de) \d\d|\d\d ?([-–]|to|a) ?\d\d|\d\d ?\+"
        r"|\d\d (and|or) (over|older|under))s?( years?| años|岁)?"
    ),
    "Gender": re.compile(r"(?i)(fe)?males?|(wo)?m[ae]n|non-?binary|hombres?|mujer(es)?|[男女]性?"),
}


def breakdowns(poll: Poll) -> list[Poll]:
    """The poll once for each breakdown. The row for everyone is left out if there are groups."""
    everyone = [row for row in poll.sheet.rows if EVERYONE.fullmatch(row.cells.get("name", ""))]
    if not everyone and _starts_with_everyone(poll):
        everyone = poll.sheet.rows[:1]
    labelled = [
        (label, row)
        for label, row in _labelled(poll)
        if row not in everyone and not TOTAL.fullmatch(row.cells.get("name", ""))
    ]
    if not labelled:
        return [poll.with_rows(everyone[:1])] if everyone else []
    labelled = _by_prefix([row for _, row in labelled]) or labelled
    parts: dict[str, list[Row]] = {}
    for label, row in labelled:
        parts.setdefault(label, []).append(row)
    if len(parts) == 1 or all(len(rows) == 1 for rows in parts.values()):
        runs = _unlabelled(poll, [row for _, row in labelled], everyone)
        label = labelled[0][0] if len(runs) == len(parts) == 1 else ""
        parts = {label or _name(rows): rows for rows in runs}
    return [
        replace(poll, breakdown=label or _name(rows), everyone=everyone[:1]).with_rows(rows)
        for label, rows in parts.items()
    ]


def _starts_with_everyone(poll: Poll) -> bool:
    """Under any name, if men and women follow it, or the next groups add up to it."""
    first, *rest = poll.sheet.rows
    if len(rest) < 2 or _kind(first) or not first.cells.keys() & poll.answers.keys():
        return False
    field = next((f for f in ("share", "respondents") if f in first.cells), None)
    if field is None:
        return [_kind(row) for row in rest[:2]] == ["Gender"] * 2
    rows = [row for row in poll.sheet.rows if {field, *poll.answers} <= row.cells.keys()]
    sheet = poll.with_rows(rows).sheet
    try:
        whole, *sizes = (weight(sheet, row, field) for row in rows)
        total, *figures = ([number(sheet, row, f) for f in poll.answers] for row in rows)
    except (UserError, ValueError):  # A bad figure is reported if its breakdown is chosen.
        return False
    if rows[0] != first or abs(whole + sum(sizes) - 100) < 1 or whole + sum(sizes) <= 1.01:
        return False
    return any(
        abs(sum(sizes[:end]) - whole) <= TOLERANCE * whole
        and any(
            np.allclose(np.dot(weights, figures[:end]), total, atol=TOLERANCE * max(total))
            for weights in (np.ones(end), np.divide(sizes[:end], whole))
        )
        for end in range(2, len(sizes) + 1)
    )


def _by_prefix(rows: list[Row]) -> list[tuple[str, Row]]:
    """Groups that are all named like "Gender: Male" say which breakdown they belong to."""
    parts = [row.cells.get("name", "").partition(": ") for row in rows]
    if not all(name for *_, name in parts) or len({part[0] for part in parts}) == len(rows):
        return []
    return [
        (label, replace(row, cells=row.cells | {"name": name}))
        for (label, _, name), row in zip(parts, rows, strict=True)
    ]


def _labelled(poll: Poll) -> list[tuple[str, Row]]:
    """A breakdown is named in a column, or on a row of its own above its groups."""
    has_figures = any(len(row.cells) > 1 for row in poll.sheet.rows)
    label, found = "", []
    for row in poll.sheet.rows:
        if has_figures and len(row.cells) == 1 and row.cells.keys() <= {"name", "breakdown"}:
            [label] = row.cells.values()
        elif not row.cells.keys() <= {"question", "total"}:
            label = row.cells.get("breakdown", label)
            found.append((label, row))
    return found


def _unlabelled(poll: Poll, rows: list[Row], everyone: list[Row]) -> list[list[Row]]:
    """A breakdown ends where its sizes add up to everyone's, or where ages or genders end."""
    by_kind: list[list[Row]] = []
    for _, (first, *rest) in groupby(rows, _kind):
        if by_kind and not (rest and by_kind[-1][1:]):  # Such as "Not given" after the ages.
            by_kind[-1] += [first, *rest]
        else:
            by_kind.append([first, *rest])
    field = next((f for f in ("share", "respondents") if all(f in r.cells for r in rows)), None)
    if field is None:
        return by_kind
    sizes = {row.place: weight(poll.sheet, row, field) for row in rows}
    total = sum(sizes.values())
    if everyone and field in everyone[0].cells:
        whole = weight(poll.sheet, everyone[0], field)
    elif field == "share" and all("%" in poll.sheet.headings[field] + r.cells[field] for r in rows):
        whole = 100 if total > 150 else total
    else:
        return by_kind
    if total <= whole * (1 + TOLERANCE):
        return [rows]
    runs: list[list[Row]] = []
    for kind in by_kind:
        runs.append([])
        for row in kind:
            so_far = sum(sizes[each.place] for each in runs[-1])
            if runs[-1] and so_far + sizes[row.place] > whole * (1 + TOLERANCE):
                runs.append([])
            runs[-1].append(row)
    return runs


def _kind(row: Row) -> str:
    name = row.cells.get("name", "")
    return next((kind for kind, pattern in KINDS.items() if pattern.fullmatch(name)), "")


def _name(rows: list[Row]) -> str:
    kinds = {_kind(row) for row in rows}
    names = ", ".join(row.cells.get("name", "") for row in rows)
    return (len(kinds) == 1 and kinds.pop()) or clipped(names, 60)
