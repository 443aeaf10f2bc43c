"""Text as words, for matching and search."""

import re
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

from mirofish_core.documents.phrases import load_phrases

LANGUAGES = Path(__file__).parent / "languages"
CJK = "\u3040-\u30ff\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff"
SHORTEST_STEM = 3

_RUN = re.compile(rf"([{CJK}]+)|[^\W_{CJK}]+")
_LETTER = rf"[^\W{CJK}]"
WORD_EDGE = rf"(?:(?<!{_LETTER})|(?!{_LETTER}))"
_LATIN_ACCENT = re.compile(r"(?<=[a-zA-Z])[\u0300-\u036f]+")


def terms(text: str) -> list[str]:
    """Case-folded words. Chinese and Japanese, which have no spaces, give overlapping pairs."""
    found: list[str] = []
    for run in _RUN.finditer(unicodedata.normalize("NFKC", text).casefold()):
        word = run[0]
        found += [word[i : i + 2] for i in range(max(1, len(word) - 1))] if run[1] else [word]
    return found


def keywords(text: str, language: str) -> list[str]:
    """The terms that carry meaning, without accents or common endings."""
    return [word for term in terms(text) if (word := _keyword(term, language))]


def is_named(name: str, text: str) -> bool:
    """Whether `text` holds `name`, in its own letter case and not as part of a longer word."""
    return name in text and bool(re.search(f"{WORD_EDGE}{re.escape(name)}{WORD_EDGE}", text))


def figures(text: str) -> set[str]:
    """The numbers written in digits, without their separators."""
    return {re.sub(r"\D", "", number) for number in re.findall(r"\d+(?:[.,]\d+)*", text)}


def unaccented(text: str) -> str:
    return unicodedata.normalize("NFC", _LATIN_ACCENT.sub("", unicodedata.normalize("NFD", text)))


@lru_cache(maxsize=50_000)
def _keyword(term: str, language: str) -> str:
    stop, endings = _rules(language)
    telling = term not in stop and stop.isdisjoint(_halves(term))
    return _stem(unaccented(term), endings) if telling else ""


@cache
def _rules(language: str) -> tuple[frozenset[str], tuple[str, ...]]:
    rules = load_phrases(LANGUAGES, language)
    endings = sorted(rules["endings"].split(), key=len, reverse=True)
    return frozenset(rules["stop_words"].split()), tuple(endings)


def _halves(term: str) -> str:
    """A Chinese pair that holds a particle straddles two words."""
    return term if term[0] >= "\u3040" else ""


def _stem(word: str, endings: tuple[str, ...]) -> str:
    for ending in endings:
        if word.endswith(ending) and len(word) - len(ending) >= SHORTEST_STEM:
            word = word.removesuffix(ending)
            break
    doubled = len(word) > SHORTEST_STEM and word[-1] == word[-2] and word.isalpha()
    return word[:-1] if doubled else word
