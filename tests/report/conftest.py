import shutil

import pytest

from mirofish_core.jobs.progress import Unwatched
from mirofish_core.models import question_embedding
from mirofish_core.pipeline.report import WriteReport
from mirofish_core.pipeline.toolkit import Toolkit
from mirofish_core.report.exports import pictures
from mirofish_core.report.files import ReportFiles
from tests.report.support import polled
from tests.support.graphs import save_sample_graph
from tests.support.local import WordEmbedder
from tests.support.runs import finished_run
from tests.support.worlds import sample_world

PIXEL = bytes.fromhex(
    "89504e470d0a1a0a0000000d4948445200000001000000010802000000907753de"
    "0000000c49444154789c63f8ffff3f0005fe02fe0def46b80000000049454e44ae426082"
)


@pytest.fixture(autouse=True)
def quick_pictures(request, monkeypatch):
    """Drawing takes most of a report's time, so only the tests of drawing do it."""
    if "pictures" not in request.module.__name__:
        monkeypatch.setattr(pictures, "draw", lambda chart, language: (PIXEL, True))


@pytest.fixture(autouse=True)
def word_embedder(monkeypatch):
    monkeypatch.setattr(question_embedding, "QuestionEmbedder", lambda local: WordEmbedder())


@pytest.fixture(scope="session")
def simulated_once():
    return []


@pytest.fixture
def run(project, simulated_once, tmp_path_factory):
    """A finished run of the sample town, copied from the first test that needed one."""
    if not simulated_once:
        save_sample_graph(project)
        finished_run(project, polled(sample_world(600, 12)))
        simulated_once.append(shutil.copytree(project.folder, tmp_path_factory.mktemp("run") / "p"))
    shutil.copytree(simulated_once[0], project.folder, dirs_exist_ok=True)
    return project.runs()[0]


@pytest.fixture
def perform():
    """Runs a task in this process. Its notices are in `perform.notices`."""

    def perform(run, task):
        with Toolkit(run.project, Unwatched(), step="Test") as kit:
            perform.notices = kit.progress.notices
            return task.run(kit)

    return perform


@pytest.fixture
def write(perform):
    def write(run):
        perform(run, WriteReport(run_id=run.id))
        return ReportFiles(run).load()

    return write
