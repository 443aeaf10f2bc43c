import pytest

from mirofish_core.pipeline import audience
from mirofish_core.pipeline import world as step
from mirofish_core.world.offline.senses import Senses
from tests.support.graphs import save_sample_graph
from tests.support.local import WordEmbedder, WordEntailment


@pytest.fixture
def senses(monkeypatch):
    """Stand-ins for the local models, which the world step then uses too."""
    entailment = WordEntailment()
    stand_ins = Senses(entailment, entailment, WordEmbedder())
    monkeypatch.setattr(step, "local_senses", lambda kit: stand_ins)
    monkeypatch.setattr(audience, "local_readers", lambda kit, **_: (entailment, WordEmbedder()))
    return stand_ins


@pytest.fixture
def graphed(project):
    save_sample_graph(project)
    return project
