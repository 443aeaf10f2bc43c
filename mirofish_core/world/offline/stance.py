"""Reading where somebody stands from what they said and did."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from mirofish_core.documents.schema import Span
from mirofish_core.world.material import Actor, Material
from mirofish_core.world.offline.senses import Senses, capitalised, claims

MOST_READINGS = 48


@dataclass(frozen=True)
class Reading:
    stance: float = 0
    source: Span | None = None


def read_stances(
    actors: Sequence[Actor], proposition: str, material: Material, senses: Senses
) -> list[Reading]:
    readings = []
    for actor in actors:
        spans = list(dict.fromkeys(s.span for s in actor.own))[:2]
        scores = leanings(
            [s.text for s in spans], actor.entity.name, proposition, material.language, senses
        )
        if spans and abs(sum(scores)) > 1:
            best = int(np.argmax(np.array(scores) * np.sign(sum(scores))))
            readings.append(Reading(float(np.sign(sum(scores)) * 0.7), spans[best]))
        else:
            readings.append(Reading())
    return readings


def leanings(
    texts: Sequence[str], who: str, proposition: str, language: str, senses: Senses
) -> list[float]:
    asked = [
        capitalised(c.format(who=who, proposition=proposition)) for c in claims(language)["sides"]
    ]
    odds = senses.log_odds([(t, c) for t in texts for c in asked], language, "Reading stances")
    return [float(a - b + 0.5) for a, b in odds.reshape(-1, 2)]
