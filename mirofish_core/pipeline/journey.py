"""The steps in order."""

from collections.abc import Sequence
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

Step = Literal["ontology", "graph", "world", "simulation", "report"]
STEPS: tuple[Step, ...] = get_args(Step)


def remaining_steps(
    project: Project,
    files: Sequence[Path] = (),
    *,
    until: Step = "report",
    run: Run | None = None,
    options: RunOptions | None = None,
) -> list[Task[Any]]:
    """Add `files`, make each stage that is missing or out of date, then run and report."""
    tasks: list[Task[Any]] = [AddSources(files=list(files))] if files else []
    wanted = STEPS[: STEPS.index(until) + 1]
    stages: dict[Stage, Task[Any]] = {
        "ontology": MakeOntology(),
        "graph": BuildGraph(),
        "world": BuildWorld(),
    }
    for stage, task in stages.items():
        # New documents leave the ontology alone, so that the graph need only read those.
        stale = stage != "ontology" and (tasks or project.is_outdated(stage))
        if stage in wanted and (stale or not project.is_built(stage)):
            tasks.append(task)
    run_id = (run or project.new_run()).id
    if "simulation" in wanted:
        tasks.append(Simulate(run_id=run_id, options=options or RunOptions()))
    if "report" in wanted:
        tasks.append(WriteReport(run_id=run_id))
    return tasks
