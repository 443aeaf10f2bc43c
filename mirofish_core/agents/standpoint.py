"""Where an agent stands, for every kind of question, and whether a message agrees with it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from mirofish_core.world.schema import Argument, Side, World, side_of

FIRM, CLEAR, LEANING = 0.65, 0.35, 0.08
SIGNS: dict[Side, int] = {"support": 1, "neutral": 0, "oppose": -1}
POSITIONS = {
    "support_firm": "firmly in favour",
    "support_clear": "in favour",
    "support_mild": "mildly in favour",
    "neutral_for": "undecided, leaning in favour",
    "neutral": "undecided",
    "neutral_against": "undecided, leaning against",
    "oppose_mild": "mildly against",
    "oppose_clear": "against",
    "oppose_firm": "firmly against",
}


def degree(opinion: float) -> str:
    """A key of `POSITIONS`."""
    side, strength = side_of(opinion), abs(opinion)
    if side != "neutral":
        return f"{side}_{'firm' if strength > FIRM else 'clear' if strength > CLEAR else 'mild'}"
    if strength < LEANING:
        return side
    return "neutral_for" if opinion > 0 else "neutral_against"


def position(opinion: float) -> str:
    return POSITIONS[degree(opinion)]


def side_taken(argument: Argument) -> tuple[float, str]:
    """Its stance and its option. One whose side is unsure takes none, so is never cited for one."""
    judged = argument.appraisal
    stance = 0 if argument.unsure else judged.stance if judged else argument.stance or 0
    return stance, argument.option or (judged.option if judged else "")


@dataclass(frozen=True)
class Standpoint:
    """`views` follows the order of the world's options. Nobody has a side on an open question."""

    world: World
    views: Sequence[float]

    @cached_property
    def opinion(self) -> float:
        """In a choice, its view of the option that it picks, and 0 while it picks none."""
        if self.world.is_choice:
            return max(self.views) if self.favourite else 0
        return 0 if self.world.is_open else self.views[0]

    @cached_property
    def side(self) -> Side:
        return side_of(self.opinion)

    @cached_property
    def favourite(self) -> str:
        """The option that it picks in a choice, if any."""
        best = max(self.views)
        picks = self.world.is_choice and side_of(best) == "support"
        return self.world.options[self.views.index(best)] if picks else ""

    @property
    def camp(self) -> tuple[Side, str]:
        """Equal for those who are on the same side."""
        return self.side, self.favourite

    def agreement(self, stance: float, option: str = "") -> int:
        """1 if a message with this stance on `option` is on its side, -1 if against it, else 0."""
        side = SIGNS[side_of(stance)]
        if len(self.views) == 1:
            return side * SIGNS[self.side]
        if option not in (options := self.world.options):
            return 0
        view = SIGNS[side_of(self.views[options.index(option)])]
        if self.favourite in ("", option):
            return side * view
        # A case for a rival is against it. An attack on a rival that it also likes is neither.
        return 0 if side < 0 < view else -side

    @property
    def text(self) -> str:
        """In English, after "You are", for prompts and cards."""
        if self.world.is_open:
            return "waiting to see what happens"
        if not self.world.is_choice:
            return position(self.opinion)
        pairs = zip(self.world.options, self.views, strict=True)
        # Everyone's view of an option that has been withdrawn is -1, which is no opinion of it.
        against = " and ".join(o for o, view in pairs if side_of(view) == "oppose" and view > -1)
        picked = f"{position(self.opinion)} of {self.favourite}" if self.favourite else "undecided"
        return f"{picked}, and against {against}" if against else picked
