"""The journey against llama.cpp. The model is too small to be right, so this tests the protocol."""

import os
from pathlib import Path

import pytest

from mirofish_core.workspace.project import open_project
from tests.support.commands import result_of

URL = os.environ.get("MIROFISH_TEST_LLAMA_URL", "")
ARTICLE = """Mayor Elena Ruiz proposed a congestion charge. "It will cut traffic," Ruiz said.

The Traders Association opposes the charge. Its chair, Tom Hale, said shops would close.
"""


@pytest.mark.llama
@pytest.mark.skipif(not URL, reason="MIROFISH_TEST_LLAMA_URL is not set")
def test_a_real_server_carries_the_journey_to_a_report_and_an_interview(monkeypatch):
    settings = {"BASE_URL": URL, "MODEL_NAME": "smol", "CONCURRENCY": "1", "CONTEXT_TOKENS": "4096"}
    for name, value in settings.items():
        monkeypatch.setenv(f"LLM_{name}", value)
    monkeypatch.setenv("LLM_TIMEOUT", "300")
    Path("article.txt").write_text(ARTICLE)
    question = "How will the public react to the congestion charge?"
    made = result_of("run", "article.txt", "-q", question, "--crowd", "200", "--hours", "2")
    assert len(Path(made["report"]).read_text("utf-8")) > 500
    assert open_project(made["project"]).is_built("world")
    assert sum(step["calls"] for step in result_of("project", "costs", made["project"])) > 5
    # So small a model may find no cast, but there is always a crowd.
    group = result_of("segments", made["project"])[0]["name"]
    answers = result_of("interview", made["run"], group, "What do you think?")["answers"]
    assert answers and all(answer["text"] for answer in answers)
