"""A quote must be the words of a passage, and be credited to whoever said them."""

import re
from collections.abc import Mapping, Sequence

from mirofish_core.documents.escaping import one_line
from mirofish_core.report.checks.pieces import AFTER, BEFORE, STAND_IN, Refused
from mirofish_core.report.schema import Citation, Passage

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


def matched_quote(
    words: str, passages: Sequence[Passage], named: set[str], speakers: Mapping[str, str]
) -> Citation:
    """The first passage that has these words and whose speaker the sentence credits."""
    matches = [(p, found) for p in passages if (found := find_words(words, p.text))]
    if not matches:
        raise Refused("quote", f"“{words}” is not in any post, interview or document shown")
    passage, found = next(
        (match for match in matches if _credits(match[0], named, speakers)), matches[0]
    )
    check_speaker(passage, named, speakers)
    return Citation(passage=passage, text=found + "".join(re.findall(r"[.,!?。，！？]$", words)))


def check_speaker(passage: Passage, named: set[str], speakers: Mapping[str, str]) -> None:
    if not _credits(passage, named, speakers):
        advice = f"name {passage.speaker}, who said it," if passage.speaker else "name its source"
        raise Refused("speaker", f"a sentence with this quote must {advice} and nobody else")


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


def _credits(passage: Passage, named: set[str], speakers: Mapping[str, str]) -> bool:
    cast = {speakers[name] for name in named if name in speakers}
    if not passage.speaker:
        present = {member for name, member in speakers.items() if name in passage.text}
        return cast <= present
    own = {one_line(passage.speaker), one_line(passage.group)}
    return cast <= own and bool(own & (cast | named))
