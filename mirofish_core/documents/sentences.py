"""Where sentences begin and end."""

import re

import sentencex

# The library takes these ordinary words for abbreviations, and would read on past them.
_PARAGRAPH = re.compile(r"[^\n]+?(?: (?:May|no|mar)\.(?= [A-ZÁ-Ú¿])|$)", re.MULTILINE)


def sentence_bounds(text: str, language: str) -> list[tuple[int, int]]:
    """`(start, end)` of each sentence, without the space around it. A quotation stays whole."""
    bounds = []
    for paragraph in _PARAGRAPH.finditer(text):
        for found in sentencex.get_sentence_boundaries(language, paragraph[0]):
            piece = paragraph[0][found["start_index"] : found["end_index"]]
            start = paragraph.start() + found["start_index"] + len(piece) - len(piece.lstrip())
            if piece.strip():
                bounds.append((start, start + len(piece.strip())))
    return bounds
