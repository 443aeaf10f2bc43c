"""When voiced agents take their turns."""

from dataclasses import dataclass
from math import ceil
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mirofish_core.rules.loop import Ids
from mirofish_core.simulation.chance import uniform, uniforms
from mirofish_core.simulation.state.starting_views import segment_of
from mirofish_core.simulation.state.timeline import HOUR, Timeline, TimeStep, running_total
from mirofish_core.world.schema import FIRST_CROWD_ID, Platform, World

VOICED_MEMBER_ACTIVITY = 0.3  # Turns an hour.
# A small cast is called on more often, so that a model has enough turns to carry the story.
LEAST_TURNS_AN_HOUR = 5.25
MOST_CALLED_ON = 8
# A run waits on the model in every hour that has a turn, and this many turns share one wait.
TURNS_IN_A_GATHERING = 16
EARLY_WEIGHT_HALF_LIFE = 24  # Hours. Gatherings come closer together while the story is new.


@dataclass(frozen=True)
class Schedule:
    """The turns of voiced agents on one platform, in order of time."""

    minute: Ids
    agent: Ids

    def during(self, step: TimeStep) -> "Schedule":
        start, end = self.minute.searchsorted([step.start, step.end])
        return Schedule(self.minute[start:end], self.agent[start:end])


def schedule(world: World, seed: int, budgeted: bool) -> dict[Platform, Schedule]:
    """Every voiced turn of a run. A silenced member's turns go to nobody else."""
    timeline = Timeline(world, seed)
    agents, rates = _turns_an_hour(world, seed, timeline)
    silenced = [member.id for member in world.cast if member.silenced]
    seats = _seats_by_hour(world, rates) if budgeted else None
    turns = {}
    for index, platform in enumerate(world.platforms):
        if seats is None:
            minute, agent = _spread(seed, platform, agents, rates, timeline)
        else:
            minute, agent = _gathered(seed, platform, agents, rates, seats[index])
        kept = np.lexsort((agent, minute))
        kept = kept[~np.isin(agent[kept], silenced)]
        turns[platform] = Schedule(minute[kept], agent[kept])
    return turns


def _turns_an_hour(world: World, seed: int, timeline: Timeline) -> tuple[Ids, list[NDArray[Any]]]:
    """The voiced agents, and for each the turns expected on a platform in every hour."""
    rates = [
        m.activity * timeline.rhythm * np.isin(timeline.local_hour, m.active_hours)
        for m in world.cast
    ]
    members = FIRST_CROWD_ID + np.arange(min(world.crowd.voiced, world.crowd.size))
    usual = [VOICED_MEMBER_ACTIVITY * timeline.rhythm * s.activity for s in world.crowd.segments]
    rates += [usual[index] for index in segment_of(world, seed, members)]
    return np.array([*(member.id for member in world.cast), *members], np.int64), rates


def _spread(
    seed: int, platform: Platform, agents: Ids, rates: list[NDArray[Any]], timeline: Timeline
) -> Ids:
    """Rows of minute and agent. An agent's turn n falls where n to n + 1 turns are expected.

    Like the crowd, it comes less often as the story fades.
    """
    turns = [np.empty((2, 0), np.int64)]
    for agent, rate in zip(agents.tolist(), rates, strict=True):
        total = running_total(rate * timeline.attention)
        number = np.arange(int(total[-1]) + 1)
        place = number + uniforms(seed, "turn", platform, agent, number)
        minute = np.interp(place[place < total[-1]], total, timeline.minutes).astype(np.int64)
        turns.append(np.stack([minute, np.full(len(minute), agent)]))
    return np.concatenate(turns, axis=1)


def _seats_by_hour(world: World, rates: list[NDArray[Any]]) -> Ids:
    """The budget's turns, by platform and hour, gathered into as few hours as will hold them."""
    platforms, busy = len(world.platforms), sum(rates, np.zeros(world.clock.hours))
    seats = np.zeros((platforms, len(busy)), np.int64)
    expected = busy.sum() * platforms
    enough = min(LEAST_TURNS_AN_HOUR * len(busy), MOST_CALLED_ON * expected)
    turns = min(world.turn_budget, round(max(expected, enough)))
    if not turns:
        return seats
    open_hours = busy.nonzero()[0]
    count = min(ceil(turns / TURNS_IN_A_GATHERING), len(open_hours))
    weights = (busy * (1 + 3 * 0.5 ** (np.arange(len(busy)) / EARLY_WEIGHT_HALF_LIFE)))[open_hours]
    places = weights.cumsum().searchsorted(np.arange(count) / count * weights.sum(), side="right")
    # Two gatherings that fall in one hour are moved apart, without running off the end.
    places = np.maximum.accumulate(places - np.arange(count)).clip(max=len(open_hours) - count)
    hours, turn = open_hours[places + np.arange(count)], np.arange(turns)
    np.add.at(seats, (turn % platforms, hours[turn * count // turns]), 1)
    return seats


def _gathered(
    seed: int, platform: Platform, agents: Ids, rates: list[NDArray[Any]], seats: Ids
) -> Ids:
    """Rows of minute and agent. A seat goes to whoever is awake and is owed a turn the most."""
    turns = [np.empty((2, 0), np.int64)]
    # Turns are scarce, and by activity alone the institution under fire would hardly get any.
    totals = np.sqrt([rate.sum() for rate in rates])
    owed = uniforms(seed, "first turn", platform, agents)
    for hour in seats.nonzero()[0].tolist():
        count, awake = int(seats[hour]), np.array([rate[hour] > 0 for rate in rates])
        owed += totals * (count / totals.sum())
        # One agent's turns in a gathering cannot see each other, so it gets few of them.
        left, seated = awake * max(2, ceil(count / awake.sum())), []
        for _ in range(count):
            seated.append(int(np.where(left > 0, owed, -np.inf).argmax()))
            owed[seated[-1]] -= 1
            left[seated[-1]] -= 1
        offsets = (np.arange(count) + uniform(seed, "turn", platform, hour)) * HOUR / count
        turns.append(np.stack([hour * HOUR + offsets.astype(np.int64), agents[seated]]))
    return np.concatenate(turns, axis=1)
