"""The configuration of a branch: a run that shares its past with another."""

from collections.abc import Sequence

from mirofish_core.simulation.checks import OLDER_ENGINE
from mirofish_core.simulation.control import injections
from mirofish_core.simulation.runs import load_config
from mirofish_core.simulation.schema import ENGINE_VERSION, Revision, RunConfig
from mirofish_core.simulation.state.timeline import minute_of
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.project import Run
from mirofish_core.world.schema import Event, World


def branch_config(
    run: Run, hour: float, events: Sequence[Event] = (), world: World | None = None, name: str = ""
) -> RunConfig:
    """A run that is the same as `run` until `hour`, with its injections as ordinary events.

    `events` are added, none earlier than `hour`. The settings of `world`, and its events from
    that hour on, replace the run's own. Appraise the result's world before simulating it.
    A run of an older engine shares no past with a new one, so it can only be branched at hour 0.
    """
    config = load_config(run)
    if config.engine != "native":
        raise UserError("OASIS runs cannot be branched, because OASIS cannot repeat a run.")
    if not 0 <= hour < config.world.clock.hours:
        last = config.world.clock.hours
        raise UserError(f"The run lasts {last} hours. Branch it from hour 0 to before hour {last}.")
    is_older = config.engine_version != ENGINE_VERSION
    if is_older and hour:
        raise UserError(OLDER_ENGINE)
    if world is not None:
        config = _revised(config, hour, world)
    added = [event.model_copy(update={"hour": max(event.hour, hour)}) for event in events]
    all_events = [*config.world.events, *(injection.event for injection in injections(run)), *added]
    story = config.world.model_copy(update={"events": all_events})
    origin: dict[str, object] = {"parent": run.id, "branch_hour": hour}
    if is_older:
        origin = {"parent": None, "branch_hour": None, "engine_version": ENGINE_VERSION}
    return config.model_copy(update={"name": name, "world": story, **origin})


def _revised(config: RunConfig, hour: float, world: World) -> RunConfig:
    before, minute = config.world, minute_of(hour)
    if not minute:
        return config.model_copy(update={"world": world, "revisions": []})
    _check_same_people(before, world)
    events = [e for e in before.events if e.hour < hour] + [
        e for e in world.events if e.hour >= hour
    ]
    settings = world.model_copy(update={"arguments": before.arguments, "events": before.events})
    revisions = [revision for revision in config.revisions if revision.minute < minute]
    return config.model_copy(
        update={
            "world": before.model_copy(update={"events": events}),
            "revisions": [*revisions, Revision(minute=minute, world=settings)],
        }
    )


def _check_same_people(before: World, after: World) -> None:
    old, new = _fixed_parts(before), _fixed_parts(after)
    if changed := [part for part in old if old[part] != new[part]]:
        raise UserError(
            f"A branch shares its past with the run, so it cannot change {changed[0]}. "
            "Start a new run for that."
        )


def _fixed_parts(world: World) -> dict[str, object]:
    crowd = world.crowd
    return {
        "the proposition": world.proposition,
        "who is in the cast, or where they start": [
            (m.id, m.name, world.views(m)) for m in world.cast
        ],
        "the size of the crowd": (crowd.size, crowd.voiced),
        "the segments, or where they start": [
            (s.name, s.share, s.support, s.oppose, s.choices) for s in crowd.segments
        ],
        "how open the segments are": [segment.openness for segment in crowd.segments],
        "the arguments": [argument.text for argument in world.arguments],
        "second choices": crowd.second_choices,
        "the size of the story": world.story.reach,
        "the developments": [(each.text, each.chance) for each in world.developments],
        "which platforms there are": list(world.platforms),
        "the clock": world.clock.model_dump(exclude={"rhythm"}),
    }
