"""The judge that needs no language model. It reads a message's side and kind, and little more."""

from collections.abc import Sequence
from dataclasses import dataclass

from mirofish_core.audience.error import OFFLINE, JudgeError
from mirofish_core.audience.offline.kinds import read_kinds
from mirofish_core.audience.polling import GroupAnswer, GroupQuestion
from mirofish_core.models.embedding import Embedder
from mirofish_core.models.entailment import Entailment
from mirofish_core.models.errors import NeedsModel
from mirofish_core.world.appraisal import Message, rated
from mirofish_core.world.schema import Appraisal, Crowd, World, side_of

POINTS = {"blames": -7, "remedy": 7, "responsibility": 7, "": 0}


@dataclass(frozen=True)
class OfflineJudge:
    entailment: Entailment
    embedder: Embedder
    errors: JudgeError
    name: str = OFFLINE

    def appraise(self, world: World, messages: Sequence[Message]) -> list[Appraisal]:
        typed = [m.text for m in messages if m.speaker and m.kind != "argument"]
        if not self.entailment.reads(world.language):
            typed = []
        kinds = dict(zip(typed, read_kinds(typed, world.language, self.entailment), strict=True))
        scores = []
        for message in messages:
            stance = message.side if message.stance is None else message.stance
            sign = {"support": 1, "neutral": 0, "oppose": -1}[side_of(stance)]
            kind = kinds.get(message.text, "argument")
            shift = POINTS[kind] * (sign or 1) if kind in POINTS else 6 * sign
            score = rated(world, shift, stance=stance, option=message.option or message.backs)
            signed = {"judge": self.name, "kind": kind, "error": self.error(shift)}
            scores.append(score.model_copy(update=signed))
        return scores

    def error(self, shift: float) -> float:
        return self.errors.of_shift(shift)

    def starting_opinion(self, world: World) -> Crowd:
        """Small models cannot predict a poll, so the analyst is asked instead."""
        return world.crowd

    def poll(self, story: str, questions: Sequence[GroupQuestion]) -> list[GroupAnswer | None]:
        raise NeedsModel("predict a poll")
