"""Where someone stands, given their view of each option. Views run from −1 to 1."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mirofish_core.rules.loop import Ids
from mirofish_core.world.schema import SIDE_THRESHOLD, SIDES, World, side_of

UNDECIDED = "neutral"
WITHDRAWN_VIEW = -1.0


def positions(world: World) -> list[str]:
    """The three sides or, in a choice, the options and then `UNDECIDED`."""
    return [*world.options, UNDECIDED] if world.is_choice else list(SIDES)


def position_of(world: World, views: Sequence[float]) -> str:
    return positions(world)[position_indexes(np.array(views)[:, None]).item()]


def position_argued(world: World, stance: float, option: str) -> str:
    """The position that a message makes the case for. In a choice, an attack makes none."""
    if not world.is_choice:
        return side_of(stance)
    return option if option and side_of(stance) == "support" else UNDECIDED


def position_indexes(views: NDArray[Any]) -> Ids:
    """Indexes into `positions`. `views` has a row for each option and a column for each person.

    People back the option that they like best, if they like it enough. Only a lone option can be
    opposed: in a choice, whoever dislikes them all is undecided.
    """
    if len(views) == 1:
        sides: Ids = 1 + (views[0] < -SIDE_THRESHOLD).astype(np.int64) - (views[0] > SIDE_THRESHOLD)
        return sides
    return np.where(views.max(axis=0) > SIDE_THRESHOLD, views.argmax(axis=0), len(views))


def option_names(world: World) -> list[str]:
    """As posts and changes of opinion name them: the one option of for-or-against has no name."""
    return world.options if world.is_choice else [""]


def option_index(world: World, option: str) -> int | None:
    """What a message is about. In a choice, one that names no option is about none."""
    if not world.is_choice:
        return 0
    return world.options.index(option) if option in world.options else None
