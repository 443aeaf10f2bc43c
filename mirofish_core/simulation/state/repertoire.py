"""What the crowd can say: the world's arguments, in each segment's words."""

from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mirofish_core.rules.loop import NOTHING, Ids
from mirofish_core.simulation.state.lines import Lines
from mirofish_core.simulation.state.people import sides
from mirofish_core.world.schema import SIDES, World

CHOICES = 256  # Slots that a group's arguments share out by weight.
NEUTRAL = SIDES.index("neutral")
NEUTRAL_FROM_PARTISANS = 0.15


class Repertoire:
    """Tables by argument have one more row, which `NOTHING` indexes."""

    def __init__(self, world: World, lines: Lines) -> None:
        segments = world.crowd.segments
        self._first = np.full((len(world.arguments) + 1, len(segments)), NOTHING)
        self._count = np.zeros_like(self._first)
        for number, argument in enumerate(world.arguments):
            wordings = [argument.lines.get(s.name) or [argument.text] for s in segments]
            first = lines.add_wordings([*chain(*wordings)], number, argument.appraisal)
            self._count[number] = [len(texts) for texts in wordings]
            self._first[number] = first + self._count[number].cumsum() - self._count[number]
        sample = self._first[:-1, 0]
        self._side = np.append(sides(lines.stance[sample]), NOTHING)
        appeal = (0.1 + lines.interest[sample]) * (0.1 + lines.persuasiveness[sample].clip(0))
        self._choices = np.array(
            [
                [self._slots(appeal[:, segment], side) for side in range(len(SIDES))]
                for segment in range(len(segments))
            ]
        )

    def line(self, segment: Ids, side: Ids, prompted: Ids, draws: NDArray[Any]) -> Ids:
        """A line for each speaker, or `NOTHING` if their side has no argument.

        `prompted` is an argument on their mind, which they use if it is on their side.
        """
        which, wording = draws
        usual = self._choices[segment, side, (which * CHOICES).astype(np.int64)]
        argument = np.where(self._side[prompted] == side, prompted, usual)
        offset = (wording * self._count[argument, segment]).astype(np.int64)
        lines: Ids = self._first[argument, segment] + offset
        return lines

    def _slots(self, appeal: NDArray[Any], side: int) -> Ids:
        own, neutral = self._side[:-1] == side, self._side[:-1] == NEUTRAL
        weights = (appeal * np.where(own, 1, neutral * NEUTRAL_FROM_PARTISANS)).cumsum()
        if not weights.any():
            return np.full(CHOICES, NOTHING)
        slots: Ids = weights.searchsorted((np.arange(CHOICES) + 0.5) / CHOICES * weights[-1])
        return slots
