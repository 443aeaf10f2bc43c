"""Who the agents are when a run starts. It is the same on every platform."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from mirofish_core.rules.loop import Ids
from mirofish_core.simulation.chance import bell, quartets
from mirofish_core.simulation.positions import UNDECIDED, position_indexes, positions
from mirofish_core.simulation.state.starting_views import segment_of, starting_views
from mirofish_core.world.schema import FIRST_CROWD_ID, OUTSIDER, Role, World

CAST_OPENNESS: dict[Role, float] = {"institution": 0.1, "media": 0.2, "expert": 0.3, "person": 0.5}
OUTSIDER_INFLUENCE = 3.0
ACTIVITY_SPREAD = 0.6
LOUDNESS_RANGE = (0.2, 5.0)


@dataclass(frozen=True)
class People:
    """Columns by agent id. The cast's `segment` is one past the last: the crowd's average.

    `views` has a row for each option. `audience` holds the members of the crowd who follow the
    story: those whose `remoteness`, from 0 to 1, is within its reach. The rest see none of it,
    unless news makes it flare.
    """

    exists: NDArray[np.bool_]
    voiced: NDArray[np.bool_]
    segment: Ids
    views: NDArray[np.float64]
    openness: NDArray[np.float32]
    activity: NDArray[np.float32]
    loudness: NDArray[np.float32]  # Scales the chance of posting.
    remoteness: NDArray[np.float32]
    audience: Ids
    influence: NDArray[np.float64]  # This one stops short of the crowd.

    @property
    def crowd(self) -> Ids:
        return np.arange(FIRST_CROWD_ID, len(self.exists))

    @property
    def start(self) -> NDArray[np.float64]:
        """`views` laid out like `Board.opinion`."""
        return self.views.ravel()


def populate(world: World, seed: int) -> People:
    size, segments = FIRST_CROWD_ID + world.crowd.size, world.crowd.segments
    crowd = np.arange(FIRST_CROWD_ID, size)
    open_minded, busy, remote, _ = quartets(seed, "temperament", crowd)
    remote[: world.crowd.voiced] = 0
    people = People(
        exists=np.arange(size) >= OUTSIDER,
        voiced=np.zeros(size, bool),
        segment=np.full(size, len(segments)),
        views=np.zeros((len(world.options), size)),
        openness=np.zeros(size, np.float32),
        activity=np.zeros(size, np.float32),
        loudness=np.ones(size, np.float32),
        remoteness=np.append(np.zeros(FIRST_CROWD_ID, np.float32), remote),
        audience=crowd[remote <= world.story.reach],
        influence=np.full(FIRST_CROWD_ID, OUTSIDER_INFLUENCE),
    )
    for member in world.cast:
        people.exists[member.id] = people.voiced[member.id] = True
        people.views[:, member.id] = world.views(member)
        people.openness[member.id] = CAST_OPENNESS[member.role]
        people.influence[member.id] = member.influence
    segment = people.segment[crowd] = segment_of(world, seed, crowd)
    people.voiced[crowd[: world.crowd.voiced]] = True
    people.views[:, crowd] = starting_views(world, seed, crowd)
    people.openness[crowd] = np.array([s.openness for s in segments])[segment] * (0.5 + open_minded)
    zeal = np.exp(ACTIVITY_SPREAD * bell(busy).clip(-3, 3) - ACTIVITY_SPREAD**2 / 2)
    people.activity[crowd] = np.array([s.activity for s in segments])[segment] * zeal
    people.loudness[crowd] = _loudness(world, people.views[:, FIRST_CROWD_ID:])
    return people


def _loudness(world: World, views: NDArray[np.float64]) -> NDArray[np.float64] | float:
    """With real posts to go by, each side starts out as loud as it was among them."""
    if (observed := world.observed) is None:
        return 1
    names, held = positions(world), position_indexes(views)
    heard = observed.choices | {"support": observed.support, "oppose": observed.oppose}
    sided = np.array(names) != UNDECIDED
    posts = np.array([heard.get(name, 0.0) for name in names]) * sided
    people = np.bincount(held, minlength=len(names)) * sided
    if not posts.any() or not people.any():
        return 1
    ratio = (posts / posts.sum()) / np.maximum(people / people.sum(), 1e-9)
    return np.where(sided, ratio.clip(*LOUDNESS_RANGE), 1)[held]
