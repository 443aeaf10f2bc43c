"""The side that a post or a narrated sentence takes, read by the quicker entailment model.

The weights come from a logistic regression on model-labelled passages.
"""

import math
from collections.abc import Sequence

from mirofish_core.documents.words import keywords
from mirofish_core.models.entailment import Pair
from mirofish_core.world.offline.senses import Senses, capitalised, claims, cue
from mirofish_core.world.offline.weighing import Signs, as_stance, weighed

# Which side it is. Telling of a problem, without being against a plan, is making the plan's case.
DIRECTION = {"lean": 1.5, "lean_on_outcome": 1.4, "problem": 1.3, "cue": 2.1, "rebuts": 1.8}
# Whether a side is taken at all.
ENGAGEMENT = {"passage": -1.2, "heat": 1.8, "harm": 2.5, "any_cue": 0.9, "procedure": -3.3}


def read_signs(
    passages: Sequence[str], proposition: str, language: str, senses: Senses
) -> list[Signs]:
    """Three entailment calls for each passage."""
    pairs = [pair for passage in passages for pair in _questions(passage, proposition, language)]
    odds = senses.log_odds(pairs, language, "Reading stances").reshape(-1, 3)
    floor = claims(language)["unrelated"]
    strengths = (1 - odds / floor).tolist()
    is_blow = bool(cue("blow", language).search(proposition))
    read = [
        (_signs_of_a_blow if is_blow else _signs)(passage, favour, against, third, language)
        for passage, (favour, against, third) in zip(passages, strengths, strict=True)
    ]
    if cue("conduct", language).search(proposition):  # Harm done is then the case against.
        return [signs | {"problem": -max(0, signs["harm"])} for signs in read]
    return read


def cue_signs(text: str, language: str) -> Signs:
    """What its telling words suggest, with no model asked."""
    warm, cold, rebuts, formal = (
        bool(cue(name, language).search(text))
        for name in ("for", "against", "rebuttal", "procedure")
    )
    return {
        "cue": warm - (cold and not rebuts),
        "rebuts": rebuts,
        "any_cue": warm or cold or rebuts,
        "procedure": formal,
    }


def is_aside(text: str, proposition: str, language: str) -> bool:
    """“Riders complain of late buses” is about how things are, and takes no side on a plan."""
    if any(cue(kind, language).search(proposition) for kind in ("conduct", "blow")):
        return False
    shared = set(keywords(text, language)) & set(keywords(proposition, language))
    return not (shared or any(cue(name, language).search(text) for name in ("outcome", "the_plan")))


def stance_from(signs: Signs, least: float) -> float:
    """0 where no side is taken, or the signs of which are weaker than `least`."""
    direction, engagement = weighed(signs, DIRECTION), weighed(signs, ENGAGEMENT)
    if abs(direction) < least or engagement + abs(direction) <= 0:
        return 0
    return as_stance(direction)


def _questions(passage: str, proposition: str, language: str) -> list[Pair]:
    asked = claims(language)
    names = ["for", "against", "harm"]
    if cue("blow", language).search(proposition):
        names = ["justified", "against", "sympathy"]
    fields = {"proposition": proposition, "who": asked["someone"], "text": passage}
    text = asked["framed"].format(**fields)
    return [(text, capitalised(asked[name].format(**fields))) for name in names]


def _signs(passage: str, favour: float, against: float, harm: float, language: str) -> Signs:
    """A strength is 0 for an unrelated passage, and 1 where the claim is as likely as not."""
    lean = math.tanh((favour - against) * 4 / 3)
    return cue_signs(passage, language) | {
        "passage": 1,
        "lean": lean,
        "lean_on_outcome": lean * bool(cue("outcome", language).search(passage)),
        "harm": harm,
        "problem": harm,
        "heat": min(1, max(favour, against)),
    }


def _signs_of_a_blow(
    passage: str, justified: float, against: float, sympathy: float, language: str
) -> Signs:
    """Of an arrest or a dismissal, warm words are nearly always for its victim."""
    signs = _signs(passage, justified, max(against, sympathy), 0, language)
    for_the_victim = sympathy > max(justified, 0.7)
    return signs | {"lean_on_outcome": 0, "cue": -1 if for_the_victim else min(0, signs["cue"])}
