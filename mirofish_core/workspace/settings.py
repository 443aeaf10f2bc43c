"""Settings, from the environment, then `.env`, then what the Settings page saved."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Self
from urllib.parse import urlsplit

from dotenv import dotenv_values
from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    SecretStr,
    ValidationError,
    model_validator,
)

from mirofish_core.workspace.errors import UserError, explain
from mirofish_core.workspace.files import lock_for, write_file

KEY_ADDRESSES = {
    "LLM_API_KEY": "LLM_BASE_URL",
    "LLM_BOOST_API_KEY": "LLM_BOOST_BASE_URL",
    "ZEP_API_KEY": "ZEP_BASE_URL",
}
PASTE = "paste"
NO_SECRET = SecretStr("")


def _without_separators(value: object) -> object:
    """A whole number as people write it: 20,000 or 20 000 or 20.000."""
    grouped = isinstance(value, str) and re.fullmatch(r"\d{1,3}([,.'\s]\d{3})+", value)
    return re.sub(r"\D", "", str(value)) if grouped else value


def _with_decimal_point(value: object) -> object:
    """An amount as people write it: 1,250.50 or 0,15."""
    if not isinstance(value, str):
        return value
    grouped = re.fullmatch(r"[1-9]\d{0,2}(,\d{3})+(\.\d+)?", value)
    return value.replace(",", "" if grouped else ".")


Count = Annotated[int, BeforeValidator(_without_separators)]
Amount = Annotated[float, BeforeValidator(_with_decimal_point)]


class Settings(BaseModel):
    """Each field is set by the variable of the same name in capitals."""

    model_config = ConfigDict(alias_generator=str.upper, populate_by_name=True, frozen=True)

    llm_model_name: str = ""
    # What the Settings page offers again after a time offline or in paste mode.
    llm_last_model_name: str = ""
    llm_base_url: str = ""
    llm_api_key: SecretStr = NO_SECRET
    llm_boost_model_name: str = ""
    llm_boost_base_url: str = ""
    llm_boost_api_key: SecretStr = NO_SECRET
    llm_concurrency: int = Field(16, ge=1, le=512)
    llm_timeout: Amount = Field(120, gt=0)
    llm_context_tokens: Count = Field(32_000, ge=2_000)
    llm_token_cap: Count = Field(2_000_000, ge=1)
    llm_money_cap: Amount | None = Field(None, gt=0)
    llm_input_price: Amount = Field(0, ge=0)
    llm_output_price: Amount = Field(0, ge=0)

    zep_api_key: SecretStr = NO_SECRET
    zep_base_url: str = ""

    # Local models by job and language: a Hugging Face name or a folder. Empty means the default.
    mirofish_names_model_en: str = ""
    mirofish_names_model_es: str = ""
    mirofish_names_model_zh: str = ""
    mirofish_entailment_model_en: str = ""
    mirofish_entailment_model_es: str = ""
    mirofish_entailment_model_zh: str = ""
    mirofish_embedding_model_en: str = ""
    mirofish_embedding_model_es: str = ""
    mirofish_embedding_model_zh: str = ""
    hf_endpoint: str = ""

    mirofish_dask_address: str = ""
    mirofish_oasis_python: str = ""
    mirofish_serve_host: str = ""
    mirofish_password: SecretStr = NO_SECRET

    @model_validator(mode="after")
    def _money_can_be_counted(self) -> Self:
        if self.llm_money_cap and not (self.llm_input_price or self.llm_output_price):
            raise ValueError("a money cap needs the prices, LLM_INPUT_PRICE and LLM_OUTPUT_PRICE")
        return self

    @property
    def pastes(self) -> bool:
        """Whether the analyst carries requests to a chat assistant, and its answers back."""
        return self.llm_model_name.lower() == PASTE

    @property
    def has_endpoint(self) -> bool:
        return bool(self.llm_model_name) and not self.pastes

    def redact(self, text: str) -> str:
        """`text` without any key or password."""
        for _, value in self:
            if isinstance(value, SecretStr) and len(value) > 3:
                text = text.replace(value.get_secret_value(), "[hidden]")
        return text


def is_on_this_computer(url: str) -> bool:
    """Calls to such an address must never go through a proxy, which may be anywhere."""
    host = urlsplit(url).hostname or ""
    return bool(re.fullmatch(r"(.+\.)?localhost\.?|127(\.\d+){1,3}|0\.0\.0\.0|::1?", host))


def home() -> Path:
    """The folder that holds every project and the saved settings."""
    return Path(outside_values().get("MIROFISH_HOME") or "~/.mirofish").expanduser().resolve()


def outside_values() -> dict[str, str]:
    """What the environment and `.env` set, which the Settings page cannot override."""
    from_file = _read(Path(".env"))
    for key, address in KEY_ADDRESSES.items():
        if address in from_file and _moves(os.environ, from_file, address):
            from_file.pop(key, None)
    return from_file | dict(os.environ)


def load_settings() -> Settings:
    return preview_settings({})


def preview_settings(changes: Mapping[str, str]) -> Settings:
    """The settings as they would be after `save_settings(changes)`."""
    saved, outside = _changed(changes), outside_values()
    for key, address in KEY_ADDRESSES.items():
        if outside.get(key) or _moves(outside, saved, address):
            saved.pop(key, None)
            saved.pop(address, None)
    return _validated(saved | outside)


def fixed_names() -> set[str]:
    """What the Settings page cannot change. A key from outside fixes its address too."""
    outside = outside_values()
    return {*outside, *(address for key, address in KEY_ADDRESSES.items() if outside.get(key))}


def save_settings(changes: Mapping[str, str]) -> None:
    """Store variables for their owner only. An empty value restores the default."""
    path = home() / "settings.env"
    home().mkdir(parents=True, exist_ok=True, mode=0o700)
    with lock_for(path):
        values = _changed(changes)
        _validated(values)
        lines = [f"{name}='{_escaped(value)}'\n" for name, value in values.items() if value]
        write_file(path, "".join(lines))


def _changed(changes: Mapping[str, str]) -> dict[str, str]:
    saved, outside = _read(home() / "settings.env"), outside_values()
    for key, address in KEY_ADDRESSES.items():
        # A key counts only beside its address, so one that is set outside is saved with it.
        if changes.get(key) and address in outside:
            changes = {address: outside[address], **changes}
    for key, address in KEY_ADDRESSES.items():
        if _moves(changes, saved, address):
            saved.pop(key, None)
    return saved | dict(changes)


def _moves(new: Mapping[str, str], old: Mapping[str, str], address: str) -> bool:
    """Whether `new` points elsewhere than `old`, so that the old key must not follow."""
    before = old.get(address, "")
    return new.get(address, before).strip().rstrip("/") != before.strip().rstrip("/")


def _read(path: Path) -> dict[str, str]:
    values = dotenv_values(path, interpolate=False, encoding="utf-8-sig")
    return {name: value for name, value in values.items() if value}


def _escaped(value: str) -> str:
    return value.replace("\\", "\\\\").replace("'", "\\'")


def _validated(values: Mapping[str, str]) -> Settings:
    try:
        return Settings.model_validate({k: v.strip() for k, v in values.items() if v.strip()})
    except ValidationError as error:
        raise UserError(f"A setting is not valid. {explain(error)}") from None
