"""Known providers, and a test that the one set really answers."""

import tempfile
import time
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from pydantic import BaseModel

from mirofish_core.jobs.progress import Unwatched
from mirofish_core.models.prompts import Prompt, short_text
from mirofish_core.models.store import AnswerStore
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.settings import Settings

TEST_TIMEOUT = 45


@dataclass(frozen=True)
class Preset:
    base_url: str
    model: str
    hint: str
    concurrency: int = 16
    context_tokens: int = 32_000


PRESETS = {
    "OpenAI": Preset("https://api.openai.com/v1", "gpt-4.1-mini", "Needs a key."),
    "Ollama": Preset(
        "http://localhost:11434/v1",
        "qwen3:8b",
        "No key. Ollama silently cuts requests at its context window, so set the same size here.",
        concurrency=2,
        context_tokens=4_096,
    ),
    "llama.cpp": Preset(
        "http://localhost:8080/v1",
        "local",
        "No key. Set the context window to what one slot has: -c divided by -np.",
        concurrency=2,
        context_tokens=8_192,
    ),
    "vLLM": Preset("http://localhost:8000/v1", "", "Use the name of the model that it serves."),
    "DeepSeek": Preset("https://api.deepseek.com/v1", "deepseek-chat", "Needs a key."),
    "DashScope": Preset(
        "https://dashscope.aliyuncs.com/compatible-mode/v1",
        "qwen-plus",
        "Needs a key. Accounts outside China use dashscope-intl.aliyuncs.com.",
    ),
    "OpenRouter": Preset("https://openrouter.ai/api/v1", "openai/gpt-4.1-mini", "Needs a key."),
}


class Greeting(BaseModel):
    word: str = short_text(20)


CHECK = Prompt(Path(__file__).with_name("connection_test.txt"), Greeting, max_tokens=60)


def check_connection(settings: Settings) -> float:
    """Seconds taken by a small structured call to each endpoint set. Raises the cause if not."""
    from mirofish_core.models.gateway import Gateway

    if not settings.llm_model_name:
        raise UserError("Enter the model's name first.")
    hasty = settings.model_copy(update={"llm_timeout": min(settings.llm_timeout, TEST_TIMEOUT)})
    with (
        tempfile.TemporaryDirectory() as scratch,
        closing(AnswerStore(Path(scratch) / "answers.db")) as store,
        closing(Gateway(hasty, store, Unwatched())) as gateway,
    ):
        started = time.monotonic()
        gateway.ask(CHECK.request())
        seconds = time.monotonic() - started
        if settings.llm_boost_base_url or settings.llm_boost_model_name:
            gateway.ask(replace(CHECK, boost=True).request(salt="boost"))
        return seconds
