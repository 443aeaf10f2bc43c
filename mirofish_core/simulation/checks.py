"""What stops a run from starting, or from counting as a success."""

from mirofish_core.simulation.events import check_event
from mirofish_core.simulation.platforms.registry import platform_rules
from mirofish_core.simulation.schema import ENGINE_VERSION, RunConfig
from mirofish_core.workspace.errors import UserError
from mirofish_core.world.appraisal import Appraisable, appraisables
from mirofish_core.world.schema import World

MOST_FAILED = 0.25
OLDER_ENGINE = (
    "This run was made by an earlier version of the engine, which this one would not repeat, so it "
    "cannot be resumed or branched. It can still be read. For a new run from its frozen world and "
    "events, use “Run it again” on its page, or `mirofish branch RUN --hour 0`."
)


def check_playable(config: RunConfig) -> None:
    if config.engine != "native":
        raise UserError(
            "This run was made by OASIS, which cannot be replayed. Start a new run instead."
        )
    if config.engine_version != ENGINE_VERSION:
        raise UserError(OLDER_ENGINE)
    world = config.world
    for settings in [world, *(revision.world for revision in config.revisions)]:
        for platform in world.platforms:
            platform_rules(settings, platform)
    for event in world.events:
        check_event(world, event)
    for item in appraisables(world):
        _check_appraised(world, item)


def check_failures(turns: int, failed: int) -> None:
    if failed > MOST_FAILED * turns:
        raise UserError(
            f"The model gave no usable answer on {failed:,} of {turns:,} turns, so this run says "
            "little about the scenario. Start a new run with a stronger model, or with another "
            "seed once its server is mended."
        )


def _check_appraised(world: World, item: Appraisable) -> None:
    score, segments = item.appraisal, len(world.crowd.segments)
    if score is None or not len(score.shifts) == len(score.interest) == segments:
        raise ValueError(f"“{item.text}” has no appraisal for this world's segments.")
