import pytest

from mirofish_core.graph.editing import GraphEditor
from mirofish_core.graph.embedded import EmbeddedStore
from mirofish_core.jobs.progress import Unwatched
from mirofish_core.pipeline.stores import graph_store
from mirofish_core.pipeline.toolkit import Toolkit
from tests.support.graphs import sample_documents, sample_ontology, save_sample_graph
from tests.support.zep import StandInZep


@pytest.fixture
def zep(monkeypatch):
    monkeypatch.setattr("mirofish_core.graph.zep.sending.FIRST_POLL_SECONDS", 0)
    with StandInZep() as server:
        for name, value in server.environment.items():
            monkeypatch.setenv(name, value)
        yield server


@pytest.fixture(params=["embedded", "zep"])
def store(request, project):
    """Each store in turn, empty."""
    if request.param == "zep":
        request.getfixturevalue("zep")
    with Toolkit(project, Unwatched()) as kit:
        yield graph_store(kit)


@pytest.fixture
def editor(store):
    return GraphEditor(store.local, sample_ontology(), sample_documents, on_change=lambda: None)


@pytest.fixture
def graph(project):
    """The project's sample graph, in the embedded store."""
    save_sample_graph(project)
    with EmbeddedStore(project.graph_path) as store:
        yield store
