"""A sample of the crowd by segment, and the shares and margins that follow from it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from mirofish_core.audience.error import Z_95
from mirofish_core.interview.schema import Response, Tally
from mirofish_core.simulation.chance import uniforms
from mirofish_core.world.schema import FIRST_CROWD_ID

ENOUGH_FOR_A_SEGMENT = 40


@dataclass(frozen=True)
class Stratum:
    """The people drawn from one segment, and how many the segment holds."""

    segment: int
    agents: list[int]
    size: int


def draw_sample(
    segment_index: NDArray[np.integer], segments: Sequence[int], sample: int, seed: int
) -> list[Stratum]:
    """Small segments get more than their share, so that each has a usable margin.

    The draw depends on the seed alone, so a run and its branches ask the same people.
    """
    sizes = np.bincount(segment_index[np.isin(segment_index, segments)])
    wanted = min(sample, int(sizes.sum()))
    taken = np.minimum(sizes, min(ENOUGH_FOR_A_SEGMENT, wanted // int(np.count_nonzero(sizes))))
    for _ in range(wanted - int(taken.sum())):
        taken[np.argmax(np.where(taken < sizes, sizes / (taken + 0.5), 0))] += 1
    strata = []
    for segment in np.flatnonzero(taken):
        members = FIRST_CROWD_ID + np.flatnonzero(segment_index == segment).astype(np.int64)
        luckiest = np.argpartition(uniforms(seed, "survey", members), taken[segment] - 1)
        agents = np.sort(members[luckiest[: taken[segment]]]).tolist()
        strata.append(Stratum(int(segment), agents, int(sizes[segment])))
    return strata


def tally(responses: Sequence[Response], choices: Sequence[str], platforms: int) -> list[Tally]:
    """Everyone first, then each segment. A person has one opinion on each of the `platforms`."""
    names = list(dict.fromkeys(response.segment for response in responses))
    groups = [[response for response in responses if response.segment == name] for name in names]
    sizes = np.array([sum(response.weight for response in group) for group in groups])
    asked = np.array([len(group) for group in groups])
    unasked = np.clip(1 - asked / (sizes * platforms), 0, 1)
    views = [(None, sizes / sizes.sum()), *zip(names, np.eye(len(names)), strict=True)]
    counts = {choice: _counts(groups, choice) for choice in choices}
    tallies = []
    for segment, weights in views:
        for choice, (before, after, left, joined) in counts.items():
            spreads = _spread(before, asked), _spread(after, asked), _paired(left, joined, asked)
            margins = [Z_95 * np.sqrt(weights**2 @ (spread * unasked)) for spread in spreads]
            tallies.append(
                Tally(
                    segment=segment,
                    choice=choice,
                    asked=asked[weights > 0].sum(),
                    before=weights @ (before / asked),
                    before_margin=margins[0],
                    after=weights @ (after / asked),
                    after_margin=margins[1],
                    change_margin=margins[2],
                )
            )
    return tallies


Counts = NDArray[np.int64]


def _counts(groups: list[list[Response]], choice: str) -> Counts:
    """Rows: who chose it before, who after, who left it, who joined it. A column per group."""
    chose = [np.array([(r.before == choice, r.after == choice) for r in g]).T for g in groups]
    return np.array([[a.sum(), b.sum(), (a & ~b).sum(), (b & ~a).sum()] for a, b in chose]).T


def _spread(count: Counts, asked: Counts) -> NDArray[np.float64]:
    """The variance of a share, after Agresti and Coull: 0 of 40 is not certainty."""
    share = (count + 2) / (asked + 4)
    return share * (1 - share) / (asked + 4)


def _paired(left: Counts, joined: Counts, asked: Counts) -> NDArray[np.float64]:
    """The variance of a change among the same people, after Agresti and Min."""
    return (left + joined + 1 - (joined - left) ** 2 / (asked + 2)) / (asked + 2) ** 2
