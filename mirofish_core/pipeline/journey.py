"""The steps in order."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, get_args

from mirofish_core.pipeline.graph import BuildGraph
from mirofish_core.pipeline.ontology import MakeOntology
from mirofish_core.pipeline.report import WriteReport
from mirofish_core.pipeline.run_options import RunOptions
from mirofish_core.pipeline.simulation import Simulate
from mirofish_core.pipeline.sources import AddSources
from mirofish_core.pipeline.task import Task
from mirofish_core.pipeline.world import BuildWorld
from mirofish_core.workspace.project import Project, Run, Stage
from mirofish_core.world.files import staleness

Step = Literal["ontology", "graph", "world", "simulation", "report"]
STEPS: tuple[Step, ...] = get_args(Step)


def remaining_steps(
    project: Project,
    files: Sequence[Path] = (),
    *,
    until: Step = "report",
    run: Run | None = None,
    options: RunOptions | None = None,
    privacy: Mapping[Path, bool] | None = None,
) -> list[Task[Any]]:
    """Add `files`, make each stage that is missing or out of date, then run and report."""
    adding = AddSources(files=list(files), privacy=dict(privacy or {}))
    tasks: list[Task[Any]] = [adding] if files else []
    wanted = STEPS[: STEPS.index(until) + 1]
    stages: dict[Stage, Task[Any]] = {
        "ontology": MakeOntology(),
        "graph": BuildGraph(),
        "world": BuildWorld(),
    }
    for stage, task in stages.items():
        # New documents leave the ontology alone, so that the graph need only read those.
        is_behind = staleness(project) if stage == "world" else project.is_outdated(stage)
        stale = stage != "ontology" and (tasks or is_behind)
        if stage in wanted and (stale or not project.is_built(stage)):
            tasks.append(task)
    run_id = (run or project.new_run()).id
    if "simulation" in wanted:
        tasks.append(Simulate(run_id=run_id, options=options or RunOptions()))
    if "report" in wanted:
        tasks.append(WriteReport(run_id=run_id))
    return tasks
