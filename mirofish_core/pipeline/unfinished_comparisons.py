"""Finding the comparisons that have no result yet, and deleting any comparison."""

from mirofish_core.analysis.saved import ComparisonFolder, unfinished_folders
from mirofish_core.jobs.job import Job
from mirofish_core.pipeline.comparison import Compare
from mirofish_core.workspace.project import Project


def unfinished_comparisons(project: Project) -> list[Compare]:
    """Those that are under way, stopped or killed, newest first."""
    return list(map(Compare.kept_in, unfinished_folders(project)))


def comparison_under_way(project: Project) -> str | None:
    status = Job(project).status()
    if status and status.state == "running" and status.current.title == Compare.title:
        return str(status.current.params["comparison_id"])
    return None


def delete_comparison(project: Project, comparison_id: str) -> None:
    """Runs replayed from it are kept."""
    folder, job = ComparisonFolder.of(project, comparison_id), Job(project)
    folder.check_exists()
    with job.exclusive():
        folder.delete()
    if (status := job.status()) and status.current.params.get("comparison_id") == folder.id:
        job.forget()
