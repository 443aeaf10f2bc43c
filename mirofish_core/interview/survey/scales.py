"""Reading a survey's choices as a scale of opinion, and placing a person on it."""

import re
from dataclasses import dataclass

from mirofish_core.documents.words import keywords
from mirofish_core.interview.survey.questionnaire import SurveyForm, pattern
from mirofish_core.world.schema import SIDE_THRESHOLD, side_of

# Longer wordings come before the shorter ones inside them.
WORD_KINDS = ("unsure", "dissent", "negative", "negation", "positive", "assent", "strong", "mild")


@dataclass(frozen=True)
class OpinionScale:
    """Places among the choices. Each side's run from the mildest to the strongest."""

    in_favour: list[int]
    against: list[int]
    undecided: int | None

    def place_of(self, view: float) -> int:
        """A choice on the person's own side, so that the tally agrees with the run's curves.

        The steps of a side divide it equally. With no middle step, the undecided go by their lean.
        """
        if side_of(view) == "neutral" and self.undecided is not None:
            return self.undecided
        steps = self.in_favour if view >= 0 else self.against
        strength = max(0, abs(view) - SIDE_THRESHOLD) / (1 - SIDE_THRESHOLD)
        return steps[min(int(strength * len(steps)), len(steps) - 1)]


def scale_of(form: SurveyForm, yes_means: int, language: str) -> OpinionScale | None:
    """`yes_means` is 1 if "yes" is in favour, -1 if it is against, and 0 if it would be neither."""
    middle = (len(form.choices) - 1) / 2
    if form.scale:
        steps = [((n - middle) * (yes_means or 1), 0) for n in range(len(form.choices))]
    else:
        read = [_step(choice, yes_means, language) for choice in form.choices]
        if len(steps := [step for step in read if step]) < len(read):
            return None
    ranked = sorted(range(len(steps)), key=lambda n: (steps[n][1], abs(n - middle)))
    scale = OpinionScale(
        in_favour=[n for n in ranked if steps[n][0] > 0],
        against=[n for n in ranked if steps[n][0] < 0],
        undecided=next((n for n, (side, _) in enumerate(steps) if not side), None),
    )
    return scale if scale.in_favour and scale.against else None


def kinds_of_word(choice: str, language: str) -> set[str] | None:
    """None if the choice holds any word that ordinary scales lack."""
    kinds, choice = set(), choice.replace("’", "'")
    for kind in WORD_KINDS:
        choice, count = re.subn(pattern(kind, language), " ", choice)
        kinds |= {kind} if count else set()
    return None if keywords(re.sub(r"\d", " ", choice), language) else kinds


def _step(choice: str, yes_means: int, language: str) -> tuple[float, int] | None:
    """Its side and its strength."""
    kinds = kinds_of_word(choice, language)
    if not kinds:
        return None
    if "unsure" in kinds:
        return 0, 0
    attitude = ("positive" in kinds) - ("negative" in kinds)
    # After a question that is put against the proposition, "support" could mean either side.
    side = attitude * (yes_means >= 0) or yes_means * (("assent" in kinds) - ("dissent" in kinds))
    strength = ("strong" in kinds) - ("mild" in kinds)
    if "negation" in kinds:  # "Not very" is milder than "not at all".
        side, strength = -side, -strength
    return (side, strength) if side else None
