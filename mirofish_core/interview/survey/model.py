"""Survey answers predicted by a language model, as a distribution for each group."""

from dataclasses import dataclass
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from mirofish_core.audience.error import Z_95
from mirofish_core.audience.groups import described
from mirofish_core.audience.judge import GroupJudge
from mirofish_core.audience.polling import GroupQuestion
from mirofish_core.audience.story import public_story
from mirofish_core.documents.clipping import clipped
from mirofish_core.documents.escaping import printable
from mirofish_core.interview.schema import Tally
from mirofish_core.interview.survey.fieldwork import Fieldwork, SurveyFindings
from mirofish_core.simulation.schema import Point, RoundEnd
from mirofish_core.workspace.errors import UserError
from mirofish_core.world.schema import Segment, World

DOES_NOT_APPLY = "Does not apply"
DOES_NOT_APPLY_AS_ASKED = f"{DOES_NOT_APPLY} (the question assumes something untrue of them)"
SCALE_NOTE = " (Unless the question says otherwise, the lowest number is the least or worst.)"
LEAST_SHOWN = 0.005
MOST_HAPPENINGS, HAPPENING_CHARACTERS = 6, 300
MOST_POINTS, POINT_CHARACTERS = 2, 140
# An assumption: most of the judge's error about a group is the same before and after.
ERROR_LEFT_IN_A_CHANGE = 0.5
POSITIONS = {"support": "in favour", "oppose": "against", "neutral": "undecided"}


@dataclass(frozen=True)
class ModelSurveyor:
    judge: GroupJudge

    def ask(self, work: Fieldwork) -> SurveyFindings:
        form, record = work.form, work.record
        segments = [s for s in record.world.crowd.segments if s.name in work.sizes]
        question = form.question + SCALE_NOTE * form.scale
        offered = any(choice.casefold() == DOES_NOT_APPLY.casefold() for choice in form.choices)
        choices = form.choices + [DOES_NOT_APPLY] * (not offered)
        answers = tuple(form.choices + [DOES_NOT_APPLY_AS_ASKED] * (not offered))
        groups = _before_and_after(work, segments)
        polled = self.judge.poll(
            _story(work), [GroupQuestion(question, answers, g) for g in groups]
        )
        found = {
            segment.name: (before, after)
            for segment, before, after in zip(segments, polled[::2], polled[1::2], strict=True)
            if before and after
        }
        if not found:
            raise UserError("The model gave no usable answer. Try again, or try a stronger model.")
        shares = np.array([[answer.shares for answer in both] for both in found.values()])
        if not offered and shares[..., -1].max() < LEAST_SHOWN:
            choices, shares = form.choices, shares[..., :-1]
        sizes = [work.sizes[name] for name in found]
        rows = [(None, sum(sizes), np.average(shares, 0, sizes))]
        error = self.judge.errors.poll / 100
        return SurveyFindings(
            method=_method([name for name in work.sizes if name not in found]),
            tallies=[
                tally
                for name, size, both in [*rows, *zip(found, sizes, shares, strict=True)]
                for tally in _tallies(name, size, choices, both, error)
            ],
            reasons={name: printable(after.reason) for name, (_, after) in found.items()},
        )


def _story(work: Fieldwork) -> str:
    """Only what was posted in the run is added, so nothing private can reach it."""
    later = [
        f"- {each.name or 'News'}: {clipped(each.text, HAPPENING_CHARACTERS)}"
        for each in work.record.happenings(work.minute)
        if (each.minute or each.name or each.kind != "post") and set(work.platforms) & {*each.posts}
    ][-MOST_HAPPENINGS:]
    heading = ["This came later, and is known only to the groups that are marked LATER:"]
    return "\n".join([public_story(work.record.world), *heading * bool(later), *later])


def _before_and_after(work: Fieldwork, segments: list[Segment]) -> list[str]:
    world, curves = work.record.world, work.record.curves()
    first = [curves[platform][0] for platform in work.platforms]
    last = [[e for e in curves[p] if e.minute <= work.minute][-1] for p in work.platforms]
    points = work.record.points(work.minute)
    reach = f"{fmean(end.reach for end in last):.0%} of the public saw some of it"
    groups = []
    for segment in segments:
        before = f"{described(segment)}, AT FIRST.{_standing(world, first, segment)}"
        after = (
            f"{described(segment)}, LATER, after {work.minute / 60:g} hours of debate online "
            f"({reach}).{_standing(world, last, segment)}{_moved_by(points, segment)}"
        )
        groups += [before, after if work.minute else before]
    return groups


def _standing(world: World, ends: list[RoundEnd], segment: Segment) -> str:
    if world.is_open:
        return ""
    shares = [end.segments[segment.name].by_position() for end in ends]
    parts = [f"{fmean(s[p] for s in shares):.0%} {POSITIONS.get(p, p)}" for p in sorted(shares[0])]
    subject = "Their choice" if world.is_choice else f"On {world.proposition}"
    return f" {subject}: {', '.join(parts)}."


def _moved_by(points: list[Point], segment: Segment) -> str:
    moved = [point for point in points if point.by_segment.get(segment.name)]
    moved.sort(key=lambda point: -abs(point.by_segment[segment.name]))
    quotes = [f"“{clipped(point.text, POINT_CHARACTERS)}”" for point in moved[:MOST_POINTS]]
    return f" Most moved by: {' and '.join(quotes)}" if quotes else ""


def _tallies(
    group: str | None, size: int, choices: list[str], shares: NDArray[np.float64], error: float
) -> list[Tally]:
    """`error` holds for a share near a half. A judge is less far out about a very small one."""
    near = shares.clip(0.05, 0.95)
    margins = Z_95 * error * 2 * np.sqrt(near * (1 - near))
    return [
        Tally(
            segment=group,
            choice=choice,
            asked=size,
            before=before,
            before_margin=margin[0],
            after=after,
            after_margin=margin[1],
            change_margin=ERROR_LEFT_IN_A_CHANGE * margin.mean(),
        )
        for choice, (before, after), margin in zip(choices, shares.T, margins.T, strict=True)
    ]


def _method(unanswered: list[str]) -> str:
    left_out = f" It gave no usable answer for {', '.join(unanswered)}, who are left out."
    return (
        "A language model predicted each group's answers from the story, where the group stood "
        f"and what it saw.{left_out * bool(unanswered)}"
    )
