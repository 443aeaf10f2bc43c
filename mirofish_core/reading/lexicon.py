"""A language's word lists and patterns, from `languages/` and the catalogue of types."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from mirofish_core.documents.phrases import load_phrases
from mirofish_core.documents.words import CJK
from mirofish_core.ontology.catalogue import Entry, any_of, catalogue, listed

LANGUAGES = Path(__file__).parent / "languages"
READ_LANGUAGES = ("en", "es", "zh")
LOOK_BACK = 170

# In a passage's `shape`, each name and quotation is a run of one of these letters.
MARKS = {
    "person": "Ƥ",
    "organization": "Ơ",
    "state": "Ơ",
    "group": "Ɠ",
    "place": "Ɲ",
    "other": "Ɲ",
    "quote": "¤",
}
BUILT_IN = {
    **{f"{label}_mark": f"(?:{mark}++)" for label, mark in MARKS.items()},
    "any_name": "(?:Ƥ++|Ơ++|Ɲ++)",
    "capital": "[A-ZÀ-ÖØ-Þ]",
    "han": f"[{CJK}]",
}
_PLACEHOLDER = re.compile(r"(?<!\?P)<([a-z_]+)>")


class Lexicon:
    """Patterns are verbose regular expressions in which `<name>` stands for a list or pattern.

    A language takes from English whatever its own file leaves out.
    """

    def __init__(self, language: str) -> None:
        english, own = load_phrases(LANGUAGES, "en"), load_phrases(LANGUAGES, language)
        self.language = language
        self.wording: dict[str, str] = english["wording"] | own["wording"]
        self._sources: dict[str, str] = english["patterns"] | own["patterns"]
        self._lists = {k: listed(words) for k, words in (english["words"] | own["words"]).items()}
        types = catalogue().entity_types
        self._lists["roles"] += self._cues(each for each in types if each.is_person)
        self._lists["bodies"] += self._cues(each for each in types if not each.is_person)
        self._sets = {k: frozenset(map(str.lower, words)) for k, words in self._lists.items()}
        self._patterns: dict[str, re.Pattern[str]] = {}

    def words(self, name: str) -> list[str]:
        return self._lists[name]

    def has(self, name: str, word: str) -> bool:
        return word.lower() in self._sets[name] or word.lower().rstrip(".") in self._sets[name]

    def pattern(self, name: str) -> re.Pattern[str]:
        if name not in self._patterns:
            self._patterns[name] = re.compile(self._expanded(name), re.VERBOSE)
        return self._patterns[name]

    def before(self, name: str, text: str, end: int) -> re.Match[str] | None:
        """For patterns that end in `$`: the longest match that stops at `end`."""
        return self.pattern(name).search(text, max(0, end - LOOK_BACK), end)

    def after(self, name: str, text: str, start: int) -> re.Match[str] | None:
        return self.pattern(name).match(text, start)

    def finds(self, name: str, text: str) -> bool:
        return bool(self.pattern(name).search(text))

    def _expanded(self, name: str) -> str:
        if name in BUILT_IN:
            return BUILT_IN[name]
        if name in self._lists:
            return any_of(self._lists[name])
        inner = _PLACEHOLDER.sub(lambda found: self._expanded(found[1]), self._sources[name])
        return f"(?:{inner})"

    def _cues(self, entries: Iterable[Entry]) -> list[str]:
        return [cue for entry in entries for cue in listed(entry.cues.get(self.language, ""))]


@cache
def lexicon(language: str) -> Lexicon:
    return Lexicon(language)
