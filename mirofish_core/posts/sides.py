"""The side that a post's author takes, by an entailment model."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass

from mirofish_core.documents.clipping import clipped
from mirofish_core.models.entailment import Entailment, Pair
from mirofish_core.posts.schema import Leaning
from mirofish_core.question.schema import Question, QuestionOption
from mirofish_core.world.polls.labels import option_patterns
from mirofish_core.world.schema import Side

# The close reader takes these in English whatever the language of the post.
CLAIMS = ("The author supports {}.", "The author opposes {}.")
LONGEST_READ, OVERHEAD_BYTES = 320, 25
SIGNS: dict[Side, int] = {"support": 1, "oppose": -1}


@dataclass(frozen=True)
class Calibration:
    """A model's time grows with the bytes that it is given, and `budget` takes about a minute.

    A side needs one claim to have `least_chance`, and to be `least_lead` ahead in log-odds.
    """

    budget: int
    least_chance: float
    least_lead: float


QUICK = Calibration(budget=110_000, least_chance=0.03, least_lead=1)
CLOSE = Calibration(budget=34_000, least_chance=0, least_lead=3)


def pairs_within(
    texts: Sequence[str], question: Question, budget: int
) -> list[dict[str, list[Pair]]]:
    """For as many texts as the budget allows, each option's two claims. A repeated text is free.

    A post that names some options of a choice is asked only about those.
    """
    patterns = option_patterns([option.name for option in question.options])
    asked: list[dict[str, list[Pair]]] = []
    seen: set[Pair] = set()
    for text in (clipped(each, LONGEST_READ) for each in texts):
        named = [o for o in question.options if re.search(patterns[o.name], text, re.I)]
        asked.append({o.name: _pairs(text, o) for o in named or question.options})
        new = {pair for pairs in asked[-1].values() for pair in pairs} - seen
        seen |= new
        budget -= sum(len("".join(pair).encode()) + OVERHEAD_BYTES for pair in new)
        if budget < 0:
            break
    return asked


def read_sides(
    texts: Sequence[str],
    question: Question,
    language: str,
    entailment: Entailment,
    calibration: Calibration,
) -> list[Leaning]:
    """Of the first texts, as many as the budget allows."""
    asked = pairs_within(texts, question, calibration.budget)
    pairs = list(dict.fromkeys(pair for each in asked for both in each.values() for pair in both))
    chances = dict(
        zip(pairs, entailment.entails(pairs, language, "Reading the posts"), strict=True)
    )
    leanings = []
    for each in asked:
        leads = {
            option: _log_odds(chances[pro]) - _log_odds(chances[con])
            for option, (pro, con) in each.items()
            if max(chances[pro], chances[con]) >= calibration.least_chance
        }
        side, option = _clearest(leads, calibration.least_lead)
        leanings.append(Leaning(side, option if question.kind == "choice" else ""))
    return leanings


def _pairs(text: str, option: QuestionOption) -> list[Pair]:
    """The claim for the option and then the one against, which swap if it undoes its subject."""
    return [(text, claim.format(option.subject)) for claim in CLAIMS][:: option.sign]


def _clearest(leads: dict[str, float], least_lead: float) -> tuple[Side, str]:
    """One who backs an option and attacks another counts as a backer."""
    for side, sign in SIGNS.items():
        ranked = sorted(((sign * lead, option) for option, lead in leads.items()), reverse=True)
        (best, option), (second, _), *_ = [*ranked, (0, ""), (0, "")]
        if best - max(second, 0) >= least_lead:
            return side, option
    return "neutral", ""


def _log_odds(chance: float) -> float:
    return math.log((chance + 1e-8) / (1 - chance + 1e-8))
