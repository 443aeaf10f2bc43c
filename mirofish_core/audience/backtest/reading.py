"""Reading the analyst's past results: a message test, a poll or an A/B test."""

import re
from dataclasses import replace

from mirofish_core.audience.backtest.schema import (
    Case,
    PastResults,
    RealResult,
    SupportIs,
    TestKind,
)
from mirofish_core.documents.grids import plain_heading
from mirofish_core.workspace.errors import UserError
from mirofish_core.world.tables.numbers import bounded, fraction, number
from mirofish_core.world.tables.sheet import Row, Sheet, read_sheet

MOST_ROWS = 5_000
FORMS = (
    "It needs the columns proposition, text and effect (a message test); proposition, group and "
    "support (a poll); or a, b and winner (an A/B test)."
)
VERSIONS = ("", "text", "version", "headline", "variant", "option", "subject", "message")
COLUMNS = {
    "name": ",".join([*(f"{word} a" for word in VERSIONS), "proposition,question,policy,issue"]),
    "b": ",".join(f"{word} b" for word in VERSIONS),
    "winner": "winner,won,result",
    "text": "text,message,wording,statement",
    "effect": "effect,shift,lift,change",
    "group": "group,segment,audience",
    "support": "support,in favour,in favor,agree",
    "story": "story,context,background",
    "se": "se,standard error,std error",
}
NEEDED = {"pairs": ("b", "winner"), "messages": ("text", "effect"), "poll": ("support",)}
WINNERS = {"a": 1, "1": 1, "b": 0, "2": 0} | dict.fromkeys(
    ("tie", "draw", "none", "neither", "no winner", "no difference", "inconclusive")
)
_WINNER_IN_WORDS = re.compile(rf"(?:{'|'.join(VERSIONS)}) ?([ab])(?: wins| won)?")


def read_results(name: str, content: bytes, support_is: SupportIs | None = None) -> PastResults:
    """A row with no outcome is predicted, but not scored."""
    sheet = read_sheet(name, content, COLUMNS, needs=FORMS, free_text=True)
    forms = [form for form, fields in NEEDED.items() if set(fields) <= set(sheet.headings)]
    if not forms:
        found = ", ".join(f"“{heading}”" for heading in sheet.headings.values())
        raise UserError(f"{name} has only {found} of the columns that a backtest reads. {FORMS}")
    if len(sheet.rows) > MOST_ROWS:
        raise UserError(f"{name} has more than {MOST_ROWS:,} rows. Keep a sample of them.")
    # A poll's "Wording" and "Change" since the last one make no message test of it.
    forms.sort(key=lambda form: all(plain_heading(sheet.headings[f]) != f for f in NEEDED[form]))
    sheet = sheet if forms[0] == "pairs" else _with_propositions(sheet)
    kind: TestKind = "pairs" if forms[0] == "pairs" else "messages"
    if forms[0] == "poll":
        kind = support_is or _support_is(sheet)
    return PastResults(
        file=name,
        kind=kind,
        cases=[_case(sheet, row, kind) for row in sheet.rows],
        results=[_result(sheet, row, kind) for row in sheet.rows],
    )


def _with_propositions(sheet: Sheet) -> Sheet:
    """One that is merged down several rows is saved in the first of them only."""
    rows: list[Row] = []
    for row in sheet.rows:
        above = {"name": rows[-1].cells["name"]} if rows and "name" in rows[-1].cells else {}
        goes_on = "text" in row.cells or "group" in row.cells
        rows.append(replace(row, cells=above | row.cells) if goes_on else row)
    return replace(sheet, rows=rows)


def _support_is(sheet: Sheet) -> SupportIs:
    """Bare numbers are points on the scale of an effect. Percent signs or fractions are shares."""
    given = [row for row in sheet.rows if "support" in row.cells]
    written = sheet.headings["support"] + "".join(row.cells["support"] for row in given)
    marked = any(sign in written.casefold() for sign in ("%", "％", "percent", "pct"))
    counts_people = plain_heading(sheet.headings["support"]) != "support"
    fractions = bool(given) and all(number(sheet, row, "support") <= 1 for row in given)
    return "share" if marked or counts_people or fractions else "rating"


def _case(sheet: Sheet, row: Row, kind: TestKind) -> Case:
    def text(field: str) -> str:
        if field not in row.cells:
            raise sheet.complaint(row, field, "needs a text")
        return row.cells[field]

    setting = {"story": row.cells.get("story", ""), "group": row.cells.get("group", "")}
    if kind == "pairs":
        return Case(a=text("name"), b=text("b"), **setting)
    return Case(
        proposition=text("name"), text=text("text") if kind == "messages" else "", **setting
    )


def _result(sheet: Sheet, row: Row, kind: TestKind) -> RealResult:
    if kind == "pairs":
        return RealResult(real=_winner(sheet, row))
    field = "effect" if kind == "messages" else "support"
    if field not in row.cells:
        return RealResult()
    se = bounded(sheet, row, "se", 0, 100) if "se" in row.cells else 0
    if kind == "messages":
        return RealResult(real=bounded(sheet, row, field, -100, 100), se=se)
    real = round(100 * fraction(sheet, row, field), 6)
    return RealResult(real=real, se=100 * se if real > number(sheet, row, field) + 1e-6 else se)


def _winner(sheet: Sheet, row: Row) -> float | None:
    written = row.cells.get("winner", "tie").casefold()
    names = dict(WINNERS)
    for field, won in (("name", 1), ("b", 0)):
        names |= {sheet.headings[field].casefold(): won, row.cells[field].casefold(): won}
    if written not in names and (in_words := _WINNER_IN_WORDS.fullmatch(written)):
        written = in_words[1]
    if written not in names:
        raise sheet.complaint(row, "winner", "must be a, b or tie")
    return names[written]
