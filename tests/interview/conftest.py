import pytest

from mirofish_core.interview.offline.reading import QuestionReader
from mirofish_core.interview.questioning import Questioning
from mirofish_core.interview.recall import recall
from mirofish_core.simulation.record import RunRecord
from mirofish_core.workspace.project import Project
from tests.support.local import WordEmbedder
from tests.support.runs import finished_run
from tests.support.worlds import sample_world, statement

READER = QuestionReader(WordEmbedder())


@pytest.fixture(scope="package")
def shared_run(tmp_path_factory):
    """One run for the tests that only read. The mayor makes a concession at hour 20."""
    world = sample_world(3_000, 36, voiced=5)
    world.events.append(statement(hour=20))
    return finished_run(Project(tmp_path_factory.mktemp("project")), world)


@pytest.fixture
def record(shared_run):
    with RunRecord(shared_run) as opened:
        yield opened


@pytest.fixture
def run(project):
    return finished_run(project, sample_world(600, 12))


@pytest.fixture
def talk(record):
    """`talk(agent, *questions)` holds an offline conversation on Twitter."""

    def ask(agent, *questions, until=None):
        remembered = recall(record, agent, "twitter", until)
        return Questioning(remembered, questions, READER).composed()

    return ask
