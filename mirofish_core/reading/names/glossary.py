"""Every name in the documents and what it names. The model reads a few uses of each."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from mirofish_core.models.names import NameTagger, Tag
from mirofish_core.reading.identity.acronyms import definitions, stands_for
from mirofish_core.reading.lexicon import Lexicon
from mirofish_core.reading.names.spelling import CERTAIN, capitalised_runs, mended
from mirofish_core.reading.passages import Passage

Glossary = dict[str, str]
Votes = dict[str, dict[str, list[float]]]

READINGS = 3
MOST_NAMES = 1_200
PLAINLY = 0.97
SURE_ENOUGH = 0.6
SURE_OF_ONE_WORD = {"en": 0.85, "es": 0.7}  # The English model is the more confident.

# Long sentences are cut after punctuation that cannot belong to a name, or else between words.
_PIECE = re.compile(r".{1,360}$|.{80,360}(?:[,;]|[a-z]{4}[.!?])[”\"]? |.{1,360} (?=[a-z])|.{1,360}")
_LATIN = re.compile(r"[A-Za-zÀ-ɏ0-9]")
_NAME_START = re.compile(r"(?<![\w@#/-])\w|[^\x00-ɏ]|(?<=[^\x00-ɏ])\w|(?<=[a-z]-)[A-Z]")


def read_capitalised(passages: Sequence[Passage], tagger: NameTagger) -> Glossary:
    words = passages[0].lexicon
    pieces = _worth_reading([p.text for p in passages if not _is_headline(p)], words)
    tagged = zip(pieces, tagger.tags(pieces, words.language), strict=True)
    votes = tally([(text, mended(text, tags, words)) for text, tags in tagged])
    glossary = _decided(votes, SURE_OF_ONE_WORD[words.language])
    text = "\n".join(passage.text for passage in passages)
    _follow_usage(glossary, votes, text, words)
    _follow_plain_words(glossary, votes, text, words)
    _follow_full_names(glossary, votes)
    _follow_definitions(glossary, text)
    _follow_form(glossary, votes, words)
    _follow_minutes(glossary, text, words)
    _drop_joined_names(glossary, text, words)
    return glossary


def tally(tagged: Sequence[tuple[str, Sequence[Tag]]]) -> Votes:
    votes: Votes = defaultdict(lambda: defaultdict(list))
    for text, tags in tagged:
        for tag in tags:
            votes[text[tag.start : tag.end]][tag.label].append(tag.chance)
    return votes


def _decided(votes: Votes, for_one_word: float) -> Glossary:
    glossary: Glossary = {}
    for name, chances in votes.items():
        label = max(chances, key=lambda each: sum(chances[each]))
        needed = SURE_ENOUGH if " " in name or name.isupper() else for_one_word
        glossary[name] = label if sum(chances[label]) >= needed else "other"
    return glossary


def mark_names(passages: Sequence[Passage], glossary: Glossary) -> None:
    """Add a mention wherever a name is written. An author in a citation is no actor."""
    texts = (passage.text for passage in passages)
    for passage, found in zip(passages, names_in(texts, glossary), strict=True):
        for at, name in found:
            cited = passage.lexicon.after("citation", passage.text, at + len(name))
            passage.add(at, at + len(name), "other" if cited else glossary[name])


def names_in(texts: Iterable[str], glossary: Glossary) -> Iterator[list[tuple[int, str]]]:
    """For each text, the names in it and where they start. The longest that fits is taken."""
    by_opening = defaultdict(list)
    for name in sorted(glossary, key=len, reverse=True):
        by_opening[name[:2]].append(name)
    for text in texts:
        found, end = [], 0
        for at in (start.start() for start in _NAME_START.finditer(text)):
            names = by_opening.get(text[at : at + 2], ()) if at >= end else ()
            if written := next((name for name in names if _is_at(text, at, name)), None):
                end = at + len(written)
                found.append((at, written))
        yield found


def _is_at(text: str, at: int, name: str) -> bool:
    runs_on = _LATIN.match(name[-1]) and _LATIN.match(text, at + len(name))
    return text.startswith(name, at) and not runs_on


def _is_headline(passage: Passage) -> bool:
    """Title Case makes every word look like a name. In a sentence, short words must have it too."""
    telling = [word for word in passage.text.split() if len(word) > 3 or passage.is_sentence]
    listing = re.search(r"[,;:(–—]", passage.text) or passage.is_label
    return not listing and len(telling) > 3 and not any(word.islower() for word in telling)


def _worth_reading(texts: list[str], words: Lexicon) -> list[str]:
    """The pieces that hold the first few uses of each of the commonest names."""
    pieces = [piece.strip() for text in texts for piece in _PIECE.findall(text)]
    runs = [capitalised_runs(piece, words) for piece in pieces]
    uses = Counter(run for found in runs for run in found)
    plain = Counter(word for text in texts for word in re.findall(r"\b[^\W\d_]+", text))
    names = [run for run, count in uses.most_common() if plain[run.lower()] < count + 2]
    wanted = dict.fromkeys(names[:MOST_NAMES], READINGS)
    chosen = []
    for piece, found in zip(pieces, runs, strict=True):
        if any(wanted.get(run, 0) > 0 for run in found):
            chosen.append(piece)
            wanted |= {run: wanted.get(run, 0) - 1 for run in found}
    return chosen


def _follow_usage(glossary: Glossary, votes: Votes, text: str, words: Lexicon) -> None:
    """What speaks is an actor, unless it is plainly a place. What is counted is a thing."""
    for name, label in glossary.items():
        uses = _uses(name, text)
        if label == "organization" and not words.finds("body_name", name):
            if 2 * sum(bool(words.after("model_number", text, end)) for _, end in uses) > len(uses):
                glossary[name] = "other"
        elif label in ("other", "place") and not words.has("places", name):
            plainly_place = min(votes[name].get("place", [0])) > PLAINLY
            may_act = not (plainly_place or words.finds("thing_name", name))
            if label == "other" and any(words.after("a_people", text, end) for _, end in uses):
                glossary[name] = "group"
            elif any(_is_described(text, *use, words) for use in uses):
                glossary[name] = "organization"
            elif may_act and any(_acts(text, *use, words) for use in uses):
                glossary[name] = "person" if votes[name].get("person") else "organization"


def _is_described(text: str, start: int, end: int, words: Lexicon) -> bool:
    """As in "the charity Wild Europe said" or "a group called Anonymous"."""
    ends = words.after("verb", text, end) or words.after("closes_name", text, end)
    described = words.before("kind_of_body", text, start) and ends
    dubbed = words.before("dubbed", text, start)
    return bool(described or dubbed)


def _acts(text: str, start: int, end: int, words: Lexicon) -> bool:
    verb = "verb" if words.has("platforms", text[start:end]) else "acts"
    return bool(words.before("bare_subject", text, start) and words.after(verb, text, end))


def _follow_full_names(glossary: Glossary, votes: Votes) -> None:
    """A word on its own is read as the person whose full name holds it."""
    people = [name.split() for name, label in glossary.items() if label == "person" and " " in name]
    for word in sorted({word for name in people for word in (name[0], *name[1:][-2:])}):
        chances = votes.get(word, {})
        plainly_place = len(chances) == 1 and min(chances.get("place", [0])) > CERTAIN
        surname = any(word in name[1:] for name in people)
        if (surname or word in glossary) and word.istitle() and len(word) > 2 and not plainly_place:
            glossary[word] = "person"
    for name in people:
        if particles := [at for at, word in enumerate(name) if at and word.islower()]:
            family = " ".join(name[particles[0] :])
            glossary |= dict.fromkeys((family, family[0].upper() + family[1:]), "person")


def _follow_plain_words(glossary: Glossary, votes: Votes, text: str, words: Lexicon) -> None:
    """Words that the text also uses in lower case are a heading or a label, unless they speak.

    "The Bennets" are no further person.
    """
    plain = set(re.findall(r"\b[a-zà-ÿ]+\b(?![.@]\w)", text))
    surnames = {name.split()[-1] for name, label in glossary.items() if label == "person"}
    for name, label in glossary.items():
        ordinary = plain.issuperset(re.findall(r"[^\W\d]+", name.lower()))
        ordinary |= name.isupper() and name.count(" ") > 1
        if label == "organization" and ordinary and not words.finds("body_name", name):
            tagged = " " in name or "organization" in votes[name]
            acts = (
                (tagged and _acts(text, *use, words)) or _is_described(text, *use, words)
                for use in _uses(name, text)
            )
            glossary[name] = label if any(acts) else "other"
        family = {name.removesuffix("s"), name.removesuffix("es")} - {name}
        uses = _uses(name, text) if not surnames.isdisjoint(family) else []
        if 2 * sum(bool(words.before("household", text, start)) for start, _ in uses) > len(uses):
            glossary[name] = "other"


def _uses(name: str, text: str) -> list[tuple[int, int]]:
    return [each.span() for each in islice(re.finditer(rf"{re.escape(name)}(?!\w)", text), 20)]


def _follow_definitions(glossary: Glossary, text: str) -> None:
    """An acronym is whatever its long form is, and so is no actor after "angle of attack"."""
    bodies = [name for name, label in glossary.items() if label == "organization"]
    jargon = set()
    for short, long in definitions(text).items():
        if any(name.endswith(long) and name != short for name in bodies):
            glossary[short] = "organization"
        else:
            jargon.add(short)
    things = [name for name, label in glossary.items() if label == "other"]
    jargon |= {name for name in bodies if any(stands_for(name, thing) for thing in things)}
    for name in glossary:
        if not jargon.isdisjoint(word.removesuffix("s") for word in name.split()):
            glossary[name] = "other"


def _follow_minutes(glossary: Glossary, text: str, words: Lexicon) -> None:
    """Transcripts write people in capitals, and minutes by the initials of those present."""
    people = [name for name, label in glossary.items() if label == "person"]
    glossary |= {name.upper(): "person" for name in people if " " in name}
    for present in words.pattern("attendance").findall(text):
        initials = ("".join(word[0] for word in name.split()) for name in people if name in present)
        glossary |= {each: "person" for each in initials if len(each) > 1 and each not in present}


def _follow_form(glossary: Glossary, votes: Votes, words: Lexicon) -> None:
    """Beside "Acme Ltd", Acme is a company. Peoples and faiths ("Muslims") become groups."""
    for name, label in glossary.items():
        chance = max(votes.get(name, {}).get("other", [0]))
        if label == "other" and chance > SURE_OF_ONE_WORD[words.language]:
            glossary[name] = "group" if words.finds("people_of", name) else label
    people = (name for name, label in glossary.items() if label == "person" and " " in name)
    of_people = {word for name in people for word in name.split()}
    for name in [name for name, label in glossary.items() if label == "organization"]:
        first = name.partition(" ")[0]
        if glossary.get(first) == "person" and first not in of_people and first != name:
            glossary[first] = "organization"
        if (brand := words.pattern("legal_form").sub("", name)) != name and glossary.get(
            brand
        ) == "other":
            glossary[brand] = "organization"


def _drop_joined_names(glossary: Glossary, text: str, words: Lexicon) -> None:
    """Two names with a hyphen are two, and "Acme Sales" of "Acme Sales Director" is only Acme."""
    bodies = {name for name, label in glossary.items() if label == "organization"}
    for name in sorted(bodies):
        parts = name.split()
        starts = [" ".join(parts[:count]) for count in range(1, len(parts))]
        owner = next((start for start in starts if {start, f"{start}s"} & glossary.keys()), None)
        if owner and all(words.after("names_a_post", text, end) for _, end in _uses(name, text)):
            if not words.finds("ends_in_body", name):
                del glossary[name]
                glossary[owner] = "organization"
        elif "-" in name and all(part in glossary for part in name.split("-")):
            del glossary[name]
