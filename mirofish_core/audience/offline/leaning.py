"""The side that a message argues for, where nobody has settled it."""

from collections.abc import Sequence
from itertools import starmap

from mirofish_core.audience.offline.kinds import log_odds
from mirofish_core.documents.clipping import clipped
from mirofish_core.models.entailment import Entailment
from mirofish_core.question.matching import whole_words
from mirofish_core.question.schema import QuestionOption
from mirofish_core.reading.sides.asking import ClaimOdds
from mirofish_core.world.appraisal import Message
from mirofish_core.world.schema import World

CLAIMS = ("The author supports this: {}", "The author opposes this: {}")
CHARACTERS_READ = 900
# A long text makes its side plain, so the quicker model is enough for it.
LONGEST_READ_CLOSELY = 400
NO_SIDE_BELOW = -6.5  # Where neither claim is likelier than this, the text is about something else.


def option_of(world: World, message: Message) -> QuestionOption | None:
    """In a choice: the option that it is settled to be about, names first, or its speaker backs."""
    if not (world.question and world.question.options):
        return None if world.is_open else QuestionOption(name=world.proposition)
    options = {option.name: option for option in world.question.options}
    if not world.is_choice:
        return world.question.options[0]
    named = sorted(
        (found.start(), name)
        for name in options
        for said in _names(name, options)
        if (found := whole_words(said).search(message.text))
    )
    return options.get(message.option or (named[0][1] if named else message.backs))


def read_leanings(
    texts: Sequence[tuple[str, QuestionOption]], language: str, close: Entailment, quick: Entailment
) -> list[float]:
    """From -1, against its option, to 1. It is near 0 where the reading is in doubt."""
    found = {}
    for model, is_short in ((close, True), (quick, False)):
        own = {
            (text, option.subject): None
            for text, option in texts
            if (len(text) <= LONGEST_READ_CLOSELY) == is_short
        }
        pairs = [
            (clipped(text, CHARACTERS_READ), claim.format(subject))
            for text, subject in own
            for claim in CLAIMS
        ]
        odds = log_odds(pairs, language, model).reshape(-1, 2).tolist()
        for key, answer in zip(own, starmap(ClaimOdds, odds), strict=True):
            found[key] = answer.lean if answer.strength > NO_SIDE_BELOW else 0
    return [option.sign * found[text, option.subject] for text, option in texts]


def _names(name: str, options: dict[str, QuestionOption]) -> list[str]:
    """A candidate is also called by their surname, unless a rival shares it."""
    last = name.split()[-1]
    is_own = name.istitle() and sum(last in other.split() for other in options) == 1
    return [name, last] if is_own else [name]
