"""What the labels of a poll mean: its answers, and its other headings."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from mirofish_core.documents.grids import known_headings, plain_heading
from mirofish_core.documents.words import CJK, keywords, terms, unaccented

COLUMNS = {
    "name": "Segment,Segment name,Subgroup,Group,Name,Audience,Cohort,Demographic,Category,"
    "Segmento,Grupo,Nombre,群体,人群,名称",
    "breakdown": "Breakdown,Variable,Dimension,Crossbreak,Banner,Desglose,分类",
    "question": "Question,Wave,Pregunta,问题",
    "share": "Share,Population share,Share of population,Share of crowd,Weight,Proportion,"
    "Percentage,Population,Size,People,Count,Weighted base,Weighted sample,Weighted total,"
    "Weighted n,Weighted,Peso,Proporción,Población,占比,比例,人口,人数",
    "share_origin": "Share is",
    "margin": "Margin,Margin of error,MOE,Error,Margen,Margen de error,误差",
    "respondents": "Respondents,Sample size,Sample,N,Unweighted base,Unweighted sample,"
    "Unweighted total,Unweighted n,Unweighted,Base,Total n,Muestra,样本量",
    "total": "Total,Grand total,合计",
    "concerns": "Concerns,Concern,Main concerns,Main concern,Issues,Preocupaciones,关切,关注点",
    "origin": "Origin,Origen",
    "openness": "Openness,Apertura",
    "activity": "Activity,Actividad",
}
KNOWN = known_headings(COLUMNS)
LONGEST_ANSWER = 8
SIDES = ("support", "oppose")

EVERYONE = re.compile(
    r"(?i)(all|(grand )?totals?)(( (?-i:[A-Z.]{2,4})| registered| likely)?"
    r" (adults|respondents|voters|residents|sample|population))?:?"
    r"|sum|overall|everyone|todos|全体|总体|合计|总计"
)
FOR_WORDS = (
    r"support(?:s|ed|ing|ive)?|(?:in )?favou?r(?:s|ed|able)?|agree[sd]?|approv(?:e[sd]?|al)"
    r"|a favor|de acuerdo|apoy[oa]n?|aprueban?"
)
AGAINST_WORDS = (
    r"oppos(?:e[sd]?|ing|ition)|against|disagree[sd]?|disapprov(?:e[sd]?|al)|unfavou?rable"
    r"|unsupportive|objects?|objection|en contra|en desacuerdo|rechaz[oa]n?|desaprueban?|se oponen?"
)
FOR_CHINESE, AGAINST_CHINESE = "支持|赞成|同意", "反对"
UNDECIDED_WORDS = (
    r"undecided|neutral|neither|do(?:n.?t| not) know|unsure|not sure|no opinion|indecis[oa]s?"
    r"|ns/nc|no sabe"
)

_UNDECIDED = re.compile(
    rf"\b(?:{UNDECIDED_WORDS}|dk|refused|prefer not|would not vote|none|others?|ni)\b"
    "|中立|未决定|不知道|不确定|说不清"
)
_SIDE = re.compile(
    r"(?P<no>(?:\b(?:(?:can)?not|never|dont|no|poco|nada)|n['’]t) +(?:(?:at all|be|it) +)*|不太?)?"
    rf"(?:(?P<support>\b(?:{FOR_WORDS})\b|{FOR_CHINESE})|\b(?:{AGAINST_WORDS})\b|{AGAINST_CHINESE})"
)
# These are answers only where they stand alone, as they are also parts of ordinary headings.
_SHORT = {
    **dict.fromkeys(("yes", "for", "si", "是", "good", "well", "satisfied", "positive"), "support"),
    **dict.fromkeys(("no", "否", "bad", "badly", "dissatisfied", "negative"), "oppose"),
    **dict.fromkeys(("good idea", "good thing", "acceptable"), "support"),
    **dict.fromkeys(("bad idea", "bad thing", "unacceptable"), "oppose"),
}
_DEGREE = re.compile(
    r"\b(?:strongly|somewhat|tend to|slightly|mostly|very|fairly|quite|completely|totally|partly"
    r"|moderately|definitely|probably|lean(?:s|ing)?|extremely|really|too|rather|mildly|a little"
    r"|partially|generally|fully|muy|algo|bastante|totalmente)\b|非常|比较|有点|很|完全"
)
_NET = re.compile(r"\b(?:nets?|(?:sub)?total|(?<!at )all|sum|top|bottom|box|combined)\b")
_INITIAL = re.compile(r"\b[^\W\d]\.")
_STATISTIC = re.compile(
    r"\b(?:base|sample|mean|median|average|error|deviation|score|index|lead|answered|skipped"
    r"|missing|turnout|majority|electorate|sigma|totals)\b"
)
_UNIT = re.compile(r"[(\[（].*?[)\]）]|\b(?:pct|percent|count|n)\b|%")


@dataclass(frozen=True)
class PollAnswer:
    """`meaning` is "support", "oppose", "undecided", or in a choice the name of an option.

    A "step" is one point of a scale, and a "net" the sum of a side's steps. `rest` is what else
    the label says, such as the "2024" of "Support 2024".
    """

    meaning: str
    kind: Literal["plain", "step", "net"] = "plain"
    rest: str = ""


def field_of(label: str) -> str | None:
    """Without the note in "Base: all adults"."""
    return KNOWN.get(plain_heading(re.sub(r"(?i)^(.*\bbase):.*", r"\1", label)))


@lru_cache(maxsize=4_096)
def answer_of(label: str, options: tuple[str, ...]) -> PollAnswer | None:
    """`options` are those of a choice, and empty for a question that is for or against."""
    text = " ".join(_UNIT.sub(" ", unaccented(label).casefold().replace("_", " ")).split())
    if not text or "?" in text or len(text.split()) > LONGEST_ANSWER or field_of(label):
        return None
    if re.search(r"[,;|\t]\s*\d", label):  # A whole row, split with the wrong separator.
        return None
    if options and (option := option_named(label, options)):
        return PollAnswer(option)
    if options and (option := option_named(_INITIAL.sub("", _without_degree(text)), options)):
        return PollAnswer(option, _kind(text))
    if _UNDECIDED.search(text):
        return PollAnswer("undecided")
    return None if options else _side(text)


def option_named(label: str, options: Sequence[str]) -> str | None:
    """The one option that is named, in full or in part: "Ruiz (Green)" names "Elena Ruiz"."""
    whole, bare = set(terms(label)), set(terms(_UNIT.sub(" ", label)))
    named = {option: set(terms(option)) for option in options}
    for fits in (bare.__eq__, whole.issuperset, bare.issubset):
        if bare and len(found := [o for o, words in named.items() if fits(words)]) == 1:
            return found[0]
    return None


def option_patterns(options: Sequence[str]) -> dict[str, str]:
    """An option is known by its whole name, or by a word of it that no other option has."""
    patterns = {}
    for option in options:
        others = {term for other in options if other != option for term in terms(other)}
        own = [t for t in terms(option) if t not in others and len(t) > 2 and keywords(t, "en")]
        edge = "" if re.search(f"[{CJK}]", option) else r"\b"
        patterns[option] = "|".join(f"{edge}{re.escape(name)}{edge}" for name in [option, *own])
    return patterns


def is_summary(label: str) -> bool:
    """Whether a row that is no answer is worked out from the answers, and so counts nobody."""
    text = label.casefold()
    return bool(_NET.search(text) or _STATISTIC.search(text))


def _kind(text: str) -> Literal["plain", "step", "net"]:
    """ "Strongly/somewhat agree" is the sum of two steps."""
    degrees = _DEGREE.findall(text)
    if _NET.search(text) or (degrees[1:] and re.search(r"[/+&]| or | and ", text)):
        return "net"
    return "step" if degrees or "at all" in text else "plain"


def _without_degree(text: str) -> str:
    return _NET.sub("", _DEGREE.sub("", text))


def _side(text: str) -> PollAnswer | None:
    kind = _kind(text)
    core = " ".join(re.sub(r"[^\w'’]|^\d\W|^an? ", " ", _without_degree(text)).split())
    if (short := re.sub("^not (at all )?", "", core)) in _SHORT:
        is_for = (_SHORT[short] == "support") == (short == core)
        return PollAnswer("support" if is_for else "oppose", kind)
    if should := re.match(r"(?:(?:it|they) )?should( not|n.?t)?\b", core):
        return PollAnswer("oppose" if should[1] else "support", kind)
    if opening := re.match(r"(yes|no|si)\s*[,:–-]", text):
        return PollAnswer(_SHORT[opening[1]], "step")
    sides = {bool(found["support"]) != bool(found["no"]) for found in _SIDE.finditer(core)}
    if len(sides) != 1:
        return None
    return PollAnswer("support" if sides.pop() else "oppose", kind, _SIDE.sub("", core).strip())
