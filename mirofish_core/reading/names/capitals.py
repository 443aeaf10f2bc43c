"""Text that is written in capitals, put into ordinary case so that it can be read."""

import re

from mirofish_core.documents.schema import Document
from mirofish_core.documents.sentences import sentence_bounds
from mirofish_core.models.names import NameTagger
from mirofish_core.reading.lexicon import Lexicon, lexicon

MOST_SENTENCES = 300  # Each goes to the model, so the rest of a long text keeps its capitals.
FEWEST_WORDS = 5

_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)?")


def in_ordinary_case(document: Document, tagger: NameTagger) -> str:
    """The same length as the document's text, so that places in one are places in the other."""
    text, words = document.text, lexicon(document.language)
    lines = (line for line in re.finditer("[^\n]+", text) if _is_in_capitals(line[0]))
    bounds = [
        (line.start() + start, line.start() + end)
        for line in lines
        for start, end in sentence_bounds(line[0], document.language)
    ][:MOST_SENTENCES]
    # The model knows names by their capitals, so every word that could be one is given its own.
    guesses = [_as_title(text[start:end], words) for start, end in bounds]
    found = tagger.tags(guesses, document.language) if guesses else []
    letters = list(text)
    for (start, end), guess, tags in zip(bounds, guesses, found, strict=True):
        letters[start:end] = guess[0] + guess[1:].lower()
        names = [(tag.start, tag.end) for tag in tags if tag.label != "other"]
        for first, last in names + [
            day.span() for day in words.pattern("weekdays").finditer(guess)
        ]:
            letters[start + first : start + last] = guess[first:last]
    return "".join(letters)


def _is_in_capitals(line: str) -> bool:
    return line.isupper() and len(line.split()) >= FEWEST_WORDS and len(line.lower()) == len(line)


def _as_title(sentence: str, words: Lexicon) -> str:
    def cased(word: re.Match[str]) -> str:
        is_small = any(words.has(each, word[0]) for each in ("function_words", "says"))
        return word[0].lower() if is_small and word.start() else word[0][0] + word[0][1:].lower()

    return _WORD.sub(cased, sentence)
