"""A poll's figures as shares of each group, whether they are percentages or head counts."""

import math
import re
from collections.abc import Sized
from dataclasses import dataclass, replace

from mirofish_core.workspace.errors import UserError
from mirofish_core.world.polls.labels import SIDES, PollAnswer
from mirofish_core.world.polls.table import Poll
from mirofish_core.world.tables.numbers import fraction, number, weight
from mirofish_core.world.tables.sheet import Row

ROUNDING = 0.021  # A poll's rounded figures can add up to a little over 100%.
BASES = ("total", "respondents", "share")

# Letters, stars and arrows after a figure mark a significant difference or a small base.
_MARKS = re.compile(r"(?<=[\d%％])(?:\s*(?:[A-Za-z]{1,6}|[*†‡↑↓▲▼+]+|\([A-Za-z, ]+\)))+$")
_COUNT_AND_PERCENTAGE = re.compile(r"[\d,. ]+\(\s*([\d.,]+\s*%)\s*\)|([\d.,]+\s*%)\s*\([^)]*\)")
_SAYS_COUNT = re.compile(r"(?i)\b(?:n|count)\b")
_SIZE = re.compile(r"(?i)[(\[]?\s*(?:n\s*=\s*)?(\d[\d,. ]*?)\s*[)\]]?")
_NAME_AND_SIZE = re.compile(r"(?i)(.+?)[\s,]*[(\[]?\b(?:n|base)\s*[=:]\s*(\d[\d,. ]*?)[)\]]?\**")
LEAST_ANSWERING = 0.8  # With the undecided, percentages come to at least this.


@dataclass(frozen=True)
class Result:
    """`shares` is by side or option. `counted` is the group's size if its heads were counted."""

    shares: dict[str, float]
    counted: float | None = None


def sampling_margin(people: float) -> float:
    """Half of the widest 95% interval of a share."""
    return round(min(0.5, 0.98 / math.sqrt(max(people, 1))), 3)


def without_marks(poll: Poll) -> Poll:
    def cleaned(row: Row) -> Row:
        figures = [field for field in (*poll.answers, *BASES) if field in row.cells]
        cells = row.cells | {field: _figure(row.cells[field]) for field in figures}
        if sized := _NAME_AND_SIZE.fullmatch(cells.get("name", "")):
            cells = {"respondents": sized[2]} | cells | {"name": sized[1]}
        if any(cells.get(field) for field in poll.answers):
            cells |= dict.fromkeys(row.dashes & poll.answers.keys(), "0")
        return replace(row, cells={field: cell for field, cell in cells.items() if cell})

    def is_redundant(answer: PollAnswer) -> bool:
        """Beside the figures that it sums up, "Net approval" may be their difference instead."""
        kinds = [each.kind for each in poll.answers.values() if each.meaning == answer.meaning]
        is_complete = kinds.count("step") > 1 or ("plain" in kinds and "step" not in kinds)
        return answer.kind == "net" and is_complete

    answers = {field: answer for field, answer in poll.answers.items() if not is_redundant(answer)}
    rows, headings = [cleaned(row) for row in poll.sheet.rows], poll.sheet.headings
    if all("respondents" in row.cells for row in rows):
        headings = {"respondents": "n"} | headings
    return replace(poll, answers=answers, sheet=replace(poll.sheet, headings=headings, rows=rows))


def results(poll: Poll, options: tuple[str, ...]) -> list[Result | None]:
    """One for each row, which is None where the row gives no answers."""
    bases = _head_counts(poll)
    figures = [_fractions(poll, row, bases.get(row.place)) for row in poll.sheet.rows]
    are_steps = any(_cannot_be_sums(poll, given) for given in figures)
    return [
        Result(_shares(poll, row, given, options, are_steps), bases.get(row.place))
        if given
        else None
        for row, given in zip(poll.sheet.rows, figures, strict=True)
    ]


def _fractions(poll: Poll, row: Row, base: float | None) -> dict[str, float]:
    sheet, fields = poll.sheet, [field for field in poll.answers if field in row.cells]
    if base:
        return {field: number(sheet, row, field, large=True) / base for field in fields}
    given = {field: fraction(sheet, row, field, *poll.answers) for field in fields}
    # A pivot table may give each cell as a share of the whole sample, and not of its group.
    total = fraction(sheet, row, "total") if "%" in row.cells.get("total", "") else 0
    if 0 < total < LEAST_ANSWERING and abs(sum(given.values()) - total) <= ROUNDING:
        return {field: share / sum(given.values()) for field, share in given.items()}
    return given


def _figure(cell: str) -> str:
    if both := _COUNT_AND_PERCENTAGE.fullmatch(cell):
        return both[1] or both[2]
    if size := _SIZE.fullmatch(cell):
        return size[1]
    if re.fullmatch(r"<\s*(1|0?[.,]5)\s*%?", cell):
        return "0.5%"
    # One star is less than half a per cent, and more stars hide a base that is too small.
    return {"*": "0", "*%": "0", "**": "", "***": ""}.get(cell, _MARKS.sub("", cell))


