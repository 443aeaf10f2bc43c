"""Each crowd member's segment and first views, which follow from their id and the seed."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from mirofish_core.rules.loop import NOTHING, Ids
from mirofish_core.simulation.chance import quartets, uniform
from mirofish_core.world.schema import SIDE_THRESHOLD, Segment, World

# Steps of the two-dimensional golden ratio: any first n members are a fair sample of the crowd.
SEGMENT_STEP, LEANING_STEP = 0.7548776662466927, 0.5698402909980532
NO_VIEW = 0.02
MOST_LEANING = 0.16  # The share of a segment that is undecided but leans one given way.
HAVE_A_SECOND_CHOICE = 0.6  # Assumed for an option whose second choices the world does not give.
LARGEST_DISLIKE = 0.8  # How far below backing it an option that is nobody's choice may start.


def segment_weights(world: World) -> NDArray[np.float64]:
    shares = np.array([segment.share for segment in world.crowd.segments], np.float64)
    shares /= shares.sum()
    return shares


def segment_of(world: World, seed: int, members: Ids) -> Ids:
    place = (uniform(seed, "segment") + members * SEGMENT_STEP) % 1
    return segment_weights(world).cumsum()[:-1].searchsorted(place, side="right")


def leaning_of(seed: int, members: Ids) -> NDArray[np.float64]:
    """A member's rank in their segment, in [0, 1). Those with close ranks think alike."""
    leaning: NDArray[np.float64] = (uniform(seed, "leaning") + members * LEANING_STEP) % 1
    return leaning


def starting_views(world: World, seed: int, members: Ids) -> NDArray[np.float64]:
    """A row for each option. Views are spread evenly within each position.

    Only so many of the undecided lean one way; any more have no view at all, and are slow to
    take a side.
    """
    segment, leaning = segment_of(world, seed, members), leaning_of(seed, members)
    views = np.empty((len(world.options), len(members)))
    for index, group in enumerate(world.crowd.segments):
        own = segment == index
        if world.is_choice:
            views[:, own] = _of_a_choice(world, group, seed, members[own], leaning[own])
        else:
            views[0, own] = _of_one_option(group, leaning[own])
    return views


def _of_one_option(group: Segment, leaning: NDArray[Any]) -> NDArray[Any]:
    low, high = group.oppose, max(group.oppose, 1 - group.support)
    leaners = min(MOST_LEANING, (high - low) * (1 - NO_VIEW / SIDE_THRESHOLD) / 2)
    ranks = [0, low, low + leaners, high - leaners, high, 1]
    levels = [-1, -SIDE_THRESHOLD, -NO_VIEW, NO_VIEW, SIDE_THRESHOLD, 1]
    return np.asarray(np.interp(leaning, ranks, levels))


def _of_a_choice(
    world: World, group: Segment, seed: int, members: Ids, leaning: NDArray[Any]
) -> NDArray[Any]:
    """Options are dealt in alphabetical order, so the order that they were given in is moot.

    A second choice is liked enough to be backed, and every other option is not. So when a first
    choice falls, its supporters go to their second or become undecided.
    """
    names = sorted(world.options)
    shares = np.array([group.choices.get(name, 0.0) for name in names])
    lean, runner_up, closeness, _ = quartets(seed, "choices", members)
    edges = np.append(0, shares.cumsum())
    first = edges.searchsorted(leaning, side="right") - 1
    decided = first < len(names)
    first[~decided] = _drawn(shares + NO_VIEW, lean[~decided], whole=True)

    leaners = min(2 * MOST_LEANING, max(1 - edges[-1], 0) * (1 - NO_VIEW / SIDE_THRESHOLD))
    best = np.interp(leaning, [edges[-1], edges[-1] + leaners, 1], [SIDE_THRESHOLD, NO_VIEW, 0])
    place = (leaning - edges[first])[decided] / shares[first[decided]]
    best[decided] = 1 - (1 - SIDE_THRESHOLD) * place

    second = np.full(len(members), NOTHING)
    for index in range(len(names)):
        backers = decided & (first == index)
        second[backers] = _drawn(_second_choices(world, names, shares, index), runner_up[backers])
    views = []
    for name in world.options:
        dislike = LARGEST_DISLIKE * quartets(seed, "dislike", name, members)[0]
        view = np.minimum(best, SIDE_THRESHOLD) - np.where(decided, dislike, dislike / 4)
        liked = SIDE_THRESHOLD + (best - SIDE_THRESHOLD) * closeness
        view = np.where(second == names.index(name), liked, view)
        views.append(np.where(first == names.index(name), best, view))
    return np.array(views)


def _second_choices(
    world: World, names: list[str], shares: NDArray[Any], first: int
) -> NDArray[Any]:
    others = np.arange(len(names)) != first
    if given := world.crowd.second_choices.get(names[first]):
        return np.where(others, [given.get(name, 0.0) for name in names], 0)
    weights: NDArray[Any] = (shares + NO_VIEW) * others
    weights *= HAVE_A_SECOND_CHOICE / weights.sum()
    return weights


def _drawn(weights: NDArray[Any], draws: NDArray[Any], *, whole: bool = False) -> Ids:
    """An index for each draw. Unless `whole`, what the weights leave of 1 goes to no index."""
    total = weights.sum() if whole else max(weights.sum(), 1)
    indexes: Ids = weights.cumsum().searchsorted(draws * total, side="right")
    return indexes
