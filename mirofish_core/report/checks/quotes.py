"""A quote must be the words of a passage, and be credited to whoever said them."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from mirofish_core.documents.escaping import one_line
from mirofish_core.report.checks.pieces import AFTER, BEFORE, STAND_IN, Refused, Sentence, own_words
from mirofish_core.report.evidence import EvidenceLedger
from mirofish_core.report.schema import Citation, CitedPassage
from mirofish_core.report.wording import Wording

_WORD = re.compile(r"[\u3400-\u9fff]|[^\W\u3400-\u9fff]+|[%$£€¥]")
_STRAY_MARK = re.compile(rf'[“”„«»「」『』＂"‘]|(?<![\w{STAND_IN}])\'\w')
_CAPITALISED = re.compile(
    r"\b(?:(?:Dra?|Mrs?|Ms|Sra?|Prof)\.|[A-ZÀ-Þ][a-zß-ÿ]+)(?: [A-ZÀ-Þ][a-zß-ÿ]+)+"
)
_HANDLE = re.compile(r"(?<!\w)(?:@|/?[ur]/|#)\w+")


def find_words(words: str, text: str) -> str | None:
    """`words` as `text` has them. Only case, spacing and punctuation may differ."""
    if not (wanted := _WORD.findall(words)):
        return None
    pattern = BEFORE + r"\W*".join(map(re.escape, wanted)) + AFTER + r"(?![’']t)"
    found = re.search(pattern, one_line(text), re.IGNORECASE)
    return found[0] if found else None


class Credits:
    """Whom the sentence being checked gives its quotes to."""

    def __init__(self, ledger: EvidenceLedger, wording: Wording) -> None:
        self._ledger = ledger
        self._cast = set(ledger.speakers.values())
        verbs = f"(?:{wording('checks.credit')}){AFTER}"
        self._speaks = re.compile(rf"\s*(?:\w+ )?{verbs}")
        self._any_speech = re.compile(BEFORE + verbs)
        self._earlier: set[str] = set()
        self._named: set[str] = set()
        self._speaking: set[str] = set()
        self._reports_speech = False

    def start_paragraph(self) -> None:
        self._earlier, self._named = set(), set()

    def read(self, sentence: Sentence) -> None:
        self._earlier = self._named or self._earlier
        self._named, self._speaking = set(), set()
        for piece, following in zip_longest(sentence, sentence[1:]):
            if piece.kind == "name":
                self._named.add(name := self._ledger.speakers.get(piece.text, piece.text))
                if name in self._cast and following and self._speaks.match(following.text):
                    self._speaking.add(name)
        self._reports_speech = bool(self._any_speech.search(own_words(sentence)))

    def allow(self, passage: CitedPassage) -> bool:
        """Others may be named as well, as long as the sentence does not say that they spoke."""
        own = {one_line(passage.speaker), one_line(passage.group)}
        if passage.speaker and passage.simulated:
            if self._named & self._cast:
                return bool(own & (self._speaking or self._named))
            # “She called it…” goes on from the sentence before, and some quotes credit nobody.
            return bool(own & (self._named | self._earlier)) or not self._reports_speech
        if not self._speaking or own & self._speaking:
            return True
        # Unless a reader has said whose words they are, a name beside them in the source will do.
        around = "" if passage.speaker else self._ledger.surroundings(passage)
        spellings = (n for n, member in self._ledger.speakers.items() if member in self._speaking)
        return any(name in passage.text or name in around for name in spellings)

    def check(self, passage: CitedPassage) -> None:
        if not self.allow(passage):
            whose = passage.speaker or "the document, which does not give it to that person"
            raise Refused("speaker", f"this quote must be credited to {whose}")


def matched_quote(words: str, passages: Sequence[CitedPassage], credits: Credits) -> Citation:
    """The first passage that has these words and whose speaker the sentence credits."""
    matches = [(p, found) for p in passages if (found := find_words(words, p.text))]
    if not matches:
        raise Refused("quote", f"“{words}” is not in any post, interview or document shown")
    passage, found = next((match for match in matches if credits.allow(match[0])), matches[0])
    credits.check(passage)
    return Citation(passage=passage, text=found + "".join(re.findall(r"[.,!?。，！？]$", words)))


def check_loose_speech(words: str, speech_verbs: str) -> None:
    if _STRAY_MARK.search(words):
        raise Refused("quote", "it opens or closes a quote that cannot be checked")
    if re.search(rf"{BEFORE}(?:{speech_verbs})\s*[:：]\s*[^\s{STAND_IN}]", words, re.IGNORECASE):
        raise Refused("quote", "it gives someone's words without quotation marks")


def check_names(words: str, known_text: str) -> None:
    """Catches invented users and people, as far as a handle or capital letters give them away."""
    for pattern in (_HANDLE, _CAPITALISED):
        for name in pattern.findall(words):
            last = re.escape(name.split()[-1])
            if not re.search(rf"(?<!\w){last}(?!\w)", known_text, re.IGNORECASE):
                raise Refused("name", f"“{name}” is not in the cast or in anything shown")
