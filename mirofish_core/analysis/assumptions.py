"""What is not known about a world, and how each repeat draws it.

A draw depends on the seed and the assumption alone, so every option gets the same one.
"""

from collections.abc import Mapping
from statistics import NormalDist, fmean
from typing import Literal

from pydantic import BaseModel, ConfigDict

from mirofish_core.simulation.chance import uniform
from mirofish_core.world.schema import Segment, World

# Whoever misjudges one segment's mood tends to misjudge the others the same way. Independent
# errors would cancel out, and make the overall band falsely narrow.
SHARED_ERROR = 0.5
MOST_ACTIVITY = 10


class Assumption(BaseModel):
    """A segment's starting opinion, a choice's starting share, or a trait of the whole run."""

    model_config = ConfigDict(frozen=True)

    kind: Literal["opinion", "share", "openness", "activity", "story"]
    name: str = ""

    @property
    def label(self) -> str:
        return {
            "opinion": f"Starting opinion: {self.name}",
            "share": f"Starting share: {self.name}",
            "openness": "How open-minded people are",
            "activity": "How active people are",
            "story": "How big the story is",
        }[self.kind]

    def spread(self, world: World) -> float:
        crowd = world.crowd
        if self.kind == "opinion":
            return self._segment(world).margin
        return {
            "share": max(segment.margin for segment in crowd.segments),
            "openness": crowd.openness_range,
            "activity": crowd.activity_range,
            "story": world.story.reach_range,
        }[self.kind]

    def end(self, world: World, position: float) -> str:
        """The low or high end of its range, in words that follow “if”."""
        assumed = assuming(world, {self: position})
        if self.kind == "opinion":
            segment = self._segment(assumed)
            return (
                f"“{self.name}” starts {segment.support:.0%} for and {segment.oppose:.0%} against"
            )
        if self.kind == "share":
            segments = assumed.crowd.segments
            share = fmean(
                [s.choices.get(self.name, 0) for s in segments], [s.share for s in segments]
            )
            return f"{self.name} starts at {share:.0%}"
        if self.kind == "story":
            return f"the story reaches {assumed.story.reach:.0%} of people"
        quality = "open-minded" if self.kind == "openness" else "active"
        return f"people are {self.spread(world):.0%} {'more' if position > 0 else 'less'} {quality}"

    def _segment(self, world: World) -> Segment:
        return next(segment for segment in world.crowd.segments if segment.name == self.name)


OPENNESS = Assumption(kind="openness")
ACTIVITY = Assumption(kind="activity")
STORY = Assumption(kind="story")

# Where in its range each assumption stands, from -1 to 1. One left out is as the world states.
Draw = Mapping[Assumption, float]


def assumptions_of(world: World) -> list[Assumption]:
    """A poll that overstates a choice does so in every group, so each choice has one draw."""
    if world.is_choice:
        starts = [Assumption(kind="share", name=choice) for choice in world.options]
    else:
        starts = [Assumption(kind="opinion", name=s.name) for s in world.crowd.segments]
    return [*starts, OPENNESS, ACTIVITY, STORY]


def repeat_seed(seed: int, repeat: int) -> int:
    return int(uniform(seed, "repeat", repeat) * 2**31)


def draw(world: World, seed: int) -> Draw:
    """Each assumption evenly over its range."""
    normal = NormalDist()

    def error(*parts: str) -> float:
        return normal.inv_cdf(max(uniform(seed, "assumption", *parts), 1e-12))

    def position(assumption: Assumption) -> float:
        shared = SHARED_ERROR if assumption.kind == "opinion" else 0
        own = error(assumption.kind, assumption.name)
        return 2 * normal.cdf(shared**0.5 * error("mood") + (1 - shared) ** 0.5 * own) - 1

    return {assumption: position(assumption) for assumption in assumptions_of(world)}


def assuming(world: World, positions: Draw) -> World:
    openness, activity, reach = (
        1 + positions.get(a, 0) * a.spread(world) for a in (OPENNESS, ACTIVITY, STORY)
    )

    def drawn(segment: Segment) -> Segment:
        # As support rises opposition falls, so the two never add up to more than everybody.
        shift = positions.get(Assumption(kind="opinion", name=segment.name), 0) * segment.margin
        return segment.model_copy(
            update={
                "support": _share(segment.support + shift),
                "oppose": _share(segment.oppose - shift),
                "choices": _drawn_choices(segment, positions),
                "openness": min(segment.openness * openness, 1),
                "activity": min(segment.activity * activity, MOST_ACTIVITY),
            }
        )

    crowd = world.crowd.model_copy(update={"segments": list(map(drawn, world.crowd.segments))})
    story = world.story.model_copy(update={"reach": _share(world.story.reach * reach)})
    return world.model_copy(update={"crowd": crowd, "story": story})


def _drawn_choices(segment: Segment, positions: Draw) -> dict[str, float]:
    shares = {
        name: _share(share + positions.get(Assumption(kind="share", name=name), 0) * segment.margin)
        for name, share in segment.choices.items()
    }
    total = max(sum(shares.values()), 1)
    return {name: share / total for name, share in shares.items()}


def _share(value: float) -> float:
    return min(max(value, 0), 1)
