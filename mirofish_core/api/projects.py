"""The whole journey, and whole projects."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import BaseModel, JsonValue

from mirofish_core.jobs.job import WORKER_DIED, Job
from mirofish_core.jobs.status import PasteNeeded
from mirofish_core.pipeline.costs import spending
from mirofish_core.pipeline.journey import Step, remaining_steps
from mirofish_core.pipeline.pasting import WaitingTask, accept_reply, waiting_tasks
from mirofish_core.pipeline.posts import ImportPosts
from mirofish_core.pipeline.projects import delete_project, pack, resume_project
from mirofish_core.pipeline.run_checks import check_engine
from mirofish_core.pipeline.run_options import RunOptions
from mirofish_core.pipeline.sources import with_privacy
from mirofish_core.pipeline.task import Watcher, start_job, task_of
from mirofish_core.pipeline.world import PollPicks, keep_poll_for_world
from mirofish_core.question.files import set_meaning
from mirofish_core.question.schema import question_about
from mirofish_core.simulation.runs import load_state
from mirofish_core.workspace.archive import read_archive
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.project import Project, create_project, list_projects, open_project
from mirofish_core.workspace.settings import load_settings

if TYPE_CHECKING:
    import pandas as pd


class Outcome(BaseModel):
    """What exists after a job. A part that was not reached is None."""

    project: str
    run: str | None = None
    run_dir: Path | None = None
    report: Path | None = None


class PastedOutcome(Outcome):
    """With the `result` of a survey, interview or other question that had waited for a paste."""

    result: JsonValue
    text: str


class ComparedOutcome(Outcome):
    """After a job on a comparison, which is no run: the comparison's id."""

    comparison: str


class RunSummary(BaseModel):
    run: str
    status: str
    rounds_done: int
    report: Path | None


class ProjectSummary(BaseModel):
    project: str
    name: str
    question: str
    status: str
    runs: list[RunSummary]


def run(
    files: Sequence[str | Path],
    question: str,
    *,
    name: str = "",
    until: Step = "report",
    options: RunOptions | None = None,
    private: Sequence[str | Path] = (),
    public: Sequence[str | Path] = (),
    meaning: Sequence[str] = (),
    poll: str | Path | None = None,
    poll_question: str | None = None,
    poll_breakdown: str | None = None,
    poll_reverse: bool = False,
    posts: str | Path | None = None,
    watch: Watcher | None = None,
) -> Outcome:
    """Make a project from `files` and run every step up to `until`.

    Files in `private` and `public` are added too, and are so whatever they look like. `meaning`
    says what the question is about: one proposition, or the options of a choice. `poll` is a table
    of starting opinion, and `posts` an export of real posts or comments. The three that follow
    `poll` are the `question`, `breakdown` and `reverse` of `world.import_segments`.
    """
    if isinstance(files, str | Path) or not (files or private or public):
        raise UserError("Give a list of at least one document.")
    if not question.strip():
        raise UserError("Ask a question, such as “How will the public react to the recall?”")
    picks = PollPicks(question=poll_question, breakdown=poll_breakdown, reverse=poll_reverse)
    if not poll and picks != PollPicks():
        raise UserError("A poll's question, breakdown or direction needs a poll. Give its file.")
    if options:
        options.check()
        check_engine(options.engine, load_settings())
    meant = question_about(meaning) if meaning else None
    paths, privacy = with_privacy(files, private, public)
    project = create_project(name or paths[0].stem.replace("_", " "), question)
    if meant:
        set_meaning(project, meant)
    if poll:
        keep_poll_for_world(project, Path(poll), picks)
    steps = remaining_steps(project, paths, until=until, options=options, privacy=privacy)
    importing = [ImportPosts(file=Path(posts).absolute())] if posts else []
    start_job(project, *steps[:1], *importing, *steps[1:])
    return _await(project, watch, is_new=True)


def resume(project: str, *, answer: str | None = None, watch: Watcher | None = None) -> Outcome:
    """Finish what was stopped, paused or killed. No answer already stored is paid for again.

    `answer` is a chat assistant's reply to the message that a `PasteNeeded` error pointed to.
    """
    opened = open_project(project)
    waiting = waiting_tasks(opened) if answer is None else [accept_reply(opened, answer)]
    if waiting and waiting[0].at_desk:
        return _ask_again(opened, waiting[0], watch)
    return _await(opened, watch) if resume_project(opened) else _outcome(opened)


def stop(project: str) -> bool:
    """End the project's job. False if none was running."""
    return Job(open_project(project)).stop()


def summaries() -> list[ProjectSummary]:
    """Every project with its runs, most recently changed first."""
    return [_summary(project) for project in list_projects()]


def costs(project: str) -> "pd.DataFrame":
    """Model calls, tokens, money, seconds and fallbacks, by step."""
    import pandas as pd

    steps = spending(open_project(project))
    return pd.DataFrame([{"step": step, **vars(spent)} for step, spent in steps.items()])


def export_project(project: str, target: str | Path, *, without_private: bool = False) -> Path:
    """Write the project as one zip file, with no key inside.

    `without_private` keeps only the public documents, the world, and the runs with no leak.
    """
    return pack(open_project(project), Path(target).absolute(), without_private=without_private)


def import_project(source: str | Path) -> str:
    """Add an exported project as a new one, and return its id."""
    return read_archive(Path(source)).id


def delete(project: str) -> None:
    """Remove the project and everything in it."""
    delete_project(open_project(project))


def _ask_again(project: Project, waiting: WaitingTask, watch: Watcher | None) -> PastedOutcome:
    task = task_of(waiting.call)
    result = task.ask(project, watch)
    return PastedOutcome(
        **_outcome(project, waiting.call.params.get("run_id")).model_dump(),
        result=task.result_type().dump_python(result, mode="json"),
        text=task.as_text(result),
    )


def _await(project: Project, watch: Watcher | None, *, is_new: bool = False) -> Outcome:
    try:
        finished = Job(project).wait(watch)
    except PasteNeeded:
        raise
    except UserError as error:
        status = Job(project).status()
        refused = is_new and status and status.error not in ("", WORKER_DIED)
        if refused and not project.is_built("sources"):
            project.delete()  # No document could be read, so there is nothing to keep.
            raise
        raise UserError(f"{error} To continue: mirofish resume {project.id}") from None
    worked_on = finished.calls[-1].params
    if "comparison_id" in worked_on and "run_id" not in worked_on:
        return ComparedOutcome(project=project.id, comparison=str(worked_on["comparison_id"]))
    return _outcome(project, worked_on.get("run_id"))


def _outcome(project: Project, run_id: object = None) -> Outcome:
    """With the run that the job worked on, or else the newest."""
    runs = project.runs()
    for chosen in [each for each in runs if each.id == run_id] or runs:
        report = chosen.report_path if chosen.report_path.exists() else None
        return Outcome(project=project.id, run=chosen.id, run_dir=chosen.folder, report=report)
    return Outcome(project=project.id)


def _summary(project: Project) -> ProjectSummary:
    try:
        info = project.info()
    except UserError as error:
        return ProjectSummary(project=project.id, name="", question="", status=str(error), runs=[])
    job = Job(project).status()
    working = job is not None and job.state == "running"
    runs = []
    for each in project.runs():
        state = load_state(each)
        status = "stopped" if state.status == "running" and not working else state.status
        report = each.report_path if each.report_path.exists() else None
        runs.append(
            RunSummary(run=each.id, status=status, rounds_done=state.rounds_done, report=report)
        )
    return ProjectSummary(
        project=project.id,
        name=info.name,
        question=info.question,
        status=job.state if job else "idle",
        runs=runs,
    )
