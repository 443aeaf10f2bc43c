"""A poll or census file as the crowd's segments."""

import re
from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean
from typing import Any, get_args

from mirofish_core.documents.grids import SEPARATORS, Grid, plain_heading, read_grids
from mirofish_core.documents.phrases import load_phrases
from mirofish_core.workspace.errors import UserError
from mirofish_core.world.changes import with_segments
from mirofish_core.world.polls.breakdowns import breakdowns
from mirofish_core.world.polls.crosstab import polls_by_columns
from mirofish_core.world.polls.figures import (
    LEAST_ANSWERING,
    Result,
    results,
    sampling_margin,
    without_marks,
)
from mirofish_core.world.polls.labels import EVERYONE
from mirofish_core.world.polls.long_table import widened
from mirofish_core.world.polls.overall import opinion_fields, with_overall
from mirofish_core.world.polls.remainder import remainder
from mirofish_core.world.polls.respondents import polls_by_respondent
from mirofish_core.world.polls.series import one_by_one
from mirofish_core.world.polls.table import Poll, polls_by_rows
from mirofish_core.world.publics import MARGINS, PHRASES
from mirofish_core.world.schema import Origin, Segment, World
from mirofish_core.world.tables.numbers import bounded, fraction, weight
from mirofish_core.world.tables.sheet import Row, Sheet, split_list


def import_segments(
    world: World,
    name: str,
    content: bytes,
    *,
    question: str | None = None,
    breakdown: str | None = None,
    reverse: bool = False,
) -> World:
    """`question` and `breakdown` pick one of several, by its number or by words of its name."""
    questions = read_polls(world, name, content)
    polls = questions[_picked(name, "question", list(questions), question)]
    return with_poll(world, polls[_picked(name, "breakdown", list(polls), breakdown)], reverse)


def read_polls(world: World, name: str, content: bytes) -> dict[str, dict[str, Poll]]:
    """Everything that the file holds, by question and then by breakdown."""
    options = _options(world)
    found: dict[str, list[Poll]] = {}
    failures = []
    grids = read_grids(name, content)
    for title, grid in grids.items():
        try:
            if title in SEPARATORS or all(grid != grids[other] for other in found):
                found[title] = _polls_in(name, grid, options)
        except UserError as failure:  # A wrong separator, or a sheet of notes, is no mistake.
            failures.append(failure)
    best = max(found.values(), key=_richness, default=[])
    if failures and not any(poll.answers for poll in best):
        raise failures[0]
    if not best or (options and not best[0].answers and holds_poll(name, content)):
        raise UserError(_no_poll(name, options))
    sheets = {t: polls for t, polls in found.items() if any(poll.answers for poll in polls)}
    if len(sheets) > 1 and not sheets.keys() & set(SEPARATORS):
        best = [
            replace(poll, question=": ".join(filter(None, [title, poll.question])))
            for title, polls in sheets.items()
            for poll in polls
        ]
    best = [each for poll in best for each in one_by_one(without_marks(poll))]
    questions: dict[str, dict[str, Poll]] = {}
    for number, poll in enumerate(best, 1):
        label = poll.question or (f"Question {number}" if best[1:] else "")
        label += f" ({number})" if label in questions else ""
        if parts := breakdowns(replace(poll, question=label)):
            questions[label] = {part.breakdown: part for part in parts}
    if not questions:
        raise UserError(f"{name} has headings, but no rows beneath them.")
    return questions


def holds_poll(name: str, content: bytes) -> bool:
    """Whether the file is a table of answers for and against something."""
    try:
        grids = read_grids(name, content).values()
        return any(poll.answers for grid in grids for poll in _polls_in(name, grid, ()))
    except UserError:
        return False


def with_poll(world: World, poll: Poll, reverse: bool = False) -> World:
    """The poll's groups replace the crowd's. One of the same name fills in what it leaves out.

    A result for everyone keeps the crowd's groups. `reverse` is for a poll that asked about the
    opposite of the world's proposition.
    """
    if reverse:
        sides = {"support": "oppose", "oppose": "support"}
        answers = {
            f: replace(a, meaning=sides.get(a.meaning, a.meaning)) for f, a in poll.answers.items()
        }
        poll = replace(poll, answers=answers)
    totals = [row.cells.get(field, "") for row in poll.everyone for field in poll.answers]
    if sum(bool(re.fullmatch(r"100([.,]0+)?\s*%", cell)) for cell in totals) > 1:
        raise UserError(
            f"{poll.sheet.name}: each answer adds up to 100% across the groups. Export the table "
            "with counts, or with percentages of each group."
        )
    sheet, found = poll.sheet, results(poll, _options(world))
    if found[0] and EVERYONE.fullmatch(sheet.rows[0].cells.get("name", "")):
        fields = _basis(world, poll, sheet.rows[0], found[0]) | {"size_assumed": True}
        return with_segments(world, with_overall(world.crowd.segments, found[0].shares, **fields))
    known = {segment.name.casefold(): segment for segment in world.crowd.segments}
    usual = fmean(segment.share for segment in known.values())
    segments: dict[str, Segment] = {}
    for row, result in zip(sheet.rows, found, strict=True):
        if not (key := row.cells.get("name", "").casefold()) or key in segments:
            raise sheet.complaint(row, "name", "needs to be a name that no other row has")
        before = known.get(key) or Segment(name=key, share=usual, margin=MARGINS["assumed"])
        fields = _description(sheet, row, result)
        if result:
            opinion, basis = opinion_fields(result.shares), _basis(world, poll, row, result)
            # An export that comes back unchanged keeps the reasons for its figures.
            same = "origin" in row.cells and basis["origin"] == before.origin
            same = same and all(getattr(before, f) == value for f, value in opinion.items())
            fields |= opinion | ({"margin": basis["margin"]} if same else basis)
        segments[key] = Segment.model_validate(dict(before) | fields)
    if rest := remainder(poll, _options(world)):
        size, shares = rest
        fields = _basis(world, poll, poll.everyone[0], Result(shares)) | opinion_fields(shares)
        fields["margin"] = max(segment.margin for segment in segments.values())
        name = load_phrases(PHRASES, world.language)["everyone_else"]
        segments.setdefault(name.casefold(), Segment(name=name, share=size, **fields))
    return with_segments(world, list(segments.values()))


