"""The words that go around what an agent says offline."""

from pathlib import Path
from typing import Any

from mirofish_core.documents.phrases import load_phrases


def phrases_in(language: str) -> dict[str, Any]:
    return load_phrases(Path(__file__).parent / "phrases", language)
