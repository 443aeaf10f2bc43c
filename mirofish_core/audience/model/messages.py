"""Asking a language model what messages do to their readers."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from mirofish_core.audience.costs import MESSAGES_PER_CALL, TURNS_PER_CALL
from mirofish_core.audience.groups import INTEREST_OF_BEING_SINGLED_OUT, described, shrunk
from mirofish_core.audience.model.answers import (
    MESSAGES,
    PRIVATE_MESSAGES,
    PRIVATE_TURNS,
    TURNS,
    GroupReaction,
    TurnReaction,
)
from mirofish_core.audience.story import public_story
from mirofish_core.documents.clipping import clipped
from mirofish_core.world.appraisal import Message, MessageKind
from mirofish_core.world.schema import Appraisal, World, side_of

if TYPE_CHECKING:
    from mirofish_core.models.gateway import Gateway

LONGEST_MESSAGE, LONGEST_CONTEXT = 2_500, 500
# Turns are judged hundreds of times in a run, so their prompt holds only the start of each text.
STORY_FOR_TURNS, POINT_FOR_TURNS, PARENT_OF_A_TURN = 400, 80, 120
FIRST_POINTS, LATEST_POINTS = 25, 15

KINDS: dict[MessageKind, str] = {
    "post": "a post",
    "argument": "a point made in the debate",
    "news": "the news as it breaks",
    "leak": "a leak, not public before",
    "rumour": "an unconfirmed rumour",
    "correction": "a correction",
    "development": "news of a new step",
    "withdrawal": "a withdrawal",
}


def ask_about_messages(
    gateway: "Gateway", world: World, messages: Sequence[Message]
) -> list[Appraisal | None]:
    items = [
        {
            "about": _about(world, message),
            "text": clipped(message.text, LONGEST_MESSAGE),
            "replaces": clipped(message.replaces, LONGEST_CONTEXT),
            "answers": clipped(message.answers, LONGEST_CONTEXT),
            "context": clipped(message.context, LONGEST_MESSAGE),
            "earlier": [(who, clipped(text, LONGEST_CONTEXT)) for who, text in message.earlier],
        }
        for message in messages
    ]
    answers = gateway.ask_each(
        PRIVATE_MESSAGES if any(message.private for message in messages) else MESSAGES,
        items,
        per_call=MESSAGES_PER_CALL,
        story=public_story(world),
        groups=[described(segment) for segment in world.crowd.segments],
        **_question(world),
    )
    return [_of_message(world, answer) if answer else None for answer in answers]


def ask_about_turns(
    gateway: "Gateway", world: World, messages: Sequence[Message]
) -> list[Appraisal | None]:
    known = [(n, point) for n, point in enumerate(world.arguments, 1) if not point.unsure]
    known = known[:FIRST_POINTS] + known[FIRST_POINTS:][-LATEST_POINTS:]
    points = {n: clipped(point.text, POINT_FOR_TURNS) for n, point in known}
    items = [
        {
            "speaker": message.speaker,
            "text": clipped(message.text, LONGEST_MESSAGE),
            "answers": clipped(message.answers, PARENT_OF_A_TURN),
        }
        for message in messages
    ]
    answers = gateway.ask_each(
        PRIVATE_TURNS if any(message.private for message in messages) else TURNS,
        items,
        per_call=TURNS_PER_CALL,
        story=public_story(world, STORY_FOR_TURNS),
        points=list(points.items()),
        **_question(world),
    )
    scores = [_scores(world, a, 0.3 + a.heat / 25) if a else None for a in answers]
    for score, answer in zip(scores, answers, strict=True):
        if score and answer and answer.point and answer.point in points:
            score.repeats = answer.point - 1
    return scores


def _question(world: World) -> dict[str, Any]:
    """Options are listed alphabetically, so that the analyst's order cannot matter."""
    if world.is_choice:
        return {"open": False, "options": sorted(world.options), "proposition": ""}
    return {"open": world.is_open, "options": [], "proposition": world.proposition}


def _about(world: World, message: Message) -> str:
    parts = [KINDS[message.kind]]
    if message.speaker and message.kind == "leak":
        parts = [f"not public before, and now disclosed openly by {message.speaker}"]
    elif message.speaker:
        parts.append(f"{'by' if message.kind == 'development' else 'from'} {message.speaker}")
    if message.stance is not None and (side := side_of(message.stance)) != "neutral":
        what = message.option if world.is_choice else ""
        parts.append(f"{'in favour' if side == 'support' else 'against'}{what and f': {what}'}")
    if message.context:
        parts.append("a passage of the document above")
    return ", ".join(parts)


def _scores(world: World, answer: GroupReaction | TurnReaction, interest: float) -> Appraisal:
    count = len(world.crowd.segments)
    options = dict(enumerate(sorted(world.options), 1)) if world.is_choice else {}
    option = options.get(answer.option or 0, "")
    sided = bool(option) if world.is_choice else not world.is_open
    return Appraisal(
        stance=_within(answer.side / 10, -1, 1) if sided else 0,
        option=option,
        emotion=_within(answer.heat / 10, 0, 1),
        shifts=[_within(answer.shift, -100, 100) if sided else 0] * count,
        interest=[_within(interest, 0.02, 1)] * count,
    )


def _of_message(world: World, answer: GroupReaction) -> Appraisal:
    score = _scores(world, answer, answer.draw / 100)
    score.reason = answer.why
    named = {name.casefold() for name in answer.exposes}
    score.discredits = [
        member.name
        for member in world.cast
        if named & {name.casefold() for name in (member.name, *member.aliases)}
    ]
    for number, shift in (pair for pair in answer.groups if len(pair) == 2):
        if 0 <= (group := int(number) - 1) < len(score.shifts) and not world.is_open:
            score.shifts[group] = _within(shrunk(shift, answer.shift), -100, 100)
            score.interest[group] = min(1, score.interest[group] + INTEREST_OF_BEING_SINGLED_OUT)
    return score


def _within(value: float, low: float, high: float) -> float:
    return round(float(np.clip(np.nan_to_num(value), low, high)), 3)
