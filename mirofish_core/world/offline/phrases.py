"""The wording that personas and posts are put together from."""

from pathlib import Path
from typing import Any

from mirofish_core.documents.phrases import load_phrases


def wording(language: str) -> dict[str, Any]:
    return load_phrases(Path(__file__).with_name("wording"), language)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
