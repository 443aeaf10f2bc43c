"""Names in Chinese. With no capitals to go by, a name is what the model tags in most uses."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean

from mirofish_core.documents.words import CJK
from mirofish_core.models.names import NameTagger, Tag
from mirofish_core.ontology.designer import spread
from mirofish_core.reading.identity.acronyms import definitions
from mirofish_core.reading.lexicon import Lexicon
from mirofish_core.reading.names.glossary import Glossary, Votes, names_in, tally
from mirofish_core.reading.passages import Passage

MOST_CHARACTERS = 30_000
LONG_TEXT = 5_000
CERTAIN, SURE, LIKELY = 0.98, 0.87, 0.6
SHARE_OF_USES = 0.4

_PIECE = re.compile(r".{1,200}$|.{40,200}[。！？；，]|.{1,200}")
_HAN = re.compile(f"[{CJK}]{{2}}")


def read_chinese(passages: Sequence[Passage], tagger: NameTagger) -> Glossary:
    words = passages[0].lexicon
    pieces = _worth_reading(passages)
    tagged = zip(pieces, tagger.tags(pieces, "zh"), strict=True)
    votes = tally([(text, list(_mended(text, tags, words))) for text, tags in tagged])
    glossary = _believed(votes, pieces, words)
    glossary |= _same_people(glossary, votes, words)
    return glossary | _short_forms(glossary, "\n".join(p.text for p in passages), words)


def _worth_reading(passages: Sequence[Passage]) -> list[str]:
    """All of a short text, and an even sample of a long one."""
    cut = (piece for passage in passages for piece in _PIECE.findall(passage.text))
    pieces = list(dict.fromkeys(filter(_HAN.search, cut)))
    return spread(pieces, len(pieces) * MOST_CHARACTERS // max(1, sum(map(len, pieces))))


def _mended(text: str, tags: list[Tag], words: Lexicon) -> Iterator[Tag]:
    """A name that stops short of its 公司 or 公子 is finished, and one that speaks is believed.

    Part of a publication's title is no name.
    """
    for tag in tags:
        if stray := words.pattern("stray_ending").search(text, tag.start + 1, tag.end):
            tag = replace(tag, end=stray.start())
        if words.finds("place_name", text[tag.start : tag.end]):
            tag = replace(tag, label="place")
        if tag.label in ("person", "organization"):
            endings = words.pattern(f"{tag.label}_ending").finditer(text, tag.start + 1)
            ending = next((each for each in endings if each.end() > tag.end), None)
            if ending and ending.start() < tag.end + (tag.label == "organization"):
                tag = replace(tag, end=ending.end())
            if words.after("takes_a_view", text, tag.end):
                tag = replace(tag, chance=max(tag.chance, SURE))
        whole = text[tag.start - 1 : tag.start] + text[tag.end : tag.end + 1] == "《》"
        if whole or not words.before("in_a_title", text, tag.start):
            yield tag


def _believed(votes: Votes, pieces: list[str], words: Lexicon) -> Glossary:
    """A name with the usual form of its kind needs less of the model's confidence.

    Over a long text the slips add up, so a name that is tagged only once needs more.
    """
    wary = sum(map(len, pieces)) > LONG_TEXT
    likely: Glossary = {}
    for name, chances in votes.items():
        label = max(chances, key=lambda each: sum(chances[each]))
        form = "full_name" if label == "person" else "body_name"
        usual = label == "place" or words.finds(form, name)
        lone = wary and len(chances[label]) == 1 and (label == "person" or not usual)
        needed = CERTAIN if lone else LIKELY if usual else SURE
        if fmean(chances[label]) >= needed and not _is_slip(name, votes, words):
            likely[name] = label
    uses = Counter(name for found in names_in(pieces, likely) for _, name in found)
    return {
        name: label
        for name, label in likely.items()
        if sum(votes[name][label]) >= SHARE_OF_USES * uses[name]
    }


def _is_slip(name: str, votes: Votes, words: Lexicon) -> bool:
    """A common noun, half a name, or a better attested person with a stray character."""

    def as_person(written: str) -> int:
        return len(votes.get(written, {}).get("person", ()))

    inside = [name[:-1]] if words.finds("full_name", name) else [name[:-1], name[1:]]
    runs_on = any(len(part) > 1 and as_person(part) > 2 * as_person(name) > 0 for part in inside)
    return runs_on or words.finds("no_name", name)


def _same_people(glossary: Glossary, votes: Votes, words: Lexicon) -> Glossary:
    """Once a full name or its given name is believed, any tag is enough for the other."""
    tagged = {name for name, chances in votes.items() if "person" in chances}
    pairs = ((name, name[1:]) for name in sorted(tagged) if words.finds("full_name", name))
    sure = (pair for pair in pairs if "person" in map(glossary.get, pair) and pair[1] in tagged)
    return {name: "person" for pair in sure for name in pair if not words.finds("no_name", name)}


def _short_forms(glossary: Glossary, text: str, words: Lexicon) -> Glossary:
    """Companies without their legal form, and the short names that the text defines."""
    bodies = [name for name, label in glossary.items() if label == "organization"]
    bare = (words.pattern("legal_form").sub("", name) for name in bodies)
    defined = (short for short, long in definitions(text).items() if long.endswith(tuple(bodies)))
    return dict.fromkeys([*(name for name in bare if len(name) > 3), *defined], "organization")
