"""Weighing the signs of a stance, in a passage and around it.

The weights are a logistic regression on `benchmarks/articles/tuning.yaml`, rounded.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from mirofish_core.models.entailment import Pair
from mirofish_core.world.offline.senses import Senses, capitalised, claims, cue

Signs = dict[str, float]

# Which side it is. Telling of harm without being against the proposition is making its case.
DIRECTION = {
    "lean": 1.5, "lean_on_outcome": 1.4, "harm": 1.3, "cue": 2.1, "rebuts": 1.8,
    "author": 3.0, "staff": 1.6, "target": -5.0, "neighbours": 1.4, "allies": 0.9,
}  # fmt: skip
# Whether a side is taken at all.
ENGAGEMENT = {
    "passage": -1.2, "heat": 1.8, "harm": 2.5, "any_cue": 0.9, "procedure": -3.3, "quoted": 1.2,
    "media": -1.8, "agency": -1.2, "person": 0.4, "author": 2.5, "target": 2.5,
}  # fmt: skip
LEAST_DIRECTION = 0.2


@dataclass(frozen=True)
class Passage:
    """`target` names whom the proposition is aimed at, if anyone."""

    who: str
    text: str
    target: str = ""


def read_signs(
    passages: Sequence[Passage], proposition: str, language: str, senses: Senses
) -> list[Signs]:
    """Three entailment calls for each passage."""
    pairs = [pair for passage in passages for pair in _questions(passage, proposition, language)]
    odds = senses.log_odds(pairs, language, "Reading stances").reshape(-1, 3)
    floor = claims(language)["unrelated"]
    strengths = (1 - odds / floor).tolist()
    is_blow = bool(cue("blow", language).search(proposition))
    return [
        (_signs_of_a_blow if is_blow else _signs)(passage, *row, language)
        for passage, row in zip(passages, strengths, strict=True)
    ]


def stance_from(signs: Signs, least: float = LEAST_DIRECTION) -> float:
    """0 where no side is taken, or the signs of which are weaker than `least`."""
    direction, engagement = (
        sum(weight * signs.get(name, 0) for name, weight in weights.items())
        for weights in (DIRECTION, ENGAGEMENT)
    )
    if abs(direction) < least or engagement + abs(direction) <= 0:
        return 0
    return round(math.copysign(0.3 + 0.65 * math.tanh(abs(direction) / 3), direction), 2)


def _questions(passage: Passage, proposition: str, language: str) -> list[Pair]:
    asked = claims(language)
    names = ["for", "against", "harm"]
    if cue("blow", language).search(proposition):
        names = ["justified", "against", "sympathy"]
    fields = {"proposition": proposition, "who": passage.who, "text": passage.text}
    fields["target"] = passage.target or asked["victim"]
    text = asked["framed"].format(**fields)
    return [(text, capitalised(asked[name].format(**fields))) for name in names]


def _signs(passage: Passage, favour: float, against: float, harm: float, language: str) -> Signs:
    """A strength is 0 for an unrelated passage, and 1 where the claim is as likely as not."""
    found = {
        name: bool(cue(name, language).search(passage.text))
        for name in ("for", "against", "rebuttal", "outcome", "procedure")
    }
    cold = found["against"] and not found["rebuttal"]
    lean = math.tanh((favour - against) * 4 / 3)
    return {
        "passage": 1,
        "lean": lean,
        "lean_on_outcome": lean * found["outcome"],
        "harm": harm,
        "heat": min(1, max(favour, against)),
        "cue": found["for"] - cold,
        "rebuts": found["rebuttal"],
        "any_cue": found["for"] or found["against"] or found["rebuttal"],
        "procedure": found["procedure"],
    }


def _signs_of_a_blow(
    passage: Passage, justified: float, against: float, sympathy: float, language: str
) -> Signs:
    """Of an arrest or a dismissal, warm words are nearly always for its victim."""
    signs = _signs(passage, justified, max(against, sympathy), 0, language)
    for_the_victim = sympathy > max(justified, 0.7)
    return signs | {"lean_on_outcome": 0, "cue": -1 if for_the_victim else min(0, signs["cue"])}
