import os
from pathlib import Path

import pytest

from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.settings import home, load_settings, preview_settings, save_settings

FIRST, SECOND = "http://127.0.0.1:1/v1", "http://127.0.0.1:2/v1"


def key_and_address(settings=None):
    settings = settings or load_settings()
    return settings.llm_api_key.get_secret_value(), settings.llm_base_url


def test_the_environment_beats_dotenv_which_beats_the_page(monkeypatch):
    save_settings({"LLM_MODEL_NAME": "page", "LLM_CONCURRENCY": "3", "LLM_TIMEOUT": "7"})
    Path(".env").write_bytes(b"\xef\xbb\xbfLLM_MODEL_NAME=file\r\nLLM_CONCURRENCY=4\r\n")
    monkeypatch.setenv("LLM_CONCURRENCY", "5")
    settings = load_settings()
    assert (settings.llm_model_name, settings.llm_concurrency, settings.llm_timeout) == (
        "file",
        5,
        7,
    )


def test_a_saved_key_is_kept_exactly_and_for_its_owner_only():
    key = "a'b\\c ${HOME} #d"
    save_settings({"LLM_BASE_URL": FIRST, "LLM_API_KEY": key})
    assert key_and_address() == (key, FIRST)
    assert key not in repr(load_settings())
    assert os.name == "nt" or (home() / "settings.env").stat().st_mode & 0o077 == 0


def test_a_key_does_not_follow_a_changed_address(monkeypatch):
    save_settings({"LLM_BASE_URL": FIRST, "LLM_API_KEY": "secret"})
    assert key_and_address(preview_settings({"LLM_BASE_URL": FIRST + "/"}))[0] == "secret"
    assert key_and_address(preview_settings({"LLM_BASE_URL": SECOND})) == ("", SECOND)
    monkeypatch.setenv("LLM_BASE_URL", SECOND)
    assert key_and_address() == ("", SECOND)


def test_a_dotenv_key_does_not_follow_an_address_in_the_environment(monkeypatch):
    Path(".env").write_text(f"LLM_BASE_URL={FIRST}\nLLM_API_KEY=secret\n")
    monkeypatch.setenv("LLM_BASE_URL", SECOND)
    assert key_and_address() == ("", SECOND)


def test_the_page_cannot_redirect_a_key_from_the_environment(monkeypatch):
    monkeypatch.setenv("ZEP_API_KEY", "secret")
    save_settings({"ZEP_BASE_URL": SECOND})
    assert load_settings().zep_base_url == ""


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"LLM_TOKEN_CAP": "lots"}, "LLM_TOKEN_CAP"), ({"LLM_MONEY_CAP": "5"}, "price")],
)
def test_a_bad_value_is_refused_and_nothing_is_saved(change, cause):
    with pytest.raises(UserError, match=cause):
        save_settings({"LLM_MODEL_NAME": "new", **change})
    assert load_settings().llm_model_name == ""
