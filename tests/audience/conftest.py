import pytest

from mirofish_core.pipeline import audience
from tests.support.local import WordEmbedder, WordEntailment


@pytest.fixture
def entailment(monkeypatch):
    """Stand-ins for the local models, which the offline judge then uses."""
    stand_in = WordEntailment()
    monkeypatch.setattr(audience, "local_readers", lambda kit, **_: (stand_in, WordEmbedder()))
    return stand_in


@pytest.fixture
def model_judge(model, kit):
    return audience.judge(kit)


@pytest.fixture
def offline_judge(entailment, kit):
    return audience.judge(kit)
