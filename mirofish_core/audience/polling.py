"""Questions put to groups. Starting opinion, surveys and backtests of polls all ask this way."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from mirofish_core.audience.error import Z_95
from mirofish_core.audience.groups import described
from mirofish_core.audience.story import public_story
from mirofish_core.posts.wording import shares_text
from mirofish_core.world.schema import Crowd, Segment, World

SUPPORT_SCALE = ("Strongly oppose", "Oppose", "Neither, or unsure", "Support", "Strongly support")
UNDECIDED = "Undecided, or none of these"


@dataclass(frozen=True)
class GroupQuestion:
    question: str
    answers: tuple[str, ...]
    group: str


@dataclass(frozen=True)
class GroupAnswer:
    """`shares` follow the order of the question's answers, and add up to 1."""

    shares: list[float]
    reason: str


class Pollster(Protocol):
    def poll(self, story: str, questions: Sequence[GroupQuestion]) -> list[GroupAnswer | None]:
        """None where there is no usable answer."""


def support_question(proposition: str, group: str) -> GroupQuestion:
    return GroupQuestion(f"Do you oppose or support this? {proposition}", SUPPORT_SCALE, group)


def share_in_favour(answer: GroupAnswer) -> float:
    return sum(answer.shares[3:])


def mean_rating(answer: GroupAnswer) -> float:
    """From 0 to 1, with the scale's steps evenly spaced."""
    return sum(step * share for step, share in enumerate(answer.shares)) / (len(SUPPORT_SCALE) - 1)


def polled_crowd(world: World, pollster: Pollster, error: float) -> Crowd:
    """`error` is the standard deviation of a share's error, in points."""
    crowd = world.crowd.model_copy(deep=True)
    unknown = [s for s in crowd.segments if s.origin not in ("poll", "analyst")]
    if world.is_open:
        return crowd
    options = sorted(world.options)
    leaving = [o for o in options if len(options) > 2 and o not in crowd.second_choices]
    questions = [_first_choice(world, segment) for segment in unknown]
    questions += [_second_choice(options, option) for option in leaving]
    answers = pollster.poll(public_story(world) + _posted(world), questions)
    for segment, answer in zip(unknown, answers, strict=False):
        if answer is None:
            continue
        if world.is_choice:
            segment.choices = dict(zip(options, answer.shares, strict=False))
        else:
            segment.oppose = round(sum(answer.shares[:2]), 4)
            segment.support = min(round(share_in_favour(answer), 4), 1 - segment.oppose)
        segment.origin, segment.reason, segment.source = "model", answer.reason, None
        segment.margin = min(1, round(Z_95 * error / 100, 3))
    for option, answer in zip(leaving, answers[len(unknown) :], strict=True):
        if answer:
            others = [each for each in options if each != option]
            crowd.second_choices[option] = dict(zip(others, answer.shares, strict=False))
    return crowd


def _posted(world: World) -> str:
    """Imported posts are evidence of opinion, which the pollster is better placed to weigh."""
    if (seen := world.observed) is None:
        return ""
    return (
        f"\nOf {seen.posts:,} real posts about it: {shares_text(seen)}. Those who post are "
        "usually angrier and surer than the public."
    )


def _first_choice(world: World, segment: Segment) -> GroupQuestion:
    if not world.is_choice:
        return support_question(world.proposition, described(segment))
    answers = (*sorted(world.options), UNDECIDED)
    return GroupQuestion("Which would you choose today?", answers, described(segment))


def _second_choice(options: Sequence[str], gone: str) -> GroupQuestion:
    answers = (*(option for option in options if option != gone), UNDECIDED)
    question = f"If “{gone}” were no longer on offer, which would you choose?"
    return GroupQuestion(question, answers, f"Those who now choose “{gone}”")
