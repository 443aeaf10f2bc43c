"""The judge that asks a language model for each figure directly."""

import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import partial
from statistics import fmean
from typing import TYPE_CHECKING

from mirofish_core.audience.costs import GROUPS_PER_CALL
from mirofish_core.audience.error import JudgeError
from mirofish_core.audience.model.answers import ANSWERS, Distribution
from mirofish_core.audience.model.messages import ask_about_messages, ask_about_turns
from mirofish_core.audience.polling import GroupAnswer, GroupQuestion, polled_crowd
from mirofish_core.models.together import together
from mirofish_core.world.appraisal import Message, rated
from mirofish_core.world.schema import Appraisal, Crowd, World

if TYPE_CHECKING:
    from mirofish_core.models.gateway import Gateway


@dataclass(frozen=True)
class ModelJudge:
    gateway: "Gateway"
    name: str
    errors: JudgeError

    def appraise(self, world: World, messages: Sequence[Message]) -> list[Appraisal]:
        batches: dict[tuple[bool, bool], list[Message]] = {}
        for message in messages:
            batches.setdefault((message.kind == "turn", message.private), []).append(message)
        answers = together(
            *(
                partial(
                    ask_about_turns if turns else ask_about_messages, self.gateway, world, batch
                )
                for (turns, _), batch in batches.items()
            )
        )
        scores = {
            message: score
            for batch, answered in zip(batches.values(), answers, strict=True)
            for message, score in zip(batch, answered, strict=True)
        }
        return [self._signed(world, scores[message]) for message in messages]

    def error(self, score: Appraisal) -> float:
        return self.errors.of_shift(fmean(score.shifts))

    def starting_opinion(self, world: World) -> Crowd:
        return polled_crowd(world, self, self.errors.poll)

    def poll(self, story: str, questions: Sequence[GroupQuestion]) -> list[GroupAnswer | None]:
        items = [asdict(question) for question in questions]
        answers = self.gateway.ask_each(ANSWERS, items, per_call=GROUPS_PER_CALL, story=story)
        return [_normalised(a, len(q.answers)) for a, q in zip(answers, questions, strict=True)]

    def _signed(self, world: World, score: Appraisal | None) -> Appraisal:
        if score is None:  # It carries no judge's name, so it is asked again next time.
            unjudged = rated(world, 0, reason="The model gave no usable answer.")
            return unjudged.model_copy(update={"judge": ""})
        return score.model_copy(update={"judge": self.name, "error": self.error(score)})


def _normalised(answer: Distribution | None, count: int) -> GroupAnswer | None:
    """A list of the wrong length cannot be matched to the answers, so it is no answer."""
    if answer is None or len(answer.shares) != count or min(answer.shares) < 0:
        return None
    total = sum(answer.shares)
    if not 0 < total < math.inf:
        return None
    return GroupAnswer([share / total for share in answer.shares], answer.why)
