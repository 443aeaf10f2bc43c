"""Appraisal by a language model."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import TYPE_CHECKING

from mirofish_core.world.appraisal import Message
from mirofish_core.world.model.answers import Landing, appraisal_prompt, clamped
from mirofish_core.world.schema import Appraisal, World, side_of

if TYPE_CHECKING:
    from mirofish_core.models.gateway import Gateway

PER_CALL = 8
LONGEST_MESSAGE = 2_000


@dataclass(frozen=True)
class ModelAppraiser:
    gateway: "Gateway"

    def appraise(self, world: World, messages: Sequence[Message]) -> list[Appraisal]:
        segments = world.crowd.segments
        items = [
            {
                "speaker": message.speaker,
                "side": side_of(message.side),
                "text": " ".join(message.text.split())[:LONGEST_MESSAGE],
            }
            for message in messages
        ]
        answers = self.gateway.ask_each(
            appraisal_prompt(len(segments)),
            items,
            per_call=PER_CALL,
            proposition=world.proposition,
            segments=[{"name": s.name, "concerns": s.concerns[:4]} for s in segments],
        )
        return [
            _appraisal(answer or _unnoticed(message), len(segments))
            for answer, message in zip(answers, messages, strict=True)
        ]


def _unnoticed(message: Message) -> Landing:
    """With no usable answer, a message counts for its speaker's side and persuades nobody."""
    return Landing(stance=10 * message.side, emotion=0, persuasion=[0], interest=[2])


def _appraisal(answer: Landing, segments: int) -> Appraisal:
    def each(scores: list[float], low: int) -> list[float]:
        # A list of the wrong length cannot be matched to the segments, so all get its mean.
        fitted = scores if len(scores) == segments else [fmean(scores or [0])] * segments
        return [clamped(score / 10, low, 1) for score in fitted]

    return Appraisal(
        stance=clamped(answer.stance / 10, -1, 1),
        emotion=clamped(answer.emotion / 10, 0, 1),
        shifts=[1.6 * answer.stance * score for score in each(answer.persuasion, -1)],
        interest=each(answer.interest, 0),
    )
