"""One repeat of one option, as a pure function of its inputs."""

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
from mirofish_core.simulation.rehearsal import rehearse
from mirofish_core.simulation.schema import RunConfig
from mirofish_core.simulation.state.people import populate
from mirofish_core.simulation.voice import Voice
from mirofish_core.simulation.voices.turns import PlatformVoice
from mirofish_core.world.appraisal import Appraiser
from mirofish_core.world.schema import FIRST_CROWD_ID, Event, World

# The direct effect is measured on this many of the crowd, who are a fair sample of the rest.
DIRECT_SAMPLE = 20_000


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


def play(bundle: Bundle, voice: Voice | None = None, appraiser: Appraiser | None = None) -> Trace:
    """With no `voice`, the cast speaks as recorded, or else from the world's wordings."""
    config = bundle.drawn()
    world, events = config.world, [config.world.events[index] for index in bundle.own_events]
    hour = min((event.hour for event in events), default=0)
    rehearsal = rehearse(config, voice or PlatformVoice(), appraiser, points_at=hour)
    trace = trace_of(rehearsal.curves, world)
    trace.debate = debate_of(rehearsal, world, events)
    trace.direct = _after_one_reading(world, config.seed, events)
    return trace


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
