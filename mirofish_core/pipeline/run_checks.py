"""Whether the model, the judge and the engine that are set now can play a run."""

from typing import TYPE_CHECKING, NoReturn

from mirofish_core.simulation.oasis.environment import oasis_python
from mirofish_core.simulation.oasis.limits import NO_MODEL
from mirofish_core.simulation.schema import Engine, RunConfig
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.settings import Settings

if TYPE_CHECKING:
    from mirofish_core.world.appraisal import Appraiser


def model_name(settings: Settings) -> str:
    """What a run freezes. Empty offline and in paste mode, where no model takes a turn."""
    if not settings.has_endpoint:
        return ""
    main, boost = settings.llm_model_name, settings.llm_boost_model_name
    return f"{main} + {boost}" if main and boost not in ("", main) else main


def check_model(config: RunConfig, settings: Settings) -> None:
    """Replay reads stored answers, which belong to the model that gave them."""
    now = model_name(settings)
    if now == config.model:
        return
    was = f"with the model “{config.model}”" if config.model else "offline or by paste"
    state = f"“{now}” is set" if now else "no endpoint is set"
    fix = "Set that model again" if config.model else "Clear the model"
    raise UserError(
        f"This run was made {was}, but {state} now, so its agents would not act as they did. "
        f"{fix} in Settings (LLM_MODEL_NAME), or start a new run."
    )


def check_engine(engine: Engine, settings: Settings) -> None:
    if engine == "oasis":
        if not settings.has_endpoint:
            refuse_without_a_model()
        oasis_python(settings)


def check_judge(config: RunConfig, appraiser: "Appraiser") -> None:
    """Another judge would score the shared past afresh, and so change it."""
    from mirofish_core.world.appraisal import appraisables

    scores = [item.appraisal for item in appraisables(config.world)]
    others = {score.judge for score in scores if score and score.basis} - {appraiser.name}
    if config.branch_hour and others:
        raise UserError(
            f"This run's messages were judged by “{min(others)}”, and the judge is now "
            f"“{appraiser.name}”, so a branch would not share its past. Set that judge again in "
            "Settings, or branch at hour 0."
        )


def refuse_without_a_model() -> NoReturn:
    raise UserError(NO_MODEL)
