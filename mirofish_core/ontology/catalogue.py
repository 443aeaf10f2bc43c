"""The types that are known without a language model, and the words that point to each."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import yaml
from pydantic import BaseModel

from mirofish_core.documents.words import CJK

GROUP_TYPE = "Group"
GENERAL_RELATION = "RELATED_TO"
AFFILIATION = "WORKS_FOR"


class Entry(BaseModel):
    """A type with a `head_start` is worth proposing even when no cue is found."""

    name: str
    description: str
    claim: str
    cues: dict[str, str] = {}
    head_start: float = 0
    is_person: bool = False
    led_by: str = ""
    titles: dict[str, str] = {}
    ends: list[str] = []

    def cues_in(self, text: str, language: str) -> list[re.Match[str]]:
        return list(_compiled(self.cues.get(language, "")).finditer(text))

    def titles_in(self, text: str, language: str) -> list[re.Match[str]]:
        return list(_compiled(self.titles.get(language, "")).finditer(text))


class Catalogue(BaseModel):
    entity_types: list[Entry]
    relation_types: list[Entry]


@cache
def catalogue() -> Catalogue:
    text = Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8")
    return Catalogue.model_validate(yaml.safe_load(text))


def listed(words: str) -> list[str]:
    return [word for word in (" ".join(part.split()) for part in words.split(",")) if word]


def any_of(cues: Iterable[str]) -> str:
    """A regular expression for whole cues, the longest first."""
    ordered = sorted(set(cues), key=lambda cue: (-len(cue), cue))
    exact = [re.escape(cue).replace(r"\*", r"\w*") for cue in ordered if not cue.islower()]
    loose = [re.escape(cue).replace(r"\*", r"\w*") for cue in ordered if cue.islower()]
    choices = "|".join([f"(?i:{'|'.join(loose)})"] * bool(loose) + exact) or "(?!)"
    spaced = not re.search(f"[{CJK}]", choices)
    return rf"(?:(?<![\w-])(?:{choices})(?!\w))" if spaced else f"(?:{choices})"


@cache
def _compiled(cues: str) -> re.Pattern[str]:
    return re.compile(any_of(listed(cues)))
