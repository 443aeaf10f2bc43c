"""What is not known about a world, and how each repeat draws it.

A draw depends on the seed and the assumption alone, so every option gets the same one.
"""

from collections.abc import Mapping
from statistics import NormalDist
from typing import Literal

from pydantic import BaseModel, ConfigDict

from mirofish_core.simulation.chance import uniform
from mirofish_core.world.schema import Segment, World

# Whoever misjudges one segment's mood tends to misjudge the others the same way. Independent
# errors would cancel out, and make the overall band falsely narrow.
SHARED_ERROR = 0.5
MOST_ACTIVITY = 10


class Assumption(BaseModel):
    """A segment's starting opinion, or the whole crowd's openness or activity."""

    model_config = ConfigDict(frozen=True)

    kind: Literal["opinion", "openness", "activity"]
    segment: str = ""

    @property
    def label(self) -> str:
        return {
            "opinion": f"Starting opinion: {self.segment}",
            "openness": "How open-minded people are",
            "activity": "How active people are",
        }[self.kind]

    def spread(self, world: World) -> float:
        if self.kind == "opinion":
            return next(s.margin for s in world.crowd.segments if s.name == self.segment)
        return world.crowd.openness_range if self.kind == "openness" else world.crowd.activity_range

    def end(self, world: World, position: float) -> str:
        """The low or high end of its range, in words that follow “if”."""
        if self.kind == "opinion":
            segment = next(s for s in world.crowd.segments if s.name == self.segment)
            support, oppose = _starting_shares(segment, position)
            return f"“{self.segment}” starts {support:.0%} for and {oppose:.0%} against"
        quality = "open-minded" if self.kind == "openness" else "active"
        return f"people are {self.spread(world):.0%} {'more' if position > 0 else 'less'} {quality}"


OPENNESS = Assumption(kind="openness")
ACTIVITY = Assumption(kind="activity")

# Where in its range each assumption stands, from -1 to 1. One left out is as the world states.
Draw = Mapping[Assumption, float]


def assumptions_of(world: World) -> list[Assumption]:
    opinions = [Assumption(kind="opinion", segment=s.name) for s in world.crowd.segments]
    return [*opinions, OPENNESS, ACTIVITY]


def repeat_seed(seed: int, repeat: int) -> int:
    return int(uniform(seed, "repeat", repeat) * 2**31)


def draw(world: World, seed: int) -> Draw:
    """Each assumption evenly over its range."""
    normal = NormalDist()

    def error(*parts: str) -> float:
        return normal.inv_cdf(max(uniform(seed, "assumption", *parts), 1e-12))

    def position(assumption: Assumption) -> float:
        shared = SHARED_ERROR if assumption.kind == "opinion" else 0
        own = error(assumption.kind, assumption.segment)
        return 2 * normal.cdf(shared**0.5 * error("mood") + (1 - shared) ** 0.5 * own) - 1

    return {assumption: position(assumption) for assumption in assumptions_of(world)}


def assuming(world: World, positions: Draw) -> World:
    openness, activity = (1 + positions.get(a, 0) * a.spread(world) for a in (OPENNESS, ACTIVITY))

    def drawn(segment: Segment) -> Segment:
        lean = positions.get(Assumption(kind="opinion", segment=segment.name), 0)
        support, oppose = _starting_shares(segment, lean)
        return segment.model_copy(
            update={
                "support": support,
                "oppose": oppose,
                "openness": min(segment.openness * openness, 1),
                "activity": min(segment.activity * activity, MOST_ACTIVITY),
            }
        )

    crowd = world.crowd.model_copy(update={"segments": list(map(drawn, world.crowd.segments))})
    return world.model_copy(update={"crowd": crowd})


def _starting_shares(segment: Segment, lean: float) -> tuple[float, float]:
    """As support rises opposition falls, so the two never add up to more than everybody."""
    shift = lean * segment.margin
    return min(max(segment.support + shift, 0), 1), min(max(segment.oppose - shift, 0), 1)
