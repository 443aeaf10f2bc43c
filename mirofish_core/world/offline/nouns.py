"""Short noun phrases in a sentence. It would rather miss one than give a fragment."""

import logging
import re
from collections.abc import Iterator
from itertools import groupby

from mirofish_core.documents.words import keywords
from mirofish_core.world.offline.senses import grammar, is_worded, listed

LONGEST_RUN = 3
CHINESE_NOUN_TAGS = ("n", "vn", "an", "nz")

_TOKEN = re.compile(r"[^\W\d]+(?:-[^\W\d]+)*|['’]s\b|\d[\d,.]*|\S")


def noun_phrases(sentence: str, language: str) -> list[str]:
    if not is_worded(language):
        return []
    found = _tagged(sentence) if language == "zh" else _delimited(sentence, language)
    return [phrase for phrase in found if not re.search(grammar(language)["vague"], phrase)]


def _tagged(sentence: str) -> Iterator[str]:
    import jieba.posseg  # Its dictionary takes a second to load.

    jieba.setLogLevel(logging.WARNING)
    words = jieba.posseg.cut(sentence, HMM=False)
    for is_noun, run in groupby(words, lambda word: word.flag in CHINESE_NOUN_TAGS):
        nouns = [word.word for word in run]
        if is_noun and len(nouns) <= LONGEST_RUN and len(nouns[0]) > 1:
            yield "".join(nouns)


def _delimited(sentence: str, language: str) -> Iterator[str]:
    """With no tagger, trust only runs of words that small words mark off on both sides."""
    tokens = ["", *_TOKEN.findall(sentence), "."]
    runs = _runs(tokens, language)
    rules = grammar(language)
    for start, end in runs.items():
        opener = tokens[start - 1].casefold()
        words = tokens[start:end]
        if tokens[end] in listed(language, "of") and end + 1 in runs:
            words = tokens[start : runs[end + 1]]
        elif tokens[end] in listed(language, "of") and re.fullmatch(
            rules["a_people"], tokens[end + 1]
        ):
            words = tokens[start : end + 2]
        if opener in rules["definite"]:
            yield " ".join([rules["definite"][opener], *words]).strip()
        elif opener in listed(language, "prepositions") | listed(
            language, "determiners"
        ) or _is_verb(opener, language):
            yield " ".join(words)


def _runs(tokens: list[str], language: str) -> dict[int, int]:
    """The end of each run of words that could be a noun phrase, by its start."""
    runs = {}
    for is_noun, group in groupby(
        range(len(tokens)), lambda at: _may_be_noun(tokens, at, language)
    ):
        places = list(group)
        start, end = places[0], places[-1] + 1
        if not is_noun or tokens[end].casefold() in listed(language, "after_verbs"):
            continue
        unfinished = re.search(grammar(language)["not_a_head"], tokens[end - 1])
        if end - start <= LONGEST_RUN and not unfinished and not tokens[end].istitle():
            runs[start] = end
    return runs


def _may_be_noun(tokens: list[str], at: int, language: str) -> bool:
    word = tokens[at]
    if not word[:1].isalpha() or not keywords(word, language):
        return False
    if word[0].isupper() and not re.search(grammar(language)["capital_noun"], word):
        return False
    follows_determiner = tokens[at - 1].casefold() in listed(language, "determiners")
    return word not in listed(language, "not_nouns") and (
        follows_determiner or not _is_verb(word, language)
    )


def _is_verb(word: str, language: str) -> bool:
    plain = {word, word.removesuffix("s"), word.removesuffix("es")}
    known = not plain.isdisjoint(listed(language, "verbs"))
    return known or bool(re.search(grammar(language)["verb_ending"], word))
