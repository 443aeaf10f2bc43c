"""Whole projects: packing one, deleting one, and picking up where it stopped."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import ClassVar

from mirofish_core.jobs.desk import dismiss_desks
from mirofish_core.jobs.job import WORKER_DIED, Job
from mirofish_core.pipeline.sources import AddSources
from mirofish_core.pipeline.task import Task, start_job
from mirofish_core.pipeline.toolkit import Toolkit
from mirofish_core.simulation.runs import load_state
from mirofish_core.workspace.archive import write_archive
from mirofish_core.workspace.files import replace_file
from mirofish_core.workspace.project import Project


class PackProject(Task[Path]):
    title: ClassVar[str] = "Packing the project"

    without_private: bool = False

    def run(self, kit: Toolkit) -> Path:
        kit.progress.update(self.title)
        return pack(
            kit.project, kit.project.work / "export.zip", without_private=self.without_private
        )


def pack(project: Project, target: Path, *, without_private: bool = False) -> Path:
    from mirofish_core.pipeline.public_copy import holds_private, write_public_copy

    draft = target.with_name(f".{target.name}.tmp")
    try:
        with Job(project).exclusive(), TemporaryDirectory() as scratch:
            if without_private and holds_private(project):
                project = write_public_copy(project, Path(scratch) / "copy")
            write_archive(project, draft)
        return replace_file(draft, target)
    finally:
        draft.unlink(missing_ok=True)


def delete_project(project: Project) -> None:
    Job(project).stop()
    dismiss_desks(project)
    project.delete()


def resume_project(project: Project) -> bool:
    """Continue the latest job or, when that finished, the newest unfinished run or comparison."""
    from mirofish_core.pipeline.simulation import Simulate
    from mirofish_core.pipeline.unfinished_comparisons import unfinished_comparisons

    if _go_on_without_unreadable_files(project) or Job(project).resume():
        return True
    for age, run in enumerate(project.runs()):
        status = load_state(run).status
        # A failed run that a later one has followed was given up.
        if status in ("running", "paused") or (status == "failed" and not age):
            start_job(project, Simulate(run_id=run.id))
            return True
    for comparison in unfinished_comparisons(project):
        start_job(project, comparison)
        return True
    return False


def _go_on_without_unreadable_files(project: Project) -> bool:
    """The user has been told of them, and a plain resume would stop at them for ever."""
    job = Job(project)
    status = job.status()
    if not (status and status.state == "failed" and status.current.title == AddSources.title):
        return False
    if status.error == WORKER_DIED or not project.is_built("sources"):
        return False
    adding = AddSources.model_validate(status.current.params | {"skip_unreadable": True})
    job.start([adding.call(), *status.calls[len(status.results) + 1 :]])
    return True
