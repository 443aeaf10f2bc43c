"""How a group is described to a judge, and how far its reaction may differ from everyone's."""

from mirofish_core.world.schema import Segment

MOST_CONCERNS = 4
# In the experiment, differences between parties in one message's effect could not be told from
# nothing. Its messages addressed no group, so a part of a difference is kept for those that do.
KEPT_OF_A_DIFFERENCE = 0.25
INTEREST_OF_BEING_SINGLED_OUT = 0.3


def described(segment: Segment) -> str:
    concerns = "; ".join(segment.concerns[:MOST_CONCERNS])
    return f"{segment.name} (concerned with: {concerns})" if concerns else segment.name


def shrunk(group_shift: float, overall_shift: float) -> float:
    return overall_shift + KEPT_OF_A_DIFFERENCE * (group_shift - overall_shift)
