"""Names in Chinese. With no capitals to go by, a name is what the model tags in most uses."""

import re
from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from mirofish_core.documents.words import CJK
from mirofish_core.graph.extraction.acronyms import definitions
from mirofish_core.graph.extraction.lexicon import Lexicon
from mirofish_core.graph.extraction.offline.glossary import Glossary, Votes, names_in, tally
from mirofish_core.graph.extraction.passages import Passage
from mirofish_core.models.names import NameTagger
from mirofish_core.ontology.designer import spread

MOST_CHARACTERS = 30_000
LONG_TEXT = 5_000
CERTAIN, SURE, LIKELY = 0.9, 0.75, 0.55
SHARE_OF_USES = 0.4

_PIECE = re.compile(r".{1,200}$|.{40,200}[。！？；，]|.{1,200}")
_HAN = re.compile(f"[{CJK}]{{2}}")


def read_chinese(passages: Sequence[Passage], tagger: NameTagger) -> Glossary:
    words = passages[0].lexicon
    pieces = _worth_reading(passages)
    votes = tally(list(zip(pieces, tagger.tags(pieces, "zh"), strict=True)))
    glossary = _believed(votes, pieces, words)
    return glossary | _short_forms(glossary, "\n".join(p.text for p in passages), words)


def _worth_reading(passages: Sequence[Passage]) -> list[str]:
    """All of a short text, and an even sample of a long one."""
    cut = (piece for passage in passages for piece in _PIECE.findall(passage.text))
    pieces = list(dict.fromkeys(filter(_HAN.search, cut)))
    return spread(pieces, len(pieces) * MOST_CHARACTERS // max(1, sum(map(len, pieces))))


def _believed(votes: Votes, pieces: list[str], words: Lexicon) -> Glossary:
    """A name with the usual form of its kind needs less of the model's confidence.

    Over a long text the slips add up, so a name that is tagged only once needs more.
    """
    wary = sum(map(len, pieces)) > LONG_TEXT
    likely: Glossary = {}
    for name, chances in votes.items():
        label = max(chances, key=lambda each: sum(chances[each]))
        usual = words.finds("full_name" if label == "person" else "body_name", name)
        needed = CERTAIN if wary and len(chances[label]) == 1 else LIKELY if usual else SURE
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


def _short_forms(glossary: Glossary, text: str, words: Lexicon) -> Glossary:
    """Companies without their legal form, and the short names that the text defines."""
    bodies = [name for name, label in glossary.items() if label == "organization"]
    bare = (words.pattern("legal_form").sub("", name) for name in bodies)
    defined = (short for short, long in definitions(text).items() if long.endswith(tuple(bodies)))
    return dict.fromkeys([*(name for name in bare if len(name) > 3), *defined], "organization")
