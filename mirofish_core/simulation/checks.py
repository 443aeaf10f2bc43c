"""What stops a run from starting, or from counting as a success."""

from mirofish_core.simulation.minds.script import author_of
from mirofish_core.simulation.platforms.registry import platform_rules
from mirofish_core.simulation.schema import ENGINE_VERSION, RunConfig
from mirofish_core.workspace.errors import UserError
from mirofish_core.world.schema import PLATFORMS, Argument, Event, World

MOST_FAILED = 0.25


def check_playable(config: RunConfig) -> None:
    if config.engine != "native":
        raise UserError(
            "This run was made by OASIS, which cannot be replayed. Start a new run instead."
        )
    if config.engine_version != ENGINE_VERSION:
        raise UserError(
            f"This run was made by version {config.engine_version} of the engine, and this is "
            f"version {ENGINE_VERSION}, which would not repeat it. It can still be read; to go "
            "on, start a new run."
        )
    world = config.world
    for settings in [world, *(revision.world for revision in config.revisions)]:
        for platform in PLATFORMS:
            platform_rules(settings, platform)
    for event in world.events:
        author_of(world, event)
    items: list[Argument | Event] = [*world.arguments, *world.events]
    for item in items:
        _check_appraised(world, item)


def check_failures(turns: int, failed: int) -> None:
    if failed > MOST_FAILED * turns:
        raise UserError(
            f"The model gave no usable answer on {failed:,} of {turns:,} turns, so this run says "
            "little about the scenario. Start a new run with a stronger model, or with another "
            "seed once its server is mended."
        )


def _check_appraised(world: World, item: Argument | Event) -> None:
    score, segments = item.appraisal, len(world.crowd.segments)
    if score is None or not len(score.shifts) == len(score.interest) == segments:
        raise ValueError(f"“{item.text}” has no appraisal for this world's segments.")