def _options(world: World) -> tuple[str, ...]:
    return tuple(world.options) if world.is_choice else ()


def _polls_in(name: str, grid: Grid, options: tuple[str, ...]) -> list[Poll]:
    grid = widened(grid, options)
    across = polls_by_columns(name, grid, options)
    if not across and (people := polls_by_respondent(name, grid, options)):
        return people
    try:
        upright = polls_by_rows(name, grid, options)
    except UserError:
        if not across:
            raise
        return across
    is_census = upright and not upright[0].answers and "share" in upright[0].sheet.headings
    if is_census and not options and len(across) == len(across[0].sheet.rows if across else []):
        return upright  # Its groups happen to be named like answers.
    return max(across, upright, key=_richness)


def _richness(polls: list[Poll]) -> tuple[int, int]:
    """ "Yes" and "No" are the least telling answers, as they also name groups."""
    headings = {plain_heading(p.sheet.headings[field]) for p in polls for field in p.answers}
    columns = max((len(poll.sheet.headings) for poll in polls), default=0)
    return len(headings) + len(headings - {"yes", "no"}), columns


def _no_poll(name: str, options: tuple[str, ...]) -> str:
    answers = ", ".join(f"“{answer}”" for answer in options or ("Support", "Oppose"))
    return (
        f"{name} holds no poll that can be read. It needs a column headed “Segment”, with a row "
        f"for each group and columns for {answers}; or a row for each of those answers; or a row "
        "for each respondent, with the answers in words and not as codes."
    )


def _picked(name: str, kind: str, labels: Sequence[str], wanted: str | None) -> str:
    text = (wanted or "").strip().casefold()
    fitting = (
        [label for label in labels if text and text == label.casefold()]
        or [label for number, label in enumerate(labels, 1) if text == str(number)]
        or [label for label in labels if text in label.casefold()]
    )
    if len(fitting) == 1:
        return fitting[0]
    problem = f"has no one {kind} called “{wanted}”" if text else f"holds {len(labels)} {kind}s"
    choices = "; ".join(f"{n}. {label or 'unnamed'}" for n, label in enumerate(labels, 1))
    option = f"`mirofish segments PROJECT --import FILE --{kind} NUMBER`"
    option += f" (for `run`, `--poll-{kind}`)"
    raise UserError(f"{name} {problem}. Pick one on the World page, or with {option}: {choices}")


def _description(sheet: Sheet, row: Row, result: Result | None) -> dict[str, Any]:
    fields: dict[str, Any] = {"name": row.cells["name"]}
    if size := next((f for f in ("share", "respondents") if f in sheet.headings), None):
        fields["share"] = weight(sheet, row, size)
    elif "%" in row.cells.get("total", "") and fraction(sheet, row, "total") < LEAST_ANSWERING:
        fields["share"] = weight(sheet, row, "total")
    elif result and result.counted:
        fields["share"] = result.counted
    is_marked = row.cells.get("share_origin", "").casefold() == "assumed"
    fields["size_assumed"] = is_marked or "share" not in fields
    if "concerns" in row.cells:
        fields["concerns"] = split_list(row.cells["concerns"])
    if "openness" in row.cells:
        fields["openness"] = fraction(sheet, row, "openness")
    if "activity" in row.cells:
        fields["activity"] = bounded(sheet, row, "activity", 0, 10)
    return fields


def _basis(world: World, poll: Poll, row: Row, result: Result) -> dict[str, Any]:
    """Where a group's figures come from, and how far they may be off."""
    sheet = poll.sheet
    origin: Any = row.cells.get("origin", "poll").casefold()
    if origin not in get_args(Origin):
        raise sheet.complaint(row, "origin", f"must be one of {', '.join(get_args(Origin))}")
    if "margin" in row.cells:
        margin = fraction(sheet, row, "margin")
        margin = margin / 100 if margin == 1 else margin
    elif "respondents" in row.cells:
        margin = sampling_margin(weight(sheet, row, "respondents"))
    else:
        margin = (
            sampling_margin(result.counted)
            if result.counted
            else MARGINS.get(origin, MARGINS["inferred"])
        )
    return {
        "origin": origin,
        "margin": margin,
        "source": None,
        "scaled_from": None,
        "measured": world.proposition,
        "reason": ": ".join(filter(None, [sheet.name, poll.question])),
    }
