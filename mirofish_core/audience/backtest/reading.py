"""Reading the analyst's past results: a message test, a poll or an A/B test."""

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
COLUMNS = {
    "name": "a,text a,version a,headline a,variant a,option a,proposition,issue,question,policy",
    "b": "b,text b,version b,headline b,variant b,option b",
    "winner": "winner,won,result",
    "text": "text,message,wording,statement",
    "effect": "effect,shift,lift,change",
    "group": "group,segment,audience",
    "support": "support,in favour,in favor,agree",
    "story": "story,context,background",
    "se": "se,standard error,std error",
}
NEEDED = {"pairs": ("b", "winner"), "messages": ("text", "effect"), "poll": ("support",)}
WINNERS = {"a": 1, "1": 1, "b": 0, "2": 0, "tie": None, "draw": None, "none": None, "neither": None}


def read_results(name: str, content: bytes, support_is: SupportIs | None = None) -> PastResults:
    """A row with no outcome is predicted, but not scored."""
    sheet = read_sheet(name, content, COLUMNS, needs=FORMS, free_text=True)
    forms = [form for form, fields in NEEDED.items() if set(fields) <= set(sheet.headings)]
    if not forms:
        found = ", ".join(f"“{heading}”" for heading in sheet.headings.values())
        raise UserError(f"{name} has only {found} of the columns that a backtest reads. {FORMS}")
    if len(sheet.rows) > MOST_ROWS:
        raise UserError(f"{name} has more than {MOST_ROWS:,} rows. Keep a sample of them.")
    kind: TestKind = "pairs" if forms[0] == "pairs" else "messages"
    if forms[0] == "poll":
        kind = support_is or _support_is(sheet)
    return PastResults(
        file=name,
        kind=kind,
        cases=[_case(sheet, row, kind) for row in sheet.rows],
        results=[_result(sheet, row, kind) for row in sheet.rows],
    )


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
    if written not in names:
        raise sheet.complaint(row, "winner", "must be a, b or tie")
    return names[written]
