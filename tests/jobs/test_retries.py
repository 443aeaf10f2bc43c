"""Trying again works once the cause is gone, and reports on the right run."""

import errno
from pathlib import Path

import pytest

from mirofish_core.api import projects
from mirofish_core.documents.sources import load_documents
from mirofish_core.jobs.job import Job
from mirofish_core.jobs.progress import Unwatched
from mirofish_core.pipeline.graph import BuildGraph
from mirofish_core.pipeline.ontology import MakeOntology
from mirofish_core.pipeline.sources import AddSources
from mirofish_core.pipeline.toolkit import Toolkit
from mirofish_core.pipeline.world import BuildWorld
from mirofish_core.simulation.recording import database
from mirofish_core.simulation.recording.log import ActionLog
from mirofish_core.simulation.runs import load_state, save_state
from mirofish_core.simulation.schema import RunState
from mirofish_core.workspace.errors import UserError, cause_of
from mirofish_core.workspace.project import list_projects
from mirofish_core.world.files import load_world
from tests.support.graphs import save_sample_graph
from tests.support.runs import finished_run, play, started_run
from tests.support.stages import logs
from tests.support.worlds import sample_world

ARTICLE = (
    'Mayor Elena Ruiz said the charge would cut traffic. "It will hurt shops," Tom Becker said.'
)


def perform(project, task):
    with Toolkit(project, Unwatched()) as kit:
        return task.run(kit)


def article():
    Path("news.txt").write_text(ARTICLE)
    return Path("news.txt").absolute()


def test_a_graph_that_the_model_could_not_read_is_read_once_it_is_mended(model, project):
    perform(project, AddSources(files=[article()]))
    perform(project, MakeOntology())
    model.intercept = lambda asked: "Lorem ipsum."
    with pytest.raises(UserError, match="no usable reading"):
        perform(project, BuildGraph())
    model.intercept = None
    assert perform(project, BuildGraph()).read == ["news.txt"]


def test_a_world_keeps_no_defaults_from_the_try_that_a_broken_model_stopped(model, project):
    save_sample_graph(project)
    model.intercept = lambda asked: "Lorem ipsum."
    with pytest.raises(UserError, match="no usable answer"):
        perform(project, BuildWorld())
    model.intercept = None
    perform(project, BuildWorld())
    assert "unreadable" not in {member.stance_origin for member in load_world(project).cast}


@pytest.mark.slow
def test_resume_goes_on_without_a_file_that_cannot_be_read(model):
    Path("empty.txt").touch()
    with pytest.raises(UserError, match=r"empty\.txt.*mirofish resume"):
        projects.run([article(), "empty.txt"], "What happens?", until="ontology")
    [project] = list_projects()
    projects.resume(project.id)
    assert project.is_built("ontology")
    assert [document.name for document in load_documents(project)] == ["news.txt"]
    assert "empty.txt" in "".join(Job(project).status().notices)


@pytest.mark.slow
def test_resume_names_the_run_that_it_finished_though_a_newer_one_exists(project):
    save_sample_graph(project)
    older = started_run(project, sample_world(100, 2))
    finished_run(project, sample_world(100, 2))
    assert projects.resume(project.id).run == older.id
    assert load_state(older).status == "finished"


@pytest.mark.slow
def test_resume_finishes_a_failed_run_whose_job_is_not_known_here(project):
    save_sample_graph(project)
    run = started_run(project, sample_world(100, 2))
    save_state(run, RunState(status="failed"))
    assert projects.resume(project.id).run == run.id
    assert load_state(run).status == "finished"


def fill_log(patch):
    write = ActionLog.write

    def write_half(log, number, lines):
        write(log, number, lines[: len(lines) // 2] if number == 3 else lines)
        if number == 3:
            raise OSError(errno.ENOSPC, "No space left on device")

    patch.setattr(ActionLog, "write", write_half)


def fill_database(patch):
    write = database.Database.write

    def write_without_room(store, figures, *rest):
        if figures.round == 1:
            store._connection.execute("PRAGMA max_page_count=1")  # It may not grow any more.
        write(store, figures, *rest)

    patch.setattr(database.Database, "write", write_without_room)


@pytest.mark.parametrize("fill", [fill_log, fill_database])
def test_a_run_that_fills_the_disk_says_so_and_resumes_to_the_same_bytes(project, fill):
    world = sample_world(500, 6)
    whole, run = finished_run(project, world), started_run(project, world)
    with pytest.MonkeyPatch.context() as patch:
        fill(patch)
        with pytest.raises(Exception, match=r"space|full") as raised:
            play(run)
    assert "disk is full" in cause_of(raised.value)
    assert play(run) == load_state(whole)
    assert logs(run) == logs(whole)
