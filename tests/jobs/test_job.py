"""A real worker, held at a model call that the test releases."""

import errno
import signal
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from mirofish_core.jobs.job import Job
from mirofish_core.jobs.processes import living
from mirofish_core.jobs.status import Call, Reporter, Status
from mirofish_core.pipeline.journey import remaining_steps
from mirofish_core.pipeline.task import start_job
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.project import list_projects
from mirofish_core.workspace.settings import load_settings
from tests.support.commands import COMMAND, EXAMPLE, eventually, result_of
from tests.support.screens import open_screen
from tests.support.scripted import KEY


@pytest.fixture
def release(model):
    released = threading.Event()
    model.intercept = lambda asked: released.wait(60) and None
    yield released.set
    released.set()


def start(project):
    start_job(project, *remaining_steps(project, EXAMPLE.documents, until="ontology"))


def worker_of(project):
    return living(project.work / "worker.json")


def test_a_double_click_starts_one_job(project, release):
    def attempt(_):
        try:
            return start(project) or "started"
        except UserError as error:
            return str(error)

    with ThreadPoolExecutor(4) as pool:
        outcomes = list(pool.map(attempt, range(4)))
    assert outcomes.count("started") == 1
    assert sum("busy" in outcome for outcome in outcomes) == 3


def test_a_dead_worker_shows_as_failed_and_resume_finishes_the_job(project, model, release):
    start(project)
    eventually(lambda: model.requests)
    psutil.Process(worker_of(project).process.pid).kill()
    eventually(lambda: Job(project).status().state == "failed", seconds=5)
    screen = open_screen("ontology", project)
    assert "ended unexpectedly" in screen.error[0].value
    release()
    next(button for button in screen.button if button.label == "Resume").click().run()
    assert Job(project).wait().state == "finished"
    assert project.is_built("ontology")


def test_opening_or_reloading_a_page_neither_starts_nor_ends_a_job(project, model, release):
    start(project)
    eventually(lambda: model.requests)
    worker = worker_of(project)
    for name in ("ontology", "simulation", "simulation"):
        open_screen(name, project)
    assert worker_of(project) == worker
    assert result_of("stop", project.id)["stopped"]
    assert worker_of(project) is None
    assert Job(project).status().state == "stopped"
    assert project.is_built("sources")


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
@pytest.mark.usefixtures("hangups_are_heard")
def test_a_signal_to_the_command_ends_its_worker(model, release, name):
    arguments = ["run", "--example", EXAMPLE.name]
    with subprocess.Popen([*COMMAND, *arguments], stderr=subprocess.PIPE, text=True) as command:
        eventually(lambda: model.requests)
        command.send_signal(getattr(signal, name))
        assert "Traceback" not in command.stderr.read()
    [project] = list_projects()
    eventually(lambda: worker_of(project) is None, seconds=5)
    assert Job(project).status().state == "stopped"


@pytest.mark.parametrize(
    ("error", "shown"),
    [(OSError(errno.ENOSPC, "No space"), "disk is full"), (KeyError(KEY), "fault of its own")],
)
def test_any_failure_becomes_one_message_without_the_key(model, tmp_path, error, shown):
    status = Status(calls=[Call(task="", title="", params={})])
    with Reporter(tmp_path / "job.json", status, load_settings()).outcome():
        raise error
    assert status.state == "failed"
    assert shown in status.error
    assert KEY not in status.error
