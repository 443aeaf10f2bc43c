"""Acronyms and what they stand for."""

import re

from mirofish_core.documents.words import unaccented

_IN_BRACKETS = re.compile(r"\( ?(?:the |or )?[“\"]?([A-Z][A-Za-z&.]{0,7}[A-Z]\.?)s?[”\"]? ?\)")
_EXPLAINED = re.compile(r"\b([A-Z]{2,6}) \(([^\W\d]+(?: [^\W\d]+){1,7})\)")
_SHORT_FORM = re.compile(
    r"([^\W\d_][\w（）]{3,30})[（(](?:以下|下)?简?称[“\"]?(\w{2,10})[”\"]?[）)]"
)
_WORD = re.compile(r"[^\W_]+")


def is_acronym(name: str) -> bool:
    letters = _letters(name)
    return (
        " " not in name and len(letters) > 1 and sum(map(str.isupper, letters)) > len(letters) / 2
    )


def stands_for(short: str, long: str) -> bool:
    """Whether `short` is the initials of `long`, with or without its small words."""
    words = _WORD.findall(unaccented(long))
    initials = ("".join(w[0] for w in words), "".join(w[0] for w in words if w[0].isupper()))
    letters = _letters(short).lower()
    in_legal_form = len(letters) == 2 and words[-1:] in (["Inc"], ["Ltd"], ["Corp"], ["Co"])
    fits = letters in map(str.lower, initials) and not in_legal_form
    return fits and is_acronym(short) and " " in long


def definitions(text: str) -> dict[str, str]:
    """Each short form that the text brings in with brackets, and the words before it."""
    found = {each[2]: each[1] for each in _SHORT_FORM.finditer(text)}
    for each in _IN_BRACKETS.finditer(text):
        before = " ".join(text[max(0, each.start() - 120) : each.start()].split())
        tails = [before[word.start() :] for word in _WORD.finditer(before)][::-1][:10]
        exact = (tail for tail in tails if stands_for(each[1], tail))
        loose = (tail for tail in tails if _abbreviates(each[1], tail))
        if long := next(exact, None) or next(loose, None):
            found.setdefault(each[1], long)
    explained = (each.groups() for each in _EXPLAINED.finditer(text))
    return {short: long for short, long in explained if _abbreviates(short, long)} | found


def _abbreviates(short: str, long: str) -> bool:
    letters = map(re.escape, _letters(short).lower())
    return bool(re.match("[^,.;]*?".join(letters), unaccented(long).lower()))


def _letters(name: str) -> str:
    return "".join(filter(str.isalpha, name))
