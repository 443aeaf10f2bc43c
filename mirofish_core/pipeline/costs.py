"""What tasks would cost, and what a project has cost so far."""

from contextlib import closing
from typing import Any

from mirofish_core.models.spending import Estimate, Spent
from mirofish_core.models.store import AnswerStore
from mirofish_core.pipeline.task import Task
from mirofish_core.workspace.project import Project
from mirofish_core.workspace.settings import load_settings


def spending(project: Project) -> dict[str, Spent]:
    """Model use by step."""
    if not project.answers_path.exists():
        return {}
    with closing(AnswerStore(project.answers_path)) as store:
        return store.spending()


def cost_notice(project: Project, *tasks: Task[Any]) -> str:
    """A sentence to show before starting. Empty when no model would be called."""
    if not load_settings().has_endpoint:
        return ""
    return estimate_notice(project, sum((task.estimate(project) for task in tasks), Estimate()))


def estimate_notice(project: Project, estimate: Estimate) -> str:
    settings = load_settings()
    if not (settings.has_endpoint and estimate.calls):
        return ""
    with closing(AnswerStore(project.answers_path)) as store:
        used, slowness = store.total().tokens, store.slowness(settings.llm_model_name)
    return (
        f"Estimate: {estimate.describe(settings, slowness)}. "
        f"This project has used {used:,} of its {settings.llm_token_cap:,} tokens."
    )
