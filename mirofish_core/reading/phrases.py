"""Short noun phrases in a sentence. It would rather miss one than give a fragment."""

import logging
from collections.abc import Iterator
from itertools import groupby

from mirofish_core.reading.lexicon import READ_LANGUAGES, lexicon

CHINESE_NOUN_TAGS = ("n", "vn", "an", "nz")


def noun_phrases(sentence: str, language: str) -> list[str]:
    """Of two or three words. One word alone ("plan", "way") seldom names anything in particular."""
    if language not in READ_LANGUAGES:
        return []
    words = lexicon(language)
    marked = (found["phrase"] for found in words.pattern("noun_phrase").finditer(sentence))
    found = _tagged(sentence) if language == "zh" else marked
    return [phrase for phrase in found if not words.finds("no_thing", phrase)]


def _tagged(sentence: str) -> Iterator[str]:
    import jieba.posseg  # Its dictionary takes a second to load.

    jieba.setLogLevel(logging.WARNING)
    words = jieba.posseg.cut(sentence, HMM=False)
    for is_noun, run in groupby(words, lambda word: word.flag in CHINESE_NOUN_TAGS):
        nouns = [word.word for word in run]
        if is_noun and len(nouns) in (2, 3) and min(map(len, nouns)) > 1:
            yield "".join(nouns)
