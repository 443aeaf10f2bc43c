"""Where the public, or one group of it, stood at the start and at the end of a run."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from mirofish_core.analysis.metrics import net_support
from mirofish_core.simulation.schema import Shares
from mirofish_core.world.schema import Segment

UNDECIDED = "neutral"
NOTABLE = 2  # Points. A smaller difference is told as none.
FEWEST_PEOPLE = 50  # Nothing is concluded about fewer simulated people than this.
HANDFUL = 5  # Nor from a change that fewer than this many of them made.


@dataclass(frozen=True)
class Standing:
    """Shares by position in whole points, so that every difference agrees with those printed.

    `balance` is support minus opposition. It is not rounded, or four roundings would add up in a
    swing.
    """

    points: Mapping[str, int]
    balance: float

    @classmethod
    def of(cls, shares: Shares) -> "Standing":
        decided = {p: round(100 * s) for p, s in shares.by_position().items() if p != UNDECIDED}
        return cls(decided | {UNDECIDED: max(100 - sum(decided.values()), 0)}, net_support(shares))

    def __getitem__(self, position: str) -> int:
        return self.points.get(position, 0)

    @property
    def ranked(self) -> list[str]:
        """The sides, or the options of a choice, with the largest first."""
        decided = sorted(position for position in self.points if position != UNDECIDED)
        return sorted(decided, key=lambda position: -self[position])

    @property
    def gap(self) -> int:
        """How far the first is ahead of the second."""
        first, second, *_ = self.ranked
        return self[first] - self[second]


@dataclass(frozen=True)
class Population:
    """Some of the crowd. `people` counts its simulated members."""

    people: int
    start: Standing
    end: Standing

    @property
    def smallest_change(self) -> float:
        return max(NOTABLE, 100 * HANDFUL / max(self.people, 1))

    def change(self, position: str) -> int:
        """In points, or 0 when it is too small to tell."""
        return self._notable(self.end[position] - self.start[position])

    @property
    def swing(self) -> int:
        """The change in support minus opposition, or 0 when it is too small to tell."""
        return self._notable(round(self.end.balance - self.start.balance))

    def _notable(self, change: int) -> int:
        return change if abs(change) >= self.smallest_change else 0


@dataclass(frozen=True)
class SimulatedGroup(Population):
    """A segment of the crowd. `size` is its share of the public as given, in points."""

    segment: Segment
    size: float

    @property
    def name(self) -> str:
        return self.segment.name

    @property
    def is_known(self) -> bool:
        """Whether its starting opinion rests on evidence or a judgement."""
        return self.segment.own_origin not in ("inferred", "assumed")


def starting_margin(groups: Sequence[SimulatedGroup]) -> float:
    """How far a starting share of the whole public may be off, in points.

    A poll's errors are independent between groups that it sampled apart. Those of a guess or a
    judgement are not, and nor are those of groups fitted to one total, whose sizes are assumed.
    """
    errors = [
        (g.segment.origin == "poll" and not g.segment.size_assumed, g.size * g.segment.margin)
        for g in groups
    ]
    polled = math.hypot(*(error for is_polled, error in errors if is_polled))
    return math.hypot(polled, sum(error for is_polled, error in errors if not is_polled))
