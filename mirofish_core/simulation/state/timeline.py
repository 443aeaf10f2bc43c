"""Simulated time: steps, the rhythm of the day, and the public's attention to the story."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mirofish_core.rules.loop import Ids
from mirofish_core.simulation.chance import bell, uniform
from mirofish_core.world.schema import Clock, World

HOUR = 60
NIGHT_RHYTHM = 0.1
# The hours in which attention halves, for a story that reaches nobody and one that reaches all.
SHORTEST_HALF_LIFE, LONGEST_HALF_LIFE = 8, 24
HALF_LIFE_SPREAD = 0.2  # Between seeds, as a log deviation.
LASTING_ATTENTION = 0.15  # What never fades of a story that reaches everybody.
LEAST_AT_THE_START = 0.25  # Of attention, however quiet real posts have gone.


@dataclass(frozen=True)
class TimeStep:
    """Part of a round that lies within one hour. Nothing in the model depends on more than this."""

    round: int
    start: int
    end: int

    @property
    def hour(self) -> int:
        return self.start // HOUR


def round_end(clock: Clock, number: int) -> int:
    return min(number * clock.minutes_per_round, clock.hours * HOUR)


def steps_of(clock: Clock, number: int) -> list[TimeStep]:
    start, end = round_end(clock, number - 1), round_end(clock, number)
    cuts = [start, *range(start // HOUR * HOUR + HOUR, end, HOUR), end]
    return [TimeStep(number, *pair) for pair in pairwise(cuts)]


def minute_of(hour: float) -> int:
    return round(hour * HOUR)


def running_total(amounts: NDArray[Any]) -> NDArray[np.float64]:
    return np.concatenate([[0.0], amounts.cumsum()])


def _attention_left(world: World) -> float:
    """A story that is under way starts where its real posts have got to, beside their peak."""
    posts = [period.posts for period in world.observed.periods] if world.observed else []
    return max(posts[-1] / max(posts), LEAST_AT_THE_START) if any(posts) else 1


class Timeline:
    """Its arrays have one value for each hour of the run."""

    def __init__(self, world: World, seed: int) -> None:
        clock, reach = world.clock, world.story.reach
        hours = np.arange(clock.hours)
        self.local_hour = (clock.start_hour + hours) % 24
        self.rhythm = np.array(clock.rhythm)[self.local_hour]
        self.is_night = self.rhythm <= NIGHT_RHYTHM
        luck = np.exp(HALF_LIFE_SPREAD * bell(np.clip(uniform(seed, "staying power"), 0.01, 0.99)))
        half_life = SHORTEST_HALF_LIFE + (LONGEST_HALF_LIFE - SHORTEST_HALF_LIFE) * reach
        self._fading = 0.5 ** (hours / (half_life * luck))
        left = _attention_left(world) * self._fading
        self.attention = left + LASTING_ATTENTION * reach * (1 - left)
        self.end = clock.hours * HOUR
        self.minutes = np.arange(clock.hours + 1) * HOUR
        self._awake = running_total(self.rhythm * HOUR)

    def flare(self, hour: int, strength: float) -> None:
        """Win back this share of the attention lost by `hour`. It fades again as at first."""
        regained = strength * (1 - self.attention[hour])
        self.attention[hour:] += regained * self._fading[: len(self.attention) - hour]

    def after(self, minutes: Ids, delays: NDArray[Any]) -> Ids:
        """When delays end, if they pass slowly at night and quickly in the evening."""
        awake = np.interp(minutes, self.minutes, self._awake) + delays
        ends: Ids = np.maximum(np.interp(awake, self._awake, self.minutes), minutes).astype(int)
        return ends
