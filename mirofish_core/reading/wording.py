"""Part of a sentence, made to stand on its own."""

import re

from mirofish_core.reading.lexicon import Lexicon

EDGE = " ,;:，；：、—–-"
STOPS = ".!?…。！？"
SENTENCE_BYTES = range(24, 400)
PAIRED = (("“", "”"), ("(", ")"), ("[", "]"), ("（", "）"), ("「", "」"), ("«", "»"))

_CLUTTER = re.compile(r"https?:|www\.|[|§•*]|: .*; .*: |\b[A-Z]{3,}:|\(\w\)| / |[:：]\W*$")


def as_sentence(text: str, words: Lexicon) -> str:
    text = text.strip(EDGE)
    if not any(map(str.isalnum, text)):
        return ""
    ended = text.rstrip("\"'”’»)）」")[-1] in STOPS
    lead = len(text) - len(text.lstrip("¿¡"))
    capital = text[lead].upper() if text[lead:].split()[0].islower() else text[lead]
    return text[:lead] + capital + text[lead + 1 :] + ("" if ended else words.wording["stop"])


def is_question(sentence: str) -> bool:
    return sentence.endswith(("?", "？"))


def standing_alone(text: str, words: Lexicon, is_quoted: bool = False) -> str:
    """The text as a sentence, or nothing if it is a fragment or leans on what came before it.

    Only an opening "But" or "However" is taken off. No word is ever changed. A quotation may open
    with "This" or "It", since people quote such remarks knowing what they are about.
    """
    text = as_sentence(words.pattern("discourse_opening").sub("", text.strip()), words)
    if len(text.encode()) not in SENTENCE_BYTES or _is_clutter(text):
        return ""
    is_remark = is_quoted and words.finds("of_the_matter", text)
    return "" if words.finds("leans_back", text) and not is_remark else text


def _is_clutter(text: str) -> bool:
    """Table rows, addresses, citations and halves of quotations."""
    letters = sum(character.isalpha() or character in " ，" for character in text)
    is_cut = text.count('"') % 2 or any(text.count(a) != text.count(b) for a, b in PAIRED)
    return letters < 0.75 * len(text) or bool(is_cut or _CLUTTER.search(text))
