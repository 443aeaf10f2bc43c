"""Appraising messages: the one judgement that drives the whole crowd."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from mirofish_core.workspace.files import digest
from mirofish_core.world.schema import Appraisal, Argument, Event, World, side_of


@dataclass(frozen=True)
class Message:
    """`side` is the speaker's own stance, which tells an apology from an attack."""

    text: str
    speaker: str = ""
    side: float = 0.0


class Appraiser(Protocol):
    def appraise(self, world: World, messages: Sequence[Message]) -> list[Appraisal]:
        """One appraisal for each message, for every segment of `world`. Thread-safe."""


def appraised(world: World, appraiser: Appraiser) -> World:
    """A copy in which every argument and event has an appraisal that fits the world as it is."""
    world = world.model_copy(deep=True)
    if stale := unappraised(world):
        messages = [message_of(world, item) for item in stale]
        scores = appraiser.appraise(world, messages)
        for item, message, score in zip(stale, messages, scores, strict=True):
            if isinstance(item, Argument) and _changed_sides(item.appraisal, score):
                item.lines = {}  # They were worded for the other side.
            item.appraisal = score.model_copy(update={"basis": _basis(world, message)})
    return world


def unappraised(world: World) -> list[Argument | Event]:
    items: list[Argument | Event] = [*world.arguments, *world.events]
    return [item for item in items if not _is_fresh(world, item)]


def message_of(world: World, item: Argument | Event) -> Message:
    who = item.speaker if isinstance(item, Argument) else item.agent
    if who in (None, ""):
        return Message(item.text)
    member = world.member(str(who))
    return Message(item.text, member.name, member.stance)


def _changed_sides(before: Appraisal | None, now: Appraisal) -> bool:
    return before is not None and side_of(before.stance) not in ("neutral", side_of(now.stance))


def _is_fresh(world: World, item: Argument | Event) -> bool:
    score = item.appraisal
    return (
        score is not None
        and len(score.shifts) == len(score.interest) == len(world.crowd.segments)
        and score.basis in ("", _basis(world, message_of(world, item)))
    )


def _basis(world: World, message: Message) -> str:
    """Shares and starting opinions are left out, so that trying others needs no model."""
    audience = [(segment.name, segment.concerns) for segment in world.crowd.segments]
    return digest(world.proposition, audience, message.text, side_of(message.side))
