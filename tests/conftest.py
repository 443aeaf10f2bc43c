import os

import pytest

from mirofish_core.jobs.desk import dismiss_desks
from mirofish_core.jobs.job import Job
from mirofish_core.jobs.progress import Unwatched
from mirofish_core.pipeline.toolkit import Toolkit
from mirofish_core.workspace.project import create_project, list_projects
from mirofish_core.workspace.settings import Settings
from tests.support.scripted import ScriptedModel


@pytest.fixture(autouse=True)
def isolated_home(tmp_path, monkeypatch):
    """No test sees the developer's projects, keys or `.env`, and none leaves a worker behind."""
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)
    monkeypatch.setenv("MIROFISH_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    yield tmp_path / "home"
    if os.environ.get("MIROFISH_HOME", "").startswith(str(tmp_path)):
        for project in list_projects():
            Job(project).stop()
            dismiss_desks(project)


@pytest.fixture
def project():
    return create_project("Test project", "How will the town react to the congestion charge?")


@pytest.fixture
def model(monkeypatch):
    """A scripted model on loopback, set as the endpoint of this test and of its workers."""
    with ScriptedModel() as server:
        for name, value in server.environment.items():
            monkeypatch.setenv(name, value)
        yield server


@pytest.fixture
def kit(project):
    """Runs a task in this process. List `model` before it to run with the scripted model."""
    with Toolkit(project, Unwatched(), step="Test") as toolkit:
        yield toolkit


@pytest.fixture
def gateway(model, kit):
    return kit.choose(with_model=lambda gateway: gateway, offline=pytest.fail)
