"""The last pass over a document's paragraphs, whatever file they came from."""

import re
import unicodedata

from mirofish_core.documents.escaping import printable
from mirofish_core.documents.superscripts import without_note_marks

_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff\ue000-\uf8ff]")
_LIGATURE_OR_RADICAL = re.compile("[\ufb00-\ufb06\u2f00-\u2fdf]")
_COMBINING = {"ˆ": "\u0302", "˜": "\u0303", "¸": "\u0327"}
_LOOSE_ACCENT = re.compile("(?<=[aeiou])ˆ|(?<=[aon])˜|(?<=c)¸")
_REFERENCE = re.compile(r"\[(\d{1,3}|note \d+|edit|editar|编辑|citation needed|cita requerida)\]")
_EMPHASIS = re.compile(r"(?<![\w/@#])_([^_]{1,200})_(?![\w/])")
_BULLET = re.compile(r"^([•▪◦●■►]|[·*-] )\s*")
_BOOK_START = re.compile(r"\*\*\* ?START OF TH(E|IS) PROJECT GUTENBERG", re.IGNORECASE)
_BOOK_END = re.compile(r"(\*\*\* ?)?END OF (THE |THIS )?PROJECT GUTENBERG", re.IGNORECASE)
_BOOK_CREDIT = re.compile(r"(Produced|E-?text prepared|Transcribed) by ")


def clean_text(paragraphs: list[str]) -> str:
    tidied = [
        line for line in map(_tidy, without_note_marks(paragraphs)) if any(map(str.isalnum, line))
    ]
    return "\n\n".join(_without_licence(tidied))


def _tidy(paragraph: str) -> str:
    text = _LOOSE_ACCENT.sub(lambda found: _COMBINING[found[0]], " ".join(paragraph.split()))
    text = unicodedata.normalize("NFC", printable(text))
    text = _LIGATURE_OR_RADICAL.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    text = _EMPHASIS.sub(r"\1", _REFERENCE.sub("", _INVISIBLE.sub("", text)))
    text = text.replace("‘‘", "“").replace("’’", "”")
    return _BULLET.sub("", " ".join(text.split()))


def _without_licence(paragraphs: list[str]) -> list[str]:
    """Project Gutenberg wraps each book in pages of terms, which name several organisations."""
    start = next((i + 1 for i, text in enumerate(paragraphs) if _BOOK_START.match(text)), 0)
    if not start:
        return paragraphs
    book = paragraphs[start:]
    end = next((i for i, text in enumerate(book) if _BOOK_END.match(text)), len(book))
    return [text for i, text in enumerate(book[:end]) if i > 2 or not _BOOK_CREDIT.match(text)]
