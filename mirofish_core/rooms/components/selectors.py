"""Which acts count."""

import numpy as np
from numpy.typing import NDArray

from mirofish_core.rooms.components.base import ROOMS, Enables
from mirofish_core.rooms.room import Room
from mirofish_core.rooms.transcript import Move
from mirofish_core.rules.acts import Acts
from mirofish_core.rules.loop import NOTHING, Selector

FOR_THE_CHAIR = [Move.CALL_ON, Move.GROUP_DISCUSS, Move.CLOSE]


@ROOMS.register("basic")
class BasicSelector(Selector[Room]):
    """All that can be done: not a member's use of the chair's moves, nor a call on nobody."""

    def select(self, board: Room, acts: Acts) -> NDArray[np.bool_]:
        usurped = np.isin(acts.kind, FOR_THE_CHAIR) & (acts.agent != board.chair)
        aimless = np.isin(acts.kind, [Move.CALL_ON, Move.GO_TO]) & (acts.target == NOTHING)
        return np.asarray(~usurped & ~aimless)


@ROOMS.register("moderated")
class ModeratedSelector(BasicSelector, Enables):
    """While the chair has the floor, only raised hands count from anyone else."""

    needs_chair = True

    def select(self, board: Room, acts: Acts) -> NDArray[np.bool_]:
        has_floor = (acts.agent == board.chair) | (acts.agent == board.floor) | board.in_groups
        quiet = np.isin(acts.kind, [Move.RAISE_HAND, Move.LISTEN])
        return np.asarray(super().select(board, acts) & (has_floor | quiet))
