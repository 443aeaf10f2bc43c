"""Keeping real people's handles and names out of what is taken from their posts."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from mirofish_core.documents.words import CJK, terms

HIDDEN = "[name]"
LINK = re.compile(r"(?:https?://|www\.|pic\.twitter\.com/)\S+|\bURL\b")
HANDLE = re.compile(r"(?<![A-Za-z\d.])(?:@|/?u/)([\w-]+(?:[.@][\w-]+)*)")

_HANDLE_MARK = "\ue000"  # Stands for a private handle until those at either end are gone.
_CONTACT = re.compile(r"[\w.+-]+@[\w-]+\.[\w.-]+|(?<![\d$£€])\+?\d(?:[ ()-]{0,2}\d){8,}")
_ADDRESSEES = re.compile(rf"^(?:(?:RT|回复)?\s*\.?(?:{_HANDLE_MARK})[\s:：,]*)+")
_COPIED = re.compile(rf"(?:\s*(?:\b(?:cc|via)\b:?|//)?\s*(?<!\w ){_HANDLE_MARK})+\s*$")


@dataclass(frozen=True)
class Anonymiser:
    """`public` are the cast's and the options' names, which may be said. `private` may not.

    `suspected` only look like names. They are left in real posts, but are never said.
    """

    public: tuple[str, ...] = ()
    private: tuple[str, ...] = ()
    suspected: tuple[str, ...] = ()

    def also_hiding(self, names: Iterable[str]) -> "Anonymiser":
        return replace(self, private=(*self.private, *names))

    def masked(self, text: str) -> str:
        """Without links and addressees, and with `HIDDEN` for each other handle or private name."""
        text = _CONTACT.sub(HIDDEN, LINK.sub("", re.sub(r"^RT @\w+:? *", "", text)))
        text = HANDLE.sub(lambda found: self._owner(found[1]), text)
        text = _COPIED.sub("", _ADDRESSEES.sub("", text.strip())).replace(_HANDLE_MARK, HIDDEN)
        return " ".join((self._private.sub(HIDDEN, text) if self._private else text).split())

    def speakable(self, text: str) -> str:
        """The text as a simulated person may say it, or nothing if it holds a private name."""
        masked = self.masked(text)
        return "" if any(name in masked for name in (HIDDEN, *self.suspected)) else masked

    def _owner(self, handle: str) -> str:
        """A public actor's name, if the handle is no more than that name."""
        letters = "".join(terms(handle))
        return next((name for name in self.public if "".join(terms(name)) == letters), _HANDLE_MARK)

    @cached_property
    def _private(self) -> re.Pattern[str] | None:
        public = [set(terms(name)) for name in self.public]
        names = {n.strip("@ ") for n in self.private if not any(set(terms(n)) <= p for p in public)}
        ordered = sorted((name for name in names if len(name) > 1), key=lambda n: (-len(n), n))
        return re.compile("|".join(map(_as_written, ordered))) if ordered else None


def suspected_names(text: str, known: str) -> list[str]:
    """Pairs of capitalised words, one of which is not `known` and is never in lower case.

    They catch the names that a reader overlooks.
    """
    ordinary = {*terms(known), *re.findall(r"\b[a-zà-ÿ]+\b", text)}
    pairs = re.findall(r"\b(?=([A-ZÀ-Ý][a-zà-ÿ]+ [A-ZÀ-Ý][a-zà-ÿ]+))", text)
    return sorted({pair for pair in pairs if not ordinary.issuperset(terms(pair))})


def mentioned(authors: Iterable[str], text: str) -> list[str]:
    """The authors whose names or handles are in `text`. One called "mum" would hide that word."""
    words = set(terms(text))
    named = (a.strip("@ ") for a in authors if terms(a) and words.issuperset(terms(a)))
    return sorted(
        name
        for name in named
        if not (name.isalpha() and name.islower() and len(name) < 9)
        and any(map(str.isalpha, name))
        and re.search(_as_written(name), text)
    )


def _as_written(name: str) -> str:
    """A name of one plain word counts only with its capital, as it may be an ordinary word too."""
    edge = "" if re.search(f"[{CJK}]", name) else "[A-Za-z\\d]"
    body = re.escape(name) if name.isalpha() and name.istitle() else f"(?i:{re.escape(name)})"
    return f"(?<!{edge}){body}(?!{edge})" if edge else body
