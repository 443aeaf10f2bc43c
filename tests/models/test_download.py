import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from mirofish_core.jobs.progress import Unwatched
from mirofish_core.models import embedding, entailment, names
from mirofish_core.models.download import REVISIONS, download
from mirofish_core.workspace.errors import UserError


def test_every_default_model_is_pinned():
    defaults = {*names.DEFAULT_MODELS.values(), *entailment.DEFAULT_MODELS.values()}
    defaults |= {entailment.CLOSE_READER, embedding.ENGLISH_MODEL, embedding.MULTILINGUAL_MODEL}
    assert defaults <= set(REVISIONS)


def test_a_mirror_is_asked_for_the_pinned_commit_and_its_hanging_up_is_explained(
    monkeypatch, tmp_path
):
    asked = []

    class HangsUp(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)

    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", False)
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    with HTTPServer(("127.0.0.1", 0), HangsUp) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        mirror = f"http://127.0.0.1:{server.server_port}"
        with pytest.raises(UserError, match=f"could not be downloaded.*{mirror}"):
            download(embedding.ENGLISH_MODEL, Unwatched(), mirror)
        server.shutdown()
    assert REVISIONS[embedding.ENGLISH_MODEL] in asked[0]
