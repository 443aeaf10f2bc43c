"""Names in Chinese: from the user's model if one is set, or else from jieba's dictionary."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from mirofish_core.graph.extraction.acronyms import definitions
from mirofish_core.graph.extraction.lexicon import Lexicon
from mirofish_core.graph.extraction.offline.glossary import Glossary, decided, tally
from mirofish_core.graph.extraction.passages import Passage
from mirofish_core.models.names import NameTagger, Tag

# jieba's parts of speech: nr is a person, ns a place, nt a body, nz another name, j a short form.
PERSONAL = ("nr", "nrt", "nrfg")
PROPER = (*PERSONAL, "ns", "nt", "nz", "j", "eng")
IN_A_BODYS_NAME = (*PROPER, "n", "vn", "b", "a", "an", "l", "ng", "s")
LONGEST_BODY = 24
COMMON_WORD, RARE_WORD = 150, 30
LONG_TEXT = 5_000
SURE, LIKELY, POSSIBLE = 1.0, 0.9, 0.3


@dataclass(frozen=True)
class Token:
    """`frequency` is 0 for a word that is not in the dictionary."""

    start: int
    end: int
    text: str
    part: str
    frequency: int


def read_chinese(passages: Sequence[Passage], tagger: NameTagger) -> Glossary:
    words = passages[0].lexicon
    texts = list(dict.fromkeys(passage.text for passage in passages))
    tags = tagger.tags(texts, "zh") if tagger.reads("zh") else [_tags(t, words) for t in texts]
    votes = tally(list(zip(texts, tags, strict=True)))
    # Over a long text the dictionary's slips add up, so one guess alone is not believed there.
    wary = sum(map(len, texts)) > LONG_TEXT
    glossary: Glossary = {
        name: label
        for name, label in decided(votes).items()
        if label != "other" and not (wary and votes[name][label] == [LIKELY])
    }
    glossary |= _short_forms(glossary, "\n".join(texts), words)
    return {name: label for name, label in glossary.items() if not _runs_on(name, glossary, words)}


def _runs_on(name: str, glossary: Glossary, words: Lexicon) -> bool:
    """A given name with a stray character on one side."""
    inside = (glossary.get(name), glossary.get(name[:2]), glossary.get(name[1:]))
    return len(name) == 3 and inside.count("person") > 1 and not words.finds("full_name", name)


def _short_forms(glossary: Glossary, text: str, words: Lexicon) -> Glossary:
    """Given names, surnames with a title, and companies without their legal form."""
    found: Glossary = {}
    for name, label in glossary.items():
        family = words.pattern("family_name").match(name) if label == "person" else None
        short = name[family.end() :] if family else words.pattern("legal_form").sub("", name)
        titled = words.finds("honorific", name)
        alone = text.count(short) - text.count(name)
        if (
            len(short) > 1
            and not (titled or (family and _is_ordinary(short)))
            and alone > bool(family)
            and glossary.get(short) != "organization"
        ):
            found |= {short: label} if label == "person" or len(short) > 3 else {}
    for short, long in definitions(text).items():
        if any(label == "organization" and long.endswith(name) for name, label in glossary.items()):
            found[short] = "organization"
    return found


def _tags(text: str, words: Lexicon) -> list[Tag]:
    tokens = _tokens(text)
    found = [
        *_bodies(text, tokens, words),
        *_dotted(text, tokens, words),
        *_titled(text, tokens, words),
        *_people(text, tokens, words),
        *_speakers(text, words),
        *(
            Tag(t.start, t.end, "place")
            for t in tokens
            if t.part == "ns" and t.frequency > RARE_WORD
        ),
    ]
    kept: list[Tag] = []
    for tag in found:
        if all(tag.end <= other.start or other.end <= tag.start for other in kept):
            kept.append(tag)
    return kept


def _bodies(text: str, tokens: list[Token], words: Lexicon) -> Iterator[Tag]:
    """From a word like "company" back to the proper noun that opens the name. Longest first."""
    for last, token in reversed(list(enumerate(tokens))):
        ending = words.finds("body_name", token.text) and (
            len(token.text) < 3 or token.part[0] in "njl"
        )
        if not (token.part == "nt" or (ending and words.finds("ends_a_name", token.text))):
            continue
        strong = words.finds("strong_ending", token.text)
        first = last
        while (
            first
            and token.end - tokens[first].start < LONGEST_BODY
            and _extends(tokens, first, strong)
        ):
            first -= 1
        inner = (
            i for i in range(first, last + 1) if _opens_body(tokens[i], words, strong and i < last)
        )
        if (opening := next(inner, None)) is not None:
            name = text[tokens[opening].start : token.end]
            if len(name) > 1 and not words.finds("common_body", name):
                yield Tag(tokens[opening].start, token.end, "organization")


def _extends(tokens: list[Token], first: int, strong: bool) -> bool:
    before = tokens[first - 1]
    if before.text in "（）()":
        inside = tokens[first - 2 if before.text in "）)" else first]
        return strong and inside.part == "ns"
    if len(before.text) > 1 and before.text.endswith(
        ("公司", "局", "法院", "协会", "股东", "会议")
    ):
        return False
    unusual = before.frequency < COMMON_WORD and before.part not in ("x", "m")
    return before.part in IN_A_BODYS_NAME or (strong and unusual)


def _opens_body(token: Token, words: Lexicon, strong: bool) -> bool:
    if words.finds("no_name", token.text):
        return False
    unusual = token.frequency < RARE_WORD // 3 and token.part != "x"
    return (
        token.part in PROPER or (strong and unusual) or words.has("official_openings", token.text)
    )


def _dotted(text: str, tokens: list[Token], words: Lexicon) -> Iterator[Tag]:
    """A foreign name in full has dots between its parts."""
    fits = [
        each.part in PERSONAL
        or each.text in "·•‧"
        or bool(words.pattern("foreign_sounds").fullmatch(each.text))
        for each in tokens
    ]
    for index, token in enumerate(tokens[1:-1], 1):
        if token.text in "·•‧":
            first, last = index - 1, index + 1
            while first and fits[first - 1]:
                first -= 1
            while last + 1 < len(tokens) and fits[last + 1]:
                last += 1
            start, end = tokens[first].start, tokens[last].end
            if words.pattern("dotted_name").fullmatch(text, start, end) and any(
                fits[first : last + 1 : 2]
            ):
                yield Tag(start, end, "person")


def _titled(text: str, tokens: list[Token], words: Lexicon) -> Iterator[Tag]:
    """A name after a title, or a surname before one."""
    at = {token.start: token for token in tokens}
    for found in words.pattern("titled_name").finditer(text):
        token, name = at.get(found.start("name")), found["name"]
        rare = token and (token.part in PERSONAL or token.frequency < COMMON_WORD)
        speaks = words.finds("common_family", name) and words.after("speaks", text, found.end())
        if (rare or speaks) and not words.finds("no_name", name):
            yield Tag(*found.span("name"), "person")
    for found in words.pattern("addressed_name").finditer(text):
        if (token := at.get(found.start())) and token.part in PERSONAL and token.end <= found.end():
            yield Tag(*found.span(), "person")


def _people(text: str, tokens: list[Token], words: Lexicon) -> Iterator[Tag]:
    for index, token in enumerate(tokens):
        if token.part not in PERSONAL:
            continue
        start = token.start
        name = words.pattern("after_a_name").sub("", text[start : _name_end(tokens, index, words)])
        end = start + len(name)
        foreign = words.pattern("foreign_sounds").fullmatch(name)
        listed = token.frequency and len(name) == 3 and words.finds("common_family", name)
        if len(name) < 2 or words.finds("no_name", name):
            continue
        if words.after("speaks", text, end) and (foreign or words.finds("full_name", name)):
            yield Tag(start, end, "person", SURE)
        elif listed or (words.before("occupation", text, start) and not _is_ordinary(name)):
            yield Tag(start, end, "person", LIKELY)
        elif words.after("place_after", text, end) or words.finds("place_ending", name):
            yield Tag(start, end, "place", POSSIBLE)
        elif foreign and (
            words.before("place_before", text, start) or words.finds("geography", text)
        ):
            yield Tag(start, end, "place", LIKELY)
        elif foreign or _is_native_name(name, words) or (len(name) > 2 and not _frequency(name)):
            yield Tag(start, end, "person", LIKELY)


def _is_native_name(name: str, words: Lexicon) -> bool:
    """Many ordinary words begin with a character that is also one of the rarer surnames."""
    if not words.finds("full_name", name):
        return False
    if len(name) == 2:
        return _frequency(name) < (COMMON_WORD if words.finds("common_family", name) else RARE_WORD)
    return words.finds("common_family", name) or not any(map(_is_ordinary, (name[:2], name[1:])))


def _speakers(text: str, words: Lexicon) -> Iterator[Tag]:
    """What is often followed by "said:" is a name, even with no surname."""
    for found in words.pattern("speaker").finditer(text):
        if not _is_ordinary(found["name"]) and not words.finds("no_name", found["name"]):
            yield Tag(*found.span("name"), "person", POSSIBLE)


def _name_end(tokens: list[Token], index: int, words: Lexicon) -> int:
    """The segmenter often cuts a name in two."""
    token = tokens[index]
    for after in tokens[index + 1 : index + 2]:
        joined = token.text + after.text
        rare = after.part in PERSONAL or _frequency(after.text) < COMMON_WORD
        surname = rare and words.pattern("family_name").fullmatch(token.text)
        japanese = after.part in PERSONAL and len(joined) == 4 and len(token.text) > 1
        if japanese or words.finds("full_name" if surname else "foreign_name", joined):
            return after.end
    return token.end


def _frequency(word: str) -> int:
    return int(_segmenter().tokenizer.FREQ.get(word, 0))


def _is_ordinary(word: str) -> bool:
    return _frequency(word) > RARE_WORD and _segmenter().word_tag_tab.get(word) not in PROPER


def _tokens(text: str) -> list[Token]:
    tokens, start = [], 0
    for word, part in _segmenter().cut(text):
        tokens.append(Token(start, start + len(word), word, part, _frequency(word)))
        start += len(word)
    return tokens


@cache
def _segmenter() -> Any:
    """Loaded by hand, because jieba would keep a cache in the shared temporary folder."""
    import jieba.posseg

    tokenizer = jieba.Tokenizer()
    tokenizer.FREQ, tokenizer.total = tokenizer.gen_pfdict(tokenizer.get_dict_file())
    tokenizer.initialized = True
    return jieba.posseg.POSTokenizer(tokenizer)
