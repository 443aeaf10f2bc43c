import numpy as np

from mirofish_core.jobs.progress import Unwatched
from mirofish_core.models import fitted_names, names
from mirofish_core.models.local import LocalModels
from mirofish_core.models.store import AnswerStore
from mirofish_core.workspace.settings import load_settings


def test_names_are_read_again_once_the_layer_is_refitted(tmp_path, monkeypatch):
    asked = []
    monkeypatch.setattr(fitted_names, "WEIGHTS", tmp_path / "layer.npy")
    monkeypatch.setattr(LocalModels, "_load", lambda *_: None)
    monkeypatch.setattr(names, "tag_by_fitted_layer", lambda _, texts: asked.append(texts) or [[]])
    store = AnswerStore(tmp_path / "answers.db")
    tagger = names.LocalNames(LocalModels(load_settings(), store, Unwatched()))
    calls = []
    for weight in (1, 1, 2):
        np.save(fitted_names.WEIGHTS, [weight])
        tagger.tags(["Ana Soto lo apoya."], "es")
        calls.append(len(asked))
    store.close()
    assert calls == [1, 1, 2]
