"""When an announcement is reworded with other figures, the whole debate must use the new ones."""

import re
from collections import Counter
from dataclasses import dataclass
from typing import Any

from mirofish_core.documents.words import CJK
from mirofish_core.world.schema import World

_FIGURE = re.compile(
    r"(?P<currency>[$£€¥]?)(?<![\d.,a-z])(?P<number>\d+(?:[.,]\d+)*)"
    r"(?:(?P<percent> ?(?:%|％|per ?cent\b|por ciento\b))(?P<share> (?:of|del?)\b)?"
    r"|(?P<scale> ?(?:(?:million|billion|millones|bn|m|k)\b|[万亿])))?",
    re.IGNORECASE,
)
_NEXT_WORD = re.compile(rf"[\s-]*([{CJK}]|\w*)")
# A bare number this long is taken for the same one wherever it stands. A shorter one must also
# count the same thing, since “3 sites” says nothing of “3 weeks”.
DISTINCTIVE_DIGITS = 3
# Fields that identify something, and so keep their digits.
_KEPT = {
    "name", "aliases", "agent", "entity", "option", "document", "appraisal", "platforms",
    "observed", "stance_source", "replaces", "discredits",
}  # fmt: skip


@dataclass(frozen=True)
class Amount:
    """A number with what it measures. `after` is the word before it, such as “from” or “to”."""

    number: str
    unit: str
    written: str
    after: str

    @classmethod
    def of(cls, match: re.Match[str]) -> "Amount":
        number, text = match["number"], match.string
        unit = "%" * bool(match["percent"]) + " of" * bool(match["share"])
        unit += match["currency"] + (match["scale"] or "").strip().casefold()
        if not unit and len(number) < DISTINCTIVE_DIGITS:
            following = _NEXT_WORD.match(text, match.end())
            unit = following[1].casefold() if following else ""
        written = match[0].removesuffix(match["share"] or "")
        return cls(number, unit, written, "".join(text[: match.start()].casefold().split()[-1:]))


def changed_amounts(old: str, new: str) -> list[tuple[Amount, Amount]]:
    """Each amount of `old` for which `new` gives another, with that other."""
    before, after = ([Amount.of(m) for m in _FIGURE.finditer(text)] for text in (old, new))
    places = [Counter((a.unit, a.after) for a in amounts) for amounts in (before, after)]
    pairs = [
        (was, now)
        for was in before
        for now in after
        if (was.unit, was.after) == (now.unit, now.after)
        and all(count[was.unit, was.after] == 1 for count in places)
    ]
    gone = _only_in(before, after, [was for was, _ in pairs])
    come = _only_in(after, before, [now for _, now in pairs])
    for unit in dict.fromkeys(amount.unit for amount in gone):
        were, are = ([a for a in amounts if a.unit == unit] for amounts in (gone, come))
        if len(were) == len(are):
            pairs += zip(were, are, strict=True)
    return [(was, now) for was, now in pairs if was.number != now.number]


def with_amounts(world: World, pairs: list[tuple[Amount, Amount]]) -> World:
    """The world with the new figures in its story, arguments, wordings, personas and events.

    A sentence quoted from a document is dropped rather than altered, so no quote is ever false.
    """
    numbers = {(was.number, was.unit): now.number for was, now in pairs}
    if not numbers:
        return world

    def swap(match: re.Match[str]) -> str:
        amount = Amount.of(match)
        new = numbers.get((amount.number, amount.unit), amount.number)
        return match[0].replace(amount.number, new, 1)

    def is_outdated_quote(value: Any) -> bool:
        is_quote = isinstance(value, dict) and {"document", "start", "text"} <= value.keys()
        return is_quote and _FIGURE.sub(swap, value["text"]) != value["text"]

    def rewritten(value: Any) -> Any:
        if is_outdated_quote(value):
            return None
        if isinstance(value, dict):
            return {key: item if key in _KEPT else rewritten(item) for key, item in value.items()}
        if isinstance(value, list):
            return [rewritten(item) for item in value if not is_outdated_quote(item)]
        return _FIGURE.sub(swap, value) if isinstance(value, str) else value

    fields = rewritten(world.model_dump())
    if world.question and world.question.kind == "for_or_against":
        subject = fields["question"]["options"][0]
        subject["name"] = rewritten(subject["name"])
    return World.model_validate(fields)


def _only_in(amounts: list[Amount], others: list[Amount], paired: list[Amount]) -> list[Amount]:
    known = {(other.number, other.unit) for other in (*others, *paired)}
    return [amount for amount in amounts if (amount.number, amount.unit) not in known]
