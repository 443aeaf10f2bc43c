"""Where a model is served, and the client that reaches it."""

import re
from dataclasses import dataclass, replace
from urllib.parse import urlsplit

import httpx2
import openai

from mirofish_core.models.errors import EndpointError
from mirofish_core.workspace.settings import Settings, is_on_this_computer


@dataclass(frozen=True)
class Address:
    """`prefix` starts the names of the settings it came from."""

    model: str
    base_url: str
    key: str
    prefix: str

    @classmethod
    def main(cls, settings: Settings) -> "Address":
        key = settings.llm_api_key.get_secret_value()
        return cls(settings.llm_model_name, settings.llm_base_url, key, "LLM")

    @classmethod
    def boost(cls, settings: Settings) -> "Address":
        """For agent turns. The main key is only ever reused at the main address."""
        main, key = cls.main(settings), settings.llm_boost_api_key.get_secret_value()
        model = settings.llm_boost_model_name or main.model
        if settings.llm_boost_base_url:
            return cls(model, settings.llm_boost_base_url, key, "LLM_BOOST")
        return replace(main, model=model)

    @property
    def place(self) -> str:
        """The server's host and port, for messages."""
        return urlsplit(self.base_url).netloc.rpartition("@")[2]

    def client(self, timeout: float) -> openai.AsyncOpenAI:
        if not re.match(r"https?://[^/\s]+\S*\Z", self.base_url):
            raise EndpointError(
                f"{self.prefix}_BASE_URL is not a web address. "
                "Set it to the model server's, such as http://localhost:11434/v1."
            )
        if not (self.key.isascii() and self.key.isprintable()):
            raise EndpointError(f"{self.prefix}_API_KEY holds odd characters. Paste it again.")
        return openai.AsyncOpenAI(
            base_url=self.base_url,
            api_key=self.key or "none",
            max_retries=0,
            timeout=httpx2.Timeout(timeout, connect=5),
            # aiohttp takes 40% less CPU for each call than the default transport.
            http_client=openai.DefaultAioHttpClient(
                follow_redirects=False, trust_env=not is_on_this_computer(self.base_url)
            ),
        )
