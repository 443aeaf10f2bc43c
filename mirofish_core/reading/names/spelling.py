"""Names in languages that capitalise them: the model's tags, mended to fit the capitals."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from mirofish_core.models.names import Label, Tag
from mirofish_core.reading.lexicon import Lexicon

CERTAIN = 0.995
BY_RULE = 0.95
UNTAGGED = 0.3

_ORDINAL = re.compile(r"\d+(?:st|nd|rd|th)")
_WORD = re.compile(
    r"(?:[^\W\d_]\.){2,}|[A-ZÀ-Þ]\.(?= [A-ZÀ-Þ])"
    r"|\b(?:Mrs?|Ms|Dr|Dra|Sra?|St|Jr|Bros|Prof|Gov|Sen|Rep)\."
    r"|\w+(?:(?:[-&]|\.(?=[a-z]{2})|['’](?![sS]\b|ll|ve|d\b|re\b|m\b|t\b))\w+)*|\S"
)


@dataclass(frozen=True)
class Word:
    start: int
    end: int
    text: str
    tag: Tag | None

    @property
    def label(self) -> Label | None:
        return self.tag.label if self.tag else None

    @property
    def is_capital(self) -> bool:
        """Names like "eBay" and "20th Century" count when the model has tagged them."""
        unusual = any(map(str.isupper, self.text)) or bool(_ORDINAL.fullmatch(self.text))
        return self.text[0].isupper() or (self.tag is not None and unusual)


def capitalised_runs(text: str, words: Lexicon) -> list[str]:
    """What might be names, judged without a model."""
    found = (_trimmed(run, words) for run in _runs(_words(text, []), words))
    return [text[run[0].start : run[-1].end] for run in found if run]


def mended(text: str, tags: Sequence[Tag], words: Lexicon) -> list[Tag]:
    """A tag for every run of capitals that the model or a telling word marks as a name."""
    found = []
    for run in _runs(_words(text, tags), words):
        for part in _parts(run, words):
            if (name := _trimmed(part, words)) and (tag := _labelled(text, name, words)):
                found.append(_with_number(text, tag, words))
                _join_nickname(text, found, words)
    return found


def _with_number(text: str, tag: Tag, words: Lexicon) -> Tag:
    """The number in "Channel 9" or "Teamsters Local 25" is part of the name."""
    last_word = text[tag.start : tag.end].rpartition(" ")[2]
    is_body = tag.label == "organization" or words.has("numbered", last_word)
    number = is_body and words.after("numbers_a_body", text, tag.end)
    return Tag(tag.start, number.end(), "organization", BY_RULE) if number else tag


def _join_nickname(text: str, tags: list[Tag], words: Lexicon) -> None:
    """One person: Edwin "Buzz" Aldrin."""
    for count in (3, 2):
        if len(tags) >= count and tags[-count].label == tags[-1].label == "person":
            first, last = tags[-count], tags[-1]
            if words.pattern("nickname").fullmatch(text, first.end, last.start):
                tags[-count:] = [replace(first, end=last.end)]


def _words(text: str, tags: Sequence[Tag]) -> list[Word]:
    return [
        Word(
            *w.span(),
            w[0],
            next((t for t in tags if t.start < w.end() and w.start() < t.end), None),
        )
        for w in _WORD.finditer(text)
    ]


def _runs(tokens: list[Word], words: Lexicon) -> Iterator[list[Word]]:
    """Capitalised words, with the small words that can stand between them in a name."""
    run: list[Word] = []
    for token in tokens:
        inside = run and token.tag is not None and token.tag is run[-1].tag
        linking = words.has("connectors", token.text) or (
            inside and (token.text in "-–.'’s" or token.label == "organization")
        )
        if (
            (token.is_capital and not words.has("calendar", token.text))
            or (inside and token.is_capital)
            or (run and linking)
        ):
            run.append(token)
        elif run:
            yield run
            run = []
    if run:
        yield run


def _parts(run: list[Word], words: Lexicon) -> Iterator[list[Word]]:
    """One run can hold several names: "Acme Chairman Lee of Ohio"."""
    capitals = [index for index, token in enumerate(run) if token.is_capital]
    first = 0
    for last, following in pairwise(capitals):
        if not _belongs(run[first : last + 1], run[last + 1 : following], run[following:], words):
            yield run[first : last + 1]
            first = following
    yield run[first:]


def _belongs(name: list[Word], between: list[Word], rest: list[Word], words: Lexicon) -> bool:
    last, token = name[-1], rest[0]
    same_tag = token.tag is not None and token.tag is last.tag
    if last.label == "person" and words.has("generations", token.text) and not between:
        return True
    if same_tag and last.label == "person" and len(name) > 1:
        return True
    if _is_title(last, words) or (_is_title(token, words) and not same_tag):
        return False
    if between:
        return _linked(name, " ".join(each.text for each in between), rest, words)
    if same_tag or words.has("bodies", token.text) or words.has("things", token.text):
        return True
    if token.tag is None and token.text.rpartition("-")[2].islower():  # "NASA T-shirt"
        return False
    if last.label == "person":
        return token.label == "person" or (token.label is None and len(name) == 1)
    return token.label != "person" or (last.start == 0 and _is_first_name(last, words))


def _linked(name: list[Word], link: str, rest: list[Word], words: Lexicon) -> bool:
    last, token = name[-1], rest[0]
    same_tag = token.tag is not None and token.tag is last.tag
    written = " ".join(each.text for each in _trimmed(name, words))
    if words.has("roles", written) or _is_title(token, words):
        return False
    if link == "-":
        return same_tag
    if link == "&":
        return same_tag or token.label != "person"
    if words.has("and", link.split()[0]):
        return same_tag and words.finds("takes_and", written)
    if words.finds("takes_of", f"{written} {link}") and last.label != "person":
        return True
    if last.label == "person" and not _by_head(written, words):
        return words.has("particles", link) and (same_tag or token.label == "person")
    return same_tag or words.finds("takes_of", f"{written} {link}")


def _is_title(token: Word, words: Lexicon) -> bool:
    if words.has("honorifics", token.text):
        return token.label != "organization"
    return words.has("roles", token.text) and token.label is None


def _is_first_name(token: Word, words: Lexicon) -> bool:
    return words.has("male_names", token.text) or words.has("female_names", token.text)


def _trimmed(name: list[Word], words: Lexicon) -> list[Word]:
    """Without words that have a capital only because they open the sentence."""

    def spare(token: Word) -> bool:
        small = words.has("function_words", token.text) and not token.text[1:].isupper()
        vouched = token.label in ("person", "organization") and len(name) > 1
        return not token.is_capital or (small and not vouched)

    while name and (spare(name[0]) or _opens_loosely(name, words)):
        name = name[1:]
    return _trimmed(name[:-1], words) if name and spare(name[-1]) else name


def _opens_loosely(name: list[Word], words: Lexicon) -> bool:
    first, rest = name[0], " ".join(token.text for token in name[1:])
    if words.has("articles", first.text):
        return words.finds("sheds_article", rest)
    if first.start == 0 and first.label != "person" and words.finds("loose_opening", first.text):
        return True
    if first.start > 0 or len(name) == 1 or _by_head(f"{first.text} {rest}", words):
        return first.start == 0 and words.has("prepositions", first.text)
    return words.has("prepositions", first.text) or (first.tag is None and name[1].tag is not None)


def _labelled(text: str, name: list[Word], words: Lexicon) -> Tag | None:
    tag = _voted(name)
    written = text[tag.start : tag.end]
    if _is_common_noun(text, name, tag, words):
        return None
    if words.has("places", written):
        return replace(tag, label="place", chance=1)
    if words.before("honorific_before", text, tag.start) and not words.finds(
        "ends_in_body", written
    ):
        return replace(tag, label="person", chance=BY_RULE)
    if words.after("year_of_release", text, tag.end):
        return replace(tag, label="other", chance=1)
    headed = len(name) > 1 or tag.label == "organization"
    if (
        headed
        and (label := _by_head(written, words))
        and not _is_certain(name, written, tag, words)
    ):
        return replace(tag, label=label, chance=BY_RULE)
    doubtful = tag.label != "organization" or tag.chance < BY_RULE
    if doubtful and words.before("place_before", text, tag.start):
        return replace(tag, label="place", chance=BY_RULE)
    return tag


def _voted(name: list[Word]) -> Tag:
    tags = [token.tag for token in name if token.tag and token.is_capital]
    labels = [tag.label for tag in tags] or ["other"]
    label = max(labels, key=lambda each: sum(tag.chance for tag in tags if tag.label == each))
    chance = max((tag.chance for tag in tags if tag.label == label), default=UNTAGGED)
    return Tag(name[0].start, name[-1].end, label, chance)


def _is_common_noun(text: str, name: list[Word], tag: Tag, words: Lexicon) -> bool:
    """A title, a crowd ("Commuters say…"), or any other word that opens a sentence."""
    if len(name) == 1 and (
        len(name[0].text) < 2 or words.has("not_names", name[0].text) or _is_title(name[0], words)
    ):
        return True
    if len(name) == 1 and tag.label != "person" and words.has("roles", name[0].text):
        return True
    crowd = words.after("group", text, tag.start) if tag.start == 0 or len(name) == 1 else None
    if crowd and crowd.end() >= tag.end:
        return crowd.start("head") == tag.start or tag.label == "other"
    untagged = tag.start == 0 and len(name) == 1 and name[0].tag is None
    return untagged and not words.after("acts", text, tag.end)


def _is_certain(name: list[Word], written: str, tag: Tag, words: Lexicon) -> bool:
    """Della Street is a person and Newport News a city, whatever their last words suggest."""
    place = (
        tag.label == "place" and tag.chance > CERTAIN and not words.finds("public_body", written)
    )
    unanimous = all(token.label == tag.label for token in name if token.is_capital)
    return unanimous and ((tag.label == "person" and tag.chance > BY_RULE) or place)


def _by_head(name: str, words: Lexicon) -> Label | None:
    """What the name's main noun says: "Science Fair" is no organisation, "Harbour Trust" is."""
    if words.finds("thing_name", name):
        return "other"
    return "organization" if words.finds("body_name", name) else None