def _head_counts(poll: Poll) -> dict[str, float]:
    """The size of each row's group by its place, if the answers are numbers of people."""
    sheet = poll.sheet
    fields = [field for field, answer in poll.answers.items() if answer.kind != "net"]
    rows = [row for row in sheet.rows if any(field in row.cells for field in fields)]
    typed = [sheet.headings[f] + row.cells[f] for row in rows for f in fields if f in row.cells]
    if not rows or re.search("[%％]|(?i:percent|pct)", "".join(typed)):
        return {}
    values = [[number(sheet, r, f, large=True) for f in fields if f in r.cells] for r in rows]
    plain = [number(sheet, r, f) for r in rows for f in fields if f in r.cells]
    sums = [sum(each) for each in values]
    if max(plain) <= 1 and not all(map(float.is_integer, plain)):
        return {}
    says_count = all(_SAYS_COUNT.search(sheet.headings[field]) for field in fields)
    if not says_count and all(abs(total - 100) <= 100 * _rounding(fields) for total in sums):
        return {}
    may_be_percent = max(sums) <= 100 * (1 + ROUNDING)
    places = [row.place for row in rows]
    for field in (f for f in BASES if all(f in row.cells for row in rows)):
        sizes = [weight(sheet, row, field) for row in rows]
        answered = [total / size for total, size in zip(sums, sizes, strict=True)]
        if all(abs(share - 1) <= ROUNDING for share in answered):
            return dict(zip(places, sums, strict=True))
        if field != "share" and all(0.5 <= share <= 1 for share in answered):
            if may_be_percent and not says_count and set(sizes) != {100}:
                raise _could_be_either(poll)
            return dict(zip(places, sizes, strict=True))
    # Where a side is given beside one of its steps, percentages add up to more than 100 too.
    beyond_percent = max(map(max, values)) > 100 or (
        min(abs(total - 100) for total in sums) > 100 * ROUNDING
        and not may_be_percent
        and len({poll.answers[field].meaning for field in fields}) == len(fields) > 2
    )
    is_whole = all(value.is_integer() for each in values for value in each)
    counts = is_whole and (says_count or beyond_percent)
    is_complete = any(poll.answers[field].meaning == "undecided" for field in fields)
    if is_whole and not counts and is_complete and max(sums) < 100 * LEAST_ANSWERING:
        raise _could_be_either(poll)
    return dict(zip(places, sums, strict=True)) if counts else {}


def _could_be_either(poll: Poll) -> UserError:
    return UserError(
        f"{poll.sheet.name}: its answers could be percentages or numbers of people. Put "
        "“(%)” or “(count)” after each answer's heading."
    )


def _rounding(figures: Sized) -> float:
    """Each figure may be half a point off."""
    return max(ROUNDING, 0.005 * len(figures) + 0.006)


def _shares(
    poll: Poll, row: Row, given: dict[str, float], options: tuple[str, ...], are_steps: bool
) -> dict[str, float]:
    meanings = dict.fromkeys(poll.answers[field].meaning for field in given)
    totals = {meaning: _total(poll, row, given, meaning, are_steps) for meaning in meanings}
    missing = [meaning for meaning in options or SIDES if meaning not in totals]
    has_everyone = abs(sum(totals.values()) - 1) < 0.005
    if missing and (options or len(totals) == 1) and not has_everyone:
        raise UserError(
            f"{poll.sheet.name}, {row.place}: there is no figure for “{missing[0]}”, which is "
            "needed too, to tell who is undecided."
        )
    rest = max(0, 1 - sum(totals.values()))
    shares = {meaning: totals.get(meaning, rest) for meaning in options or SIDES}
    if (total := sum(shares.values())) > 1 + ROUNDING * len(shares) / 2:
        last = [field for field in given if poll.answers[field].meaning in shares][-1]
        raise poll.sheet.complaint(row, last, "and the other answers add up to more than 100%")
    return {meaning: round(share / max(1, total), 9) for meaning, share in shares.items()}


def _by_kind(poll: Poll, given: dict[str, float], meaning: str) -> list[list[str]]:
    return [
        [f for f in given if (poll.answers[f].meaning, poll.answers[f].kind) == (meaning, kind)]
        for kind in ("plain", "step", "net")
    ]


def _cannot_be_sums(poll: Poll, given: dict[str, float]) -> bool:
    """Whether this row shows that "Agree" is a step of the scale, and not the sum of its side."""
    for meaning in {poll.answers[field].meaning for field in given}:
        plain, steps, _ = _by_kind(poll, given, meaning)
        gap = sum(given[field] for field in plain) - sum(given[field] for field in steps)
        if plain and (gap < -ROUNDING or (steps[1:] and gap > ROUNDING)):
            return True
    return False


def _total(poll: Poll, row: Row, given: dict[str, float], meaning: str, are_steps: bool) -> float:
    """The steps of a scale are added up. "Agree" may be one of them, or be their sum already."""
    plain, steps, nets = _by_kind(poll, given, meaning)
    excess = sum(share for f, share in given.items() if poll.answers[f].kind != "net") - 1
    if not (plain and steps):
        fields = plain or (steps if len(steps) > 1 else nets[:1] or steps)
    elif are_steps or abs(excess) <= _rounding(given):
        fields = plain + steps
    elif excess > 0 or steps[1:]:
        fields = plain
    elif not (fields := nets[:1]):
        problem = "may or may not include the strong answers. Add a column for the undecided"
        raise poll.sheet.complaint(row, plain[0], problem)
    return sum(given[field] for field in fields)
