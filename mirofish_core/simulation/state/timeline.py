"""Simulated time: steps, the rhythm of the day, fading attention, and when voices take turns."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mirofish_core.rules.loop import Ids
from mirofish_core.simulation.chance import uniforms
from mirofish_core.world.schema import FIRST_CROWD_ID, PLATFORMS, Clock, Platform, World

HOUR = 60
ATTENTION_HALF_LIFE = 24  # Hours.
LASTING_ATTENTION = 0.15
VOICED_MEMBER_ACTIVITY = 0.3  # Turns an hour.
# A small cast is called on more often, so that a model has enough turns to carry the story.
LEAST_TURNS_AN_HOUR = 5.25
MOST_CALLED_ON = 8


@dataclass(frozen=True)
class Step:
    """Part of a round that lies within one hour. Nothing in the model depends on more than this."""

    round: int
    start: int
    end: int

    @property
    def hour(self) -> int:
        return self.start // HOUR


def round_end(clock: Clock, number: int) -> int:
    return min(number * clock.minutes_per_round, clock.hours * HOUR)


def steps_of(clock: Clock, number: int) -> list[Step]:
    start, end = round_end(clock, number - 1), round_end(clock, number)
    cuts = [start, *range(start // HOUR * HOUR + HOUR, end, HOUR), end]
    return [Step(number, *pair) for pair in pairwise(cuts)]


def minute_of(hour: float) -> int:
    return round(hour * HOUR)


class Timeline:
    """Its arrays have one value for each hour of the run."""

    def __init__(self, clock: Clock) -> None:
        hours = np.arange(clock.hours)
        self.local_hour = (clock.start_hour + hours) % 24
        self.rhythm = np.array(clock.rhythm)[self.local_hour]
        fading = 0.5 ** (hours / ATTENTION_HALF_LIFE)
        self.attention = LASTING_ATTENTION + (1 - LASTING_ATTENTION) * fading
        self.end = clock.hours * HOUR
        self.minutes = np.arange(clock.hours + 1) * HOUR
        self._awake = _running_total(self.rhythm * HOUR)

    def after(self, minutes: Ids, delays: NDArray[Any]) -> Ids:
        """When delays end, if they pass slowly at night and quickly in the evening."""
        awake = np.interp(minutes, self.minutes, self._awake) + delays
        ends: Ids = np.maximum(np.interp(awake, self._awake, self.minutes), minutes).astype(int)
        return ends


@dataclass(frozen=True)
class Schedule:
    """The turns of voiced agents on one platform, in order of time."""

    minute: Ids
    agent: Ids

    def during(self, step: Step) -> "Schedule":
        start, end = self.minute.searchsorted([step.start, step.end])
        return Schedule(self.minute[start:end], self.agent[start:end])


def schedule(world: World, seed: int, segment: Ids, budgeted: bool) -> dict[Platform, Schedule]:
    """Every voiced turn of a run. A budget scales all rates alike, so it thins evenly."""
    timeline = Timeline(world.clock)
    expected = _expected_turns(world, timeline, segment)
    scale = _budget_scale(world, sum(total[-1] for total in expected.values())) if budgeted else 1
    silenced = {member.id for member in world.cast if member.silenced}
    turns = [np.empty((3, 0), np.int64)]
    for agent, total in expected.items():
        if agent not in silenced:
            turns.append(_turns(seed, agent, total * scale, timeline))
    minute, agent_ids, side = np.concatenate(turns, axis=1)
    kept = np.arange(len(minute))
    if budgeted:
        kept = uniforms(seed, "budget", minute, agent_ids, side).argsort()[: world.turn_budget]
    kept = kept[np.lexsort((agent_ids[kept], minute[kept]))]
    rows = {platform: kept[side[kept] == index] for index, platform in enumerate(PLATFORMS)}
    return {platform: Schedule(minute[row], agent_ids[row]) for platform, row in rows.items()}


def _expected_turns(world: World, timeline: Timeline, segment: Ids) -> dict[int, NDArray[Any]]:
    """For each voiced agent, the turns expected on a platform by the start of each hour."""
    expected = {
        m.id: _running_total(
            m.activity * timeline.rhythm * np.isin(timeline.local_hour, m.active_hours)
        )
        for m in world.cast
    }
    ordinary = _running_total(VOICED_MEMBER_ACTIVITY * timeline.rhythm)
    by_segment = [ordinary * group.activity for group in world.crowd.segments]
    members = segment[FIRST_CROWD_ID:][: world.crowd.voiced].tolist()
    return expected | {FIRST_CROWD_ID + n: by_segment[index] for n, index in enumerate(members)}


def _budget_scale(world: World, expected_on_one: float) -> float:
    expected = max(expected_on_one * len(PLATFORMS), 1e-9)
    enough = min(LEAST_TURNS_AN_HOUR * world.clock.hours, MOST_CALLED_ON * expected)
    return min(world.turn_budget, max(expected, enough)) / expected


def _turns(seed: int, agent: int, total: NDArray[Any], timeline: Timeline) -> Ids:
    """Rows of minute, agent and platform. Turn n falls where n to n + 1 turns are expected."""
    number, side = np.divmod(np.arange((int(total[-1]) + 1) * len(PLATFORMS)), len(PLATFORMS))
    place = number + uniforms(seed, "turn", agent, number, side)
    minute = np.interp(place, total, timeline.minutes).astype(np.int64)
    return np.stack([minute, np.full(len(side), agent), side])[:, place < total[-1]]


def _running_total(amounts: NDArray[Any]) -> NDArray[np.float64]:
    return np.concatenate([[0.0], amounts.cumsum()])
