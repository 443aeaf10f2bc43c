"""A judge's error: how large it is, and what it leaves undecidable."""

import math
import re
from dataclasses import dataclass
from statistics import fmean

from mirofish_core.documents.words import terms
from mirofish_core.workspace.settings import PASTE
from mirofish_core.world.appraisal import ANALYST
from mirofish_core.world.schema import Appraisal, Event, side_of

OFFLINE = "offline"
Z_95 = 1.96
# No experiment measured shifts much above 10 points, so beyond that a third of the excess is
# added to the error. This is an assumption.
MEASURED_UP_TO, ERROR_OF_THE_EXCESS = 10, 1 / 3
# The share of the error's variance that messages on one side of one question have in common:
# a judge misjudges how movable people are on the question, as well as each text.
SHARED_VARIANCE = 0.5
SHARED_WORDS_OF_A_PARAPHRASE = 0.75
# Across real polls, the share in favour moves this many points for each point of mean rating.
RATING_TO_SHARE = 1.6

_FIGURE = re.compile(r"\d+(?:[.,]\d+)*")


@dataclass(frozen=True)
class JudgeError:
    """Standard deviations in points: of a message's shift, and of a group's share in favour.

    `attention` is that of the log-odds of a reader's stopping to read a message.
    """

    message: float
    poll: float
    attention: float

    def of_shift(self, shift: float) -> float:
        excess = max(0, abs(shift) - MEASURED_UP_TO)
        return round(math.hypot(self.message, ERROR_OF_THE_EXCESS * excess), 2)


# Somewhat above what a frontier chat model measured. docs/validation.md has the figures.
UNTESTED_MODEL = JudgeError(message=4, poll=12, attention=0.4)
OFFLINE_ERROR = JudgeError(message=5.4, poll=25, attention=0.32)


def appeal(interest: float) -> float:
    """The log-odds of stopping to read."""
    chance = min(0.999, max(0.001, interest))
    return math.log(chance / (1 - chance))


def error_of_difference(a: Appraisal, b: Appraisal) -> float:
    """What two messages' errors have in common cancels when they are compared."""
    variance = a.error**2 + b.error**2
    if (side_of(a.stance), a.option) == (side_of(b.stance), b.option):
        variance -= 2 * SHARED_VARIANCE * a.error * b.error
    return math.sqrt(variance)


def cannot_tell(first: Event, second: Event) -> str:
    """Why neither of two appraised texts may be named the better, or "" if one may."""
    a, b = first.appraisal, second.appraisal
    if a is None or b is None or not (a.judge and b.judge):
        return "One of them could not be judged."
    if a.judge == b.judge == ANALYST:
        return "" if a.shifts != b.shifts else "You rated them alike."
    offline = a.judge == b.judge == OFFLINE
    same_figures = _FIGURE.findall(first.text) == _FIGURE.findall(second.text)
    alike = _shared_words(first.text, second.text) >= SHARED_WORDS_OF_A_PARAPHRASE
    if offline and alike and not same_figures:
        return "They differ in an amount, which the offline judge cannot weigh."
    if offline and a.kind == b.kind and side_of(a.stance) == side_of(b.stance):
        return "The offline judge cannot rank two wordings of the same kind."
    gap = abs(fmean(a.shifts) - fmean(b.shifts))
    if a.option == b.option and gap <= error_of_difference(a, b):
        if alike and same_figures:
            return "They say the same thing in other words."
        return "The judge puts them closer together than its own error."
    return ""


def _shared_words(first: str, second: str) -> float:
    a, b = (set(terms(_FIGURE.sub(" ", text))) for text in (first, second))
    return len(a & b) / max(1, len(a), len(b))


def judge_title(name: str) -> str:
    """A judge as a sentence names it. A model goes by its own name."""
    return {ANALYST: "you", OFFLINE: "the offline judge", PASTE: "a chat assistant"}.get(name, name)
