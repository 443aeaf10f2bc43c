"""How readings move a view, on the platforms and in rooms. docs/validation.md has the reasons.

The sum of a reader's pushes passes through the inverse of the curve that made each push. So one
reading moves an ordinary reader by exactly the points taken in, further readings move them less
and less, and a push against an option can never help it.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np

from mirofish_core.simulation.positions import WITHDRAWN_VIEW, option_index
from mirofish_core.simulation.schema import Agent
from mirofish_core.simulation.state.people import CAST_OPENNESS
from mirofish_core.simulation.state.starting_views import segment_weights
from mirofish_core.world.schema import Appraisal, World

POINT = 0.02  # One point of a 0 to 100 scale, on the scale of views, which is −1 to 1.
ORDINARY_OPENNESS = 0.5
LATITUDE = 0.26
LARGEST_EXPONENT = 20  # Keeps a push finite in single precision, whatever the latitude.


def push(points: Any, latitude: float = LATITUDE) -> Any:
    """The push of a reading in which `points` were taken in. Takes numbers or arrays."""
    exponent = points * (POINT / (ORDINARY_OPENNESS * latitude))
    return np.sinh(np.minimum(np.maximum(exponent, -LARGEST_EXPONENT), LARGEST_EXPONENT))


def moved_view(start: Any, openness: Any, pushes: Any, latitude: float = LATITUDE) -> Any:
    """Where the sum of all `pushes` so far leaves someone. Takes numbers or arrays."""
    return np.minimum(np.maximum(start + openness * latitude * np.arcsinh(pushes), -1), 1)


def after_hearing(world: World, agent: Agent, heard: Sequence[Appraisal]) -> tuple[float, ...]:
    """The agent's views straight after attending to each of these messages once.

    Each group is moved by its own shift, and a member of the cast by the public's mean.
    """
    names = [segment.name for segment in world.crowd.segments]
    if agent.segment in names:
        weights = np.eye(len(names))[index := names.index(agent.segment)]
        openness = world.crowd.segments[index].openness
    else:
        roles = {member.id: member.role for member in world.cast}
        weights, openness = segment_weights(world), CAST_OPENNESS[roles.get(agent.id, "person")]
    start = np.array(agent.start_views or [agent.start_opinion])
    pushes = np.zeros(len(start))
    for message in heard:
        option = option_index(world, message.option)
        if option is not None and not (world.is_choice and start[option] == WITHDRAWN_VIEW):
            pushes[option] += push(weights @ message.shifts)
    return tuple(moved_view(start, openness, pushes).tolist())
