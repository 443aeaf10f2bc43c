"""Which documents start private, and whether a text gives away what only they say."""

import re
from collections.abc import Sequence

from mirofish_core.documents.schema import Document
from mirofish_core.documents.sentences import sentence_bounds
from mirofish_core.documents.words import figures, keywords, terms

OPENING_PARAGRAPHS, CLOSING_PARAGRAPHS = 8, 3
MOST_OTHER_WORDS = 3
_MARKING = re.compile(
    r"\b(?:confidential(?:ity)?|privileged|restricted|secret|sensitive|embargo(?:ed)?|private"
    r"|internal|memo(?:randum)?|off the record|(?:eyes|use) only|not (?:for|to be) \w+(?: release)?"
    r"|do not (?:forward|distribute|share|circulate|disclose|publish)"
    r"|confidencial|reservad[oa]|intern[oa]|no (?:difundir|distribuir|reenviar))\b"
    r"|机密|绝密|秘密|保密|内部|[请严][勿禁]外[传泄]",
    re.I,
)
_FILLER = re.compile(
    r"\b(?:strictly|highly|and|for|use|draft|official|commercial(?:ly)?|in|until|uso|y)\b", re.I
)
# A sentence in which a document says of itself that it must not be passed on.
_DECLARATION = re.compile(
    r"\b(?:this|the following|these|est[ea]) (?:\w+ ){0,5}?(?:is|are|contains?|remains?|es) "
    r"(?:strictly )?(?:confiden[tc]ial|privileged|for internal|not (?:yet )?public)"
    r"|^(?:please )?(?:do not (?:forward|share|circulate)|keep this (?:confidential|internal))",
    re.I,
)
_SENDER = re.compile(r"(?:from|de|发件人)\s?[:：]", re.I)
_RECIPIENT = re.compile(r"(?:to|para|收件人)\s?[:：]", re.I)
_RELEASE = re.compile(r"for immediate release|(?:press|news) release|open letter|新闻稿", re.I)


def looks_private(text: str, markings: Sequence[str] = ()) -> bool:
    """Marked as confidential, or addressed as a memo or a mail is.

    `markings` are what stood outside the text: headers, footers and watermarks. A news story
    about a confidential report is public, so a marking counts only where it is a label.
    """
    paragraphs = [line for line in text.splitlines() if line.strip()]
    opening = paragraphs[:OPENING_PARAGRAPHS]
    edges = [*markings, *opening, *paragraphs[-CLOSING_PARAGRAPHS:]]
    if any(_is_label(line) or _DECLARATION.search(line[:200].strip('"“')) for line in edges):
        return True
    is_addressed = all(any(map(field.match, opening)) for field in (_SENDER, _RECIPIENT))
    return is_addressed and not any(map(_RELEASE.search, opening))


def addressed(text: str) -> str:
    """The lines that say whom a memo or a mail is from and to."""
    opening = [line for line in text.splitlines() if line.strip()][:OPENING_PARAGRAPHS]
    return "\n".join(line for line in opening if _SENDER.match(line) or _RECIPIENT.match(line))


def _is_label(line: str) -> bool:
    """Whether some part of the line, between dashes or colons, holds little but a marking."""
    for part in re.split(r"\s[-–—|/]\s|[:：|,，()（）\[\]【】]", line[:300]):
        if not _MARKING.search(part) or len(line) > 200:
            continue
        others = terms(_FILLER.sub("", _MARKING.sub("", part)))
        is_stamped = part.isupper() or not part.isascii()
        if not others or (is_stamped and len(others) <= MOST_OTHER_WORDS and len(line) < 80):
            return True
        if len(others) == 1 and part.strip() == line.strip():
            return True
    return False


class SecretWords:
    """What only the private documents say.

    No request for public text holds a private document, but in paste mode the assistant may have
    read one earlier in the same chat. So whatever it writes for the public is checked here.
    """

    def __init__(self, documents: Sequence[Document], also_public: str = "") -> None:
        private = [document for document in documents if document.private]
        public = [d.text for d in documents if not d.private] + [also_public] if private else []
        self._sentences: list[tuple[str, set[str], set[str]]] = []
        for document in private:
            language = document.language
            told = {word for text in public for word in keywords(text, language)}
            told |= {figure for text in public for figure in figures(text)}
            for start, end in sentence_bounds(document.text, language):
                sentence = document.text[start:end]
                names = " ".join(re.findall(r"(?<=[a-z,] )[A-Z]\w+", sentence))
                telling = {*keywords(names, language), *figures(sentence)} - told
                words = set(keywords(sentence, language)) - told
                self._sentences.append((language, {w for w in telling if len(w) > 1}, words))

    def given_away_by(self, text: str) -> bool:
        """It holds a name or a figure of theirs, or two words from one of their sentences."""
        found = {
            language: {*keywords(text, language), *figures(text)}
            for language in {language for language, _, _ in self._sentences}
        }
        return any(
            found[language] & telling or len(found[language] & words) > 1 + (language == "zh")
            for language, telling, words in self._sentences
        )
