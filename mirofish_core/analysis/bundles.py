"""Playing a repeat, as a pure function of its inputs."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from mirofish_core.analysis.assumptions import Draw, assuming
from mirofish_core.analysis.comparison import Figures
from mirofish_core.analysis.debate import debate_of
from mirofish_core.analysis.misjudging import Misjudging
from mirofish_core.analysis.traces import DECIMALS, Trace, trace_of
from mirofish_core.simulation.persuasion import moved_view, push
from mirofish_core.simulation.positions import (
    option_index,
    position_indexes,
    positions,
)
from mirofish_core.simulation.rehearsal import RunInMemory
from mirofish_core.simulation.schema import RunConfig
from mirofish_core.simulation.state.people import populate
from mirofish_core.simulation.voice import Voice
from mirofish_core.simulation.voices.turns import PlatformVoice
from mirofish_core.world.appraisal import Appraiser
from mirofish_core.world.schema import FIRST_CROWD_ID, Event, World

# The direct effect is measured on this many of the crowd, who are a fair sample of the rest.
DIRECT_SAMPLE = 20_000
# Sharing hours keeps two runs in memory at once, which a larger crowd may not have room for.
LARGEST_SHARED_CROWD = 100_000


@dataclass(frozen=True)
class Bundle:
    """All that a repeat depends on. It holds no key and names no file, so it can run anywhere.

    `own_events` numbers those of the world's events that some other option lacks.
    """

    config: RunConfig
    seed: int
    positions: Draw
    misjudging: Misjudging | None = None
    own_events: tuple[int, ...] = ()

    def drawn(self) -> RunConfig:
        config = self.misjudging.applied_to(self.config) if self.misjudging else self.config
        world = assuming(config.world, self.positions)
        return config.model_copy(update={"world": world, "seed": self.seed})


def play(
    bundles: Sequence[Bundle], voice: Voice | None = None, appraiser: Appraiser | None = None
) -> list[Trace]:
    """With no `voice`, the cast speaks as recorded, or else from the world's wordings.

    Options that only add events to the same run play the hours before those events once.
    """
    voice = voice or PlatformVoice()
    configs = [bundle.drawn() for bundle in bundles]
    own = [[c.world.events[n] for n in b.own_events] for b, c in zip(bundles, configs, strict=True)]
    hours = [min((event.hour for event in events), default=math.inf) for events in own]
    common = list(map(_without_last, configs, own))
    traces: dict[int, Trace] = {}
    waiting = sorted(range(len(bundles)), key=hours.__getitem__)
    shared: dict[int, RunInMemory] = {}  # By the first of the options that have it in common.
    while waiting:
        index = waiting.pop(0)
        config, events, start = configs[index], own[index], common[index]
        key = index if start is None else common.index(start)
        run = shared.pop(key, None) or RunInMemory(start or config, voice, appraiser)
        run.play_until(hours[index] if events else 0)
        if start is not None:
            if any(common[other] == start for other in waiting):
                shared[key] = run.copy()
            run.add(events)
        earlier = run.game.points() if events else []
        rehearsal = run.finish()
        trace = traces[index] = trace_of(rehearsal.curves, config.world)
        trace.debate = debate_of(rehearsal, config.world, events, earlier)
        trace.direct = _after_one_reading(config.world, config.seed, events)
    return [traces[index] for index in range(len(bundles))]


def _without_last(config: RunConfig, events: Sequence[Event]) -> RunConfig | None:
    """The run that `events` can be added to later, or None if they must be there from the start.

    Those of hour 0 must, since every agent knows them as the story before it speaks.
    """
    world = config.world
    kept = world.events[: len(world.events) - len(events)]
    can_wait = [*kept, *events] == world.events and all(event.hour for event in events)
    if not can_wait or world.crowd.size > LARGEST_SHARED_CROWD:
        return None
    return config.model_copy(update={"world": world.model_copy(update={"events": kept})})


def _after_one_reading(world: World, seed: int, events: Sequence[Event]) -> Figures | None:
    """Opinion if the whole crowd attended to each event once, as in a survey experiment."""
    if not world.crowd.size or any(event.kind == "withdrawal" for event in events):
        return None
    sample = world.crowd.model_copy(
        update={"size": min(world.crowd.size, DIRECT_SAMPLE), "voiced": 0}
    )
    people, crowd = (
        populate(world.model_copy(update={"crowd": sample}), seed),
        slice(FIRST_CROWD_ID, None),
    )
    views = people.views[:, crowd]
    pushes = np.zeros_like(views)
    for score in (event.appraisal for event in events if event.appraisal):
        if (about := option_index(world, score.option)) is not None:
            pushes[about] += push(np.array(score.shifts))[people.segment[crowd]]
    held = position_indexes(moved_view(views, people.openness[crowd], pushes))
    counts = np.bincount(held, minlength=len(positions(world)))
    shares = dict(zip(positions(world), (100 * counts / len(held)).round(DECIMALS), strict=True))
    if world.is_choice:
        return Figures(overall={}, choices={name: shares[name] for name in world.options})
    return Figures(overall={"support": shares["support"], "opposition": shares["oppose"]})
