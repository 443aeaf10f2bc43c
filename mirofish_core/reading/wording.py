"""Part of a sentence, made to stand on its own."""

from mirofish_core.reading.lexicon import Lexicon

EDGE = " ,;:，；：、—–-"
STOPS = ".!?…。！？"


def as_sentence(text: str, words: Lexicon) -> str:
    text = text.strip(EDGE)
    if not any(map(str.isalnum, text)):
        return ""
    ended = text.rstrip("\"'”’»)）」")[-1] in STOPS
    lead = len(text) - len(text.lstrip("¿¡"))
    capital = text[lead].upper() if text[lead:].split()[0].islower() else text[lead]
    return text[:lead] + capital + text[lead + 1 :] + ("" if ended else words.wording["stop"])
