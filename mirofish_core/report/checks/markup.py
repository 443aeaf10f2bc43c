"""Taking links, images, HTML and forged tool output out of what a writer typed."""

import re

from mirofish_core.report.checks.pieces import Refused

_TOOLS = r"Insight_?Forge|(?:Panorama|Quick)_?Search|Interview_?Agents|(?-i:Metrics)"
_FORGED = re.compile(
    r"<\s*/?\s*(?:tool|function|observation|result|evidence)"
    r"|\btool[ _](?:result|output|response|call)|(?:^|[.!?] )\W*observation\W{0,2}:"
    rf"|\b(?:{_TOOLS})(?: tool)?(?:\(|\W{{0,2}}:| (?:result|output|return))|工具(?:结果|返回)",
    re.IGNORECASE,
)
_MARKUP = re.compile(
    r"<\s*[/!?]?[a-z]|\]\s*[(:\[]|!\[|://|\bwww\.|\b(?:javascript|data|mailto):\S|&#?\w+;|```"
    r"|\|.*\||[{}]|\w\.(?:com|org|net|io|gov|edu|cn|example)\b",
    re.IGNORECASE,
)
_EMPHASIS = re.compile(r"[*`]|(?<!\w)_+|_+(?!\w)")


def is_forged(words: str) -> bool:
    return bool(_FORGED.search(words))


def check_markup(words: str) -> None:
    if _MARKUP.search(words):
        raise Refused("markup", "it has a link, an image, HTML, a table or a broken reference")


def without_emphasis(prose: str) -> str:
    return _EMPHASIS.sub("", prose)
