import pytest

from mirofish_core.pipeline import audience
from mirofish_core.pipeline import world as step
from mirofish_core.reading.sides.asking import Readers
from tests.support.graphs import save_sample_graph
from tests.support.local import SideEntailment, WordEmbedder


@pytest.fixture
def readers(monkeypatch):
    """Stand-ins for the local models, which the world step then uses too."""
    entailment = SideEntailment()
    stand_ins = Readers(entailment, entailment, WordEmbedder())
    monkeypatch.setattr(step, "side_readers", lambda kit: stand_ins)
    monkeypatch.setattr(audience, "local_readers", lambda kit, **_: (entailment, WordEmbedder()))
    return stand_ins


@pytest.fixture
def graphed(project):
    save_sample_graph(project)
    return project
