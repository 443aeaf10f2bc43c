"""Who the agents are when a run starts. It is the same on both platforms."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mirofish_core.rules.loop import Ids
from mirofish_core.simulation.chance import bell, quartets, uniform
from mirofish_core.world.schema import FIRST_CROWD_ID, OUTSIDER, SIDE_THRESHOLD, Role, World

# Steps of the two-dimensional golden ratio: any first n members are a fair sample of the crowd.
SEGMENT_STEP, LEANING_STEP = 0.7548776662466927, 0.5698402909980532
CAST_OPENNESS: dict[Role, float] = {"institution": 0.1, "media": 0.2, "expert": 0.3, "person": 0.5}
CREDIBILITY: dict[Role, float] = {"institution": 1.0, "media": 1.1, "expert": 1.2, "person": 0.8}
OUTSIDER_INFLUENCE = 3.0
ACTIVITY_SPREAD = 0.6
NO_VIEW = 0.02
MOST_LEANING = 0.16  # The share of a segment that is undecided but leans one given way.


@dataclass(frozen=True)
class People:
    """Columns by agent id. The cast's `segment` is one past the last: the crowd's average."""

    exists: NDArray[np.bool_]
    voiced: NDArray[np.bool_]
    segment: Ids
    start: NDArray[np.float64]
    openness: NDArray[np.float32]
    activity: NDArray[np.float32]
    influence: NDArray[np.float64]  # These two stop short of the crowd.
    credibility: NDArray[np.float64]

    @property
    def crowd(self) -> Ids:
        return np.arange(FIRST_CROWD_ID, len(self.exists))


def populate(world: World, seed: int) -> People:
    size, segments = FIRST_CROWD_ID + world.crowd.size, world.crowd.segments
    people = People(
        exists=np.arange(size) >= OUTSIDER,
        voiced=np.zeros(size, bool),
        segment=np.full(size, len(segments)),
        start=np.zeros(size),
        openness=np.zeros(size, np.float32),
        activity=np.zeros(size, np.float32),
        influence=np.full(FIRST_CROWD_ID, OUTSIDER_INFLUENCE),
        credibility=np.ones(FIRST_CROWD_ID),
    )
    for member in world.cast:
        people.exists[member.id] = people.voiced[member.id] = True
        people.start[member.id] = member.stance
        people.openness[member.id] = CAST_OPENNESS[member.role]
        people.influence[member.id] = member.influence
        people.credibility[member.id] = CREDIBILITY[member.role]
    crowd = people.crowd
    segment = people.segment[crowd] = segment_of(world, seed, crowd)
    people.voiced[crowd[: world.crowd.voiced]] = True
    people.start[crowd] = starting_opinion(world, seed, crowd)
    open_minded, busy, _, _ = quartets(seed, "temperament", crowd)
    people.openness[crowd] = np.array([s.openness for s in segments])[segment] * (0.5 + open_minded)
    zeal = np.exp(ACTIVITY_SPREAD * bell(busy).clip(-3, 3) - ACTIVITY_SPREAD**2 / 2)
    people.activity[crowd] = np.array([s.activity for s in segments])[segment] * zeal
    return people


def segment_weights(world: World) -> NDArray[np.float64]:
    shares = np.array([segment.share for segment in world.crowd.segments], np.float64)
    shares /= shares.sum()
    return shares


def segment_of(world: World, seed: int, members: Ids) -> Ids:
    place = (uniform(seed, "segment") + members * SEGMENT_STEP) % 1
    return segment_weights(world).cumsum()[:-1].searchsorted(place, side="right")


def leaning_of(seed: int, members: Ids) -> NDArray[np.float64]:
    """A member's rank in their segment, from most opposed to most in favour, in [0, 1)."""
    leaning: NDArray[np.float64] = (uniform(seed, "leaning") + members * LEANING_STEP) % 1
    return leaning


def starting_opinion(world: World, seed: int, members: Ids) -> NDArray[np.float64]:
    """Spread evenly within each side, so that the shares are those of the segment.

    Only so many of the undecided lean one way; any more have no view at all, and are slow to
    take a side.
    """
    segment, leaning = segment_of(world, seed, members), leaning_of(seed, members)
    levels = [-1, -SIDE_THRESHOLD, -NO_VIEW, NO_VIEW, SIDE_THRESHOLD, 1]
    opinion = np.empty(len(members))
    for index, group in enumerate(world.crowd.segments):
        low, high = group.oppose, max(group.oppose, 1 - group.support)
        leaners = min(MOST_LEANING, (high - low) * (1 - NO_VIEW / SIDE_THRESHOLD) / 2)
        ranks = [0, low, low + leaners, high - leaners, high, 1]
        opinion[segment == index] = np.interp(leaning[segment == index], ranks, levels)
    return opinion


def sides(opinions: NDArray[Any]) -> Ids:
    """Indexes into `SIDES`."""
    return 1 + (opinions < -SIDE_THRESHOLD).astype(np.int64) - (opinions > SIDE_THRESHOLD)
