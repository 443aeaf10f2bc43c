"""Where a model is served."""

from dataclasses import dataclass, replace
from urllib.parse import urlsplit

from mirofish_core.workspace.settings import Settings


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
