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
    if not load_settings().llm_model_name:
        return ""
    return estimate_notice(project, sum((task.estimate(project) for task in tasks), Estimate()))


def estimate_notice(project: Project, estimate: Estimate) -> str:
    settings = load_settings()
    if not (settings.llm_model_name and estimate.calls):
        return ""
    steps = spending(project).values()
    calls, used = sum(step.calls for step in steps), sum(step.tokens for step in steps)
    pace = sum(step.seconds for step in steps) / calls if calls else None
    return (
        f"Estimate: {estimate.describe(settings, pace)}. "
        f"This project has used {used:,} of its {settings.llm_token_cap:,} tokens."
    )
