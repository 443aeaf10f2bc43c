"""What the close reader makes of an actor's turns in the story, and of a group's interests."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from mirofish_core.models.entailment import Pair
from mirofish_core.world.offline.senses import Senses, claims
from mirofish_core.world.offline.weighing import Signs

STEP = 2  # The log-odds that make a strength of 1.
PLAINLY = 2.5  # The log-odds by which news must be better or worse for a group.


@dataclass(frozen=True)
class Questioner:
    """`victim` is set where the proposition is a blow to someone, such as an arrest."""

    proposition: str
    victim: str
    language: str
    senses: Senses

    def signs(self, accounts: Sequence[tuple[str, str]]) -> list[Signs]:
        """Three calls for each name and text, set against those for a remark with no view in it.

        That takes out the model's own leaning on the proposition, and its scale's zero.
        """
        if not accounts:
            return []
        bystander, remark, on_the_victim = claims(self.language)["control"]
        control = on_the_victim.format(victim=self.victim) if self.victim else remark
        pairs = [pair for each in [(bystander, control), *accounts] for pair in self._asked(*each)]
        odds = self.senses.log_odds(pairs, self.language, "Reading stances", closely=True)
        unsided, *answers = odds.reshape(-1, 3)
        return [self._signs(*((each - unsided) / STEP).tolist()) for each in answers]

    def _asked(self, who: str, text: str) -> list[Pair]:
        """In English whatever the text's language, as the model was trained on English claims."""
        proposition = self.proposition
        opposes = text, f"{who} opposes {proposition}."
        if self.victim:
            justified = text, f"{who} thinks {proposition} was justified."
            return [justified, opposes, (text, f"{who} supports {self.victim}.")]
        # A turn seldom names the proposition, so the last has it read as a remark on that.
        framed = f"Speaking about {proposition}: {text}", f"{who} is in favour of it."
        return [(text, f"{who} supports {proposition}."), opposes, framed]

    def _signs(self, backs: float, fights: float, warms: float) -> Signs:
        """Warmth for a victim tells against the blow."""
        fights = max(fights, warms) if self.victim else fights
        return {
            "read": 1,
            "lean": math.tanh(backs - fights),
            "warmth": (backs if self.victim else warms) / 2,
            "heat": math.tanh(max(backs, fights)),
            "interest": warms / 2,
        }


def interests(groups: Sequence[str], proposition: str, language: str, senses: Senses) -> list[int]:
    """For each group, whether the proposition is plainly good news (1) or bad (-1), or else 0."""
    if not senses.entailment.reads(language):
        return [0] * len(groups)
    pairs = [
        (f"The news is about {proposition}.", f"This is {kind} news for {group.lower()}.")
        for group in groups
        for kind in ("good", "bad")
    ]
    odds = senses.log_odds(pairs, language, "Weighing groups' interests", closely=True)
    return [
        (good - bad > PLAINLY) - (bad - good > PLAINLY)
        for good, bad in odds.reshape(-1, 2).tolist()
    ]
