"""Appraisal by the local models."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from mirofish_core.world.appraisal import Message
from mirofish_core.world.offline.senses import Senses, claims
from mirofish_core.world.offline.stance import leanings
from mirofish_core.world.schema import Appraisal, World, side_of


@dataclass(frozen=True)
class OfflineAppraiser:
    senses: Senses

    def appraise(self, world: World, messages: Sequence[Message]) -> list[Appraisal]:
        language = world.language
        about = [f"{s.name}: {', '.join(s.concerns)}" for s in world.crowd.segments]
        near = self.senses.closeness([m.text for m in messages], about, language).clip(0, 0.6) / 0.6
        found = []
        for message, row in zip(messages, near, strict=True):
            stance = message.side
            if side_of(stance) == "neutral" and self.senses.entailment.reads(language):
                who = claims(language)["someone"]
                [lean] = leanings([message.text], who, world.proposition, language, self.senses)
                stance = float(np.tanh(lean / 4))
            evidence = 0.05 * bool(re.search(r"\d", message.text))
            found.append(
                Appraisal(
                    stance=round(stance, 3),
                    emotion=0.4,
                    persuasiveness=(0.3 + 0.35 * row + evidence).round(3).tolist(),
                    interest=(0.3 + 0.6 * row).round(3).tolist(),
                )
            )
        return found
