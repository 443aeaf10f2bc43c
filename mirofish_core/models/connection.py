"""Known providers, their own lists of models, and a test that the one set really answers."""

import asyncio
import tempfile
import time
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from pydantic import BaseModel, ValidationError

from mirofish_core.jobs.progress import Unwatched
from mirofish_core.models.address import Address
from mirofish_core.models.errors import ServerError
from mirofish_core.models.prompts import Prompt, short_text
from mirofish_core.models.store import AnswerStore
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.settings import Settings

TEST_TIMEOUT = 45


@dataclass(frozen=True)
class Preset:
    base_url: str
    hint: str
    concurrency: int = 16
    context_tokens: int = 32_000


PRESETS = {
    "OpenAI": Preset("https://api.openai.com/v1", "Needs a key."),
    "Ollama": Preset(
        "http://localhost:11434/v1",
        "No key. Ollama silently cuts requests at its context window, so set the same size here.",
        concurrency=2,
        context_tokens=4_096,
    ),
    "llama.cpp": Preset(
        "http://localhost:8080/v1",
        "No key. Set the context window to what one slot has: -c divided by -np.",
        concurrency=2,
        context_tokens=8_192,
    ),
    "vLLM": Preset("http://localhost:8000/v1", "No key, unless it was started with one."),
    "DeepSeek": Preset("https://api.deepseek.com/v1", "Needs a key."),
    "DashScope": Preset(
        "https://dashscope.aliyuncs.com/compatible-mode/v1",
        "Needs a key. Accounts outside China use dashscope-intl.aliyuncs.com.",
    ),
    "OpenRouter": Preset("https://openrouter.ai/api/v1", "Needs a key."),
}


class _ListedModel(BaseModel):
    id: str


class _ModelList(BaseModel):
    data: list[_ListedModel]


class Greeting(BaseModel):
    word: str = short_text(20)


CHECK = Prompt(Path(__file__).with_name("connection_test.txt"), Greeting, max_tokens=60)


def list_models(settings: Settings) -> list[str]:
    """What the endpoint serves today. Names expire, so MiroFish keeps no list of its own."""
    import aiohttp

    from mirofish_core.models.client import Client

    address = Address.main(settings)
    client = Client(address, TEST_TIMEOUT)

    async def ask() -> list[str]:
        try:
            async with client.request("models") as response:
                listed = _ModelList.model_validate_json(await response.read())
            return sorted(model.id for model in listed.data)
        finally:
            await client.close()

    try:
        if names := asyncio.run(ask()):
            return names
        trouble = "serves no model yet"
    except aiohttp.ClientError:
        trouble = "cannot be reached. Check the address"
    except (ServerError, ValidationError) as error:
        trouble = "does not list its models. Check the address, or type the model's name"
        if isinstance(error, ServerError) and error.status == 401:
            trouble = "refused the API key. Check the key"
    raise UserError(f"The model server at {address.place} {trouble}.")


def check_connection(settings: Settings) -> float:
    """Seconds taken by a small structured call to each endpoint set. Raises the cause if not."""
    from mirofish_core.models.gateway import Gateway

    if not settings.has_endpoint:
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
