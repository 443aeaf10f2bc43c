"""An agent's record in words, for prompts, cards and exports."""

from mirofish_core.interview.schema import Recollection
from mirofish_core.world.schema import side_of

FIRM, CLEAR, LEANING = 0.65, 0.35, 0.08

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
OCCASIONS = {
    "source": "From the documents ({origin})",
    "profile": "From the profile",
    "saw": "Read a post by {origin}",
    "wrote": "Posted",
    "endorsed": "Liked or shared a post by {origin}",
    "rejected": "Voted down a post by {origin}",
    "moved": "Was moved by a post by {origin}",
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


def occasion(memory: Recollection) -> str:
    """How and when the agent came by a memory."""
    how = OCCASIONS[memory.kind].format(origin=memory.origin)
    return how if memory.minute is None else f"{how}, hour {memory.minute // 60}"
