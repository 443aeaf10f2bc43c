"""Wording for offline text, kept in one YAML file per language beside the code that uses it."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

FALLBACK_LANGUAGE = "en"


@cache
def load_phrases(folder: Path, language: str) -> dict[str, Any]:
    """`folder/<language>.yaml`, or the English file for a language that has none."""
    files = {path.stem: path for path in folder.glob("*.yaml")}
    text = files.get(language, files[FALLBACK_LANGUAGE]).read_text(encoding="utf-8")
    phrases: dict[str, Any] = yaml.safe_load(text)
    return phrases
