"""What a run would ask of a language model."""

from mirofish_core.models.spending import Estimate, Spent, check_cap
from mirofish_core.pipeline.costs import spending
from mirofish_core.simulation.schema import Engine
from mirofish_core.workspace.errors import Paused, UserError
from mirofish_core.workspace.project import Project
from mirofish_core.workspace.settings import Settings
from mirofish_core.world.schema import PLATFORMS, Clock, World

TURNS: dict[Engine, Estimate] = {
    "native": Estimate(calls=1, input_tokens=950, output_tokens=50),
    "oasis": Estimate(calls=1, input_tokens=3_800, output_tokens=60),
}
APPRAISAL = Estimate(calls=1, input_tokens=700, output_tokens=200)
TURNS_TO_A_CALL = 3.5  # New posts are appraised in batches, and many turns write nothing.
TURNS_TO_A_FULL_CALL = 16


def estimate_simulation(world: World, engine: Engine = "native", from_hour: float = 0) -> Estimate:
    """From the run's own schedule of turns. The hours before `from_hour` are stored already."""
    import numpy as np

    from mirofish_core.simulation.state.schedule import schedule
    from mirofish_core.simulation.state.timeline import HOUR

    minutes = np.concatenate([turns.minute for turns in schedule(world, 0, True).values()])
    left = minutes[minutes >= from_hour * HOUR]
    return _estimate(len(left), len(set(left // min(world.clock.minutes_per_round, HOUR))), engine)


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
    return _estimate(World.model_fields["turn_budget"].default, Clock().rounds, engine)


def _estimate(turns: int, busy_rounds: int, engine: Engine) -> Estimate:
    batches = min(round(turns / TURNS_TO_A_CALL), busy_rounds * len(PLATFORMS))
    appraisals = max(batches, turns // TURNS_TO_A_FULL_CALL)
    return TURNS[engine] * turns + APPRAISAL * appraisals + Estimate(waves=2 * busy_rounds)
