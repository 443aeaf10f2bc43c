"""What a run would ask of a language model."""

import math
from dataclasses import replace

from mirofish_core.audience.costs import TURN_TOKENS, TURNS_PER_CALL
from mirofish_core.models.spending import Estimate, Spent, check_cap
from mirofish_core.pipeline.costs import spending
from mirofish_core.simulation.schema import Engine
from mirofish_core.workspace.errors import Paused, UserError
from mirofish_core.workspace.project import Project
from mirofish_core.workspace.settings import Settings
from mirofish_core.world.schema import PLATFORMS, World

TURNS: dict[Engine, Estimate] = {
    "native": Estimate(calls=1, input_tokens=600, output_tokens=50),
    "oasis": Estimate(calls=1, input_tokens=3_800, output_tokens=60),
}
APPRAISAL_INSTRUCTIONS, POST_TO_APPRAISE = 800, 75  # Input tokens.
TURNS_THAT_WRITE = 0.7


def estimate_simulation(world: World, engine: Engine = "native", from_hour: float = 0) -> Estimate:
    """From the run's own schedule of turns. The hours before `from_hour` are stored already."""
    import numpy as np

    from mirofish_core.simulation.state.schedule import schedule
    from mirofish_core.simulation.state.timeline import HOUR

    minutes = np.concatenate([turns.minute for turns in schedule(world, 0, True).values()])
    left = minutes[minutes >= from_hour * HOUR]
    steps = len(set(left // min(world.clock.minutes_per_round, HOUR)))
    return _estimate(len(left), steps, len(world.platforms), engine)


def check_affordable(project: Project, settings: Settings, estimate: Estimate) -> None:
    """For a run that could not be resumed after meeting the cap."""
    steps = spending(project).values()
    spent = Spent(input_tokens=sum(s.tokens for s in steps), money=sum(s.money for s in steps))
    try:
        check_cap(settings, spent, estimate.input_tokens, estimate.output_tokens)
    except Paused:
        raise UserError(
            f"This OASIS run would take {estimate.describe(settings)}, which is more than the "
            "spending cap leaves, and it could not be resumed. Raise the cap in Settings "
            "(LLM_TOKEN_CAP, LLM_MONEY_CAP), or lower the hours or the world's turn budget."
        ) from None


def estimate_unbuilt(engine: Engine) -> Estimate:
    """For a world that does not exist yet, and so has the defaults."""
    from mirofish_core.simulation.state.schedule import TURNS_IN_A_GATHERING

    turns = World.model_fields["turn_budget"].default
    return _estimate(turns, math.ceil(turns / TURNS_IN_A_GATHERING), len(PLATFORMS), engine)


def _estimate(turns: int, steps: int, platforms: int, engine: Engine) -> Estimate:
    """Each step that has turns waits for them all, and then for the appraisal of their posts."""
    posts = round(turns * TURNS_THAT_WRITE)
    calls = max(min(posts, steps * platforms), math.ceil(posts / TURNS_PER_CALL))
    asked = calls * APPRAISAL_INSTRUCTIONS + posts * POST_TO_APPRAISE
    appraisals = Estimate(calls, asked, posts * TURN_TOKENS, waves=min(steps, calls))
    return replace(TURNS[engine] * turns, waves=steps) + appraisals
