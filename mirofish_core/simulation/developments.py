"""Whether and when each of a world's developments happens."""

from collections.abc import Sequence

import numpy as np

from mirofish_core.simulation.chance import uniform
from mirofish_core.simulation.figures import opinion_shares
from mirofish_core.simulation.schema import Shares
from mirofish_core.simulation.state.board import Board
from mirofish_core.simulation.state.timeline import HOUR, TimeStep
from mirofish_core.world.schema import Development, Event, World

EARLIEST_HOUR = 2
OFFICE_HOURS = range(8, 21)
OUT_OF_HOURS = 0.05
POINTS_THAT_DOUBLE = 4  # The rise in pressure, in points of the public, that doubles the hazard.
NEARLY_CERTAIN = 0.9999


class Developments:
    """Each has a seeded threshold, and happens once its hazard, summed over time, passes that.

    With no pressure the hazard sums to its `chance`. Two runs with one seed share thresholds,
    so a development that happens under less pressure happens, no later, under more.
    """

    def __init__(self, world: World, seed: int, boards: Sequence[Board]) -> None:
        self._world, self._boards = world, boards
        self._start = [opinion_shares(board) for board in boards]
        hours = boards[0].timeline.local_hour
        weights = np.where(np.isin(hours, OFFICE_HOURS), 1, OUT_OF_HOURS)
        weights[: min(EARLIEST_HOUR, len(hours) - 1)] = 0
        self._share_of_hour = weights / weights.sum()
        self._left = {
            index: -np.log1p(-uniform(seed, "development", each.text))
            for index, each in enumerate(world.developments)
        }

    def due(self, step: TimeStep) -> dict[int, Event]:
        """Those that happen at the start of this step, by their index in the world."""
        if not self._left or step.start % HOUR:
            return {}
        now, due = [opinion_shares(board) for board in self._boards], {}
        for index in list(self._left):
            each = self._world.developments[index]
            rise = self._pressure(each, now) - self._pressure(each, self._start)
            hazard = -np.log1p(-min(each.chance, NEARLY_CERTAIN)) * self._share_of_hour[step.hour]
            self._left[index] -= hazard * 2 ** (rise / POINTS_THAT_DOUBLE)
            if self._left[index] < 0:
                del self._left[index]
                due[index] = Event(
                    hour=step.hour, text=each.text, kind="development", appraisal=each.appraisal
                )
        return due

    def _pressure(self, development: Development, platforms: Sequence[Shares]) -> float:
        """In points. In a choice, it is for or against the option that the actor likes best."""
        world, side = self._world, development.pressed_by
        if world.is_open:
            return 0
        if not world.is_choice:
            return 100 * float(np.mean([getattr(shares, side) for shares in platforms]))
        views = world.views(world.member(development.actor))
        if views.count(max(views)) > 1:
            return 0
        favourite = world.options[views.index(max(views))]
        backing = 100 * float(np.mean([shares.choices[favourite] for shares in platforms]))
        return backing if side == "support" else -backing
