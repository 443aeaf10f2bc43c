import pytest
from pydantic import BaseModel

from mirofish_core.models import endpoint
from mirofish_core.models.prompts import Prompt, Prose


class Verdict(BaseModel):
    side: str


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    monkeypatch.setattr(endpoint, "RETRY_DELAYS", (0.01, 0.01))


@pytest.fixture
def judge(tmp_path):
    path = tmp_path / "judge.txt"
    path.write_text("Judge the text.\n---\n{{ text }}")
    return Prompt(path, Verdict, max_tokens=100)


@pytest.fixture
def chat(judge):
    return Prompt(judge.path, Prose)


@pytest.fixture
def judge_each(tmp_path):
    path = tmp_path / "judge_each.txt"
    path.write_text(
        "Judge each.\n---\n{% for i in items %}\n{{ loop.index }}={{ i }}\n{% endfor %}"
    )
    return Prompt(path, Verdict, max_tokens=20)
