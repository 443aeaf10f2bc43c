"""Countries and cities as actors: "Indonesia said", "the Thai government banned"."""

from collections.abc import Iterator, Mapping, Sequence

from mirofish_core.reading.identity.acronyms import stands_for
from mirofish_core.reading.lexicon import Lexicon
from mirofish_core.reading.passages import Actor, Mention, Passage
from mirofish_core.reading.schema import Entity

STATE_TYPE = "GovernmentAgency"


def is_state(entity: Entity, glossary: Mapping[str, str], words: Lexicon) -> bool:
    """Of an entity in the graph. A company may bear a place's name, so its type must fit too."""
    labels = {glossary.get(name) for name in (entity.name, *entity.aliases)}
    governs = entity.attributes.get("title") == words.wording["government"]
    return governs or (entity.type == STATE_TYPE and "place" in labels)


def mark_states(passages: Sequence[Passage], known: set[str]) -> None:
    """A place that acts once, or is `known` to, is an actor wherever it is more than a location."""
    for passage in passages:
        _include_government(passage)
    acting = [mention for passage in passages for mention in _acting(passage)]
    for mention in acting:
        mention.label = "state"
    names = known | {mention.text for mention in acting}
    for passage in passages:
        for mention in passage.mentions:
            if mention.text in names and not _is_location(passage, mention):
                mention.label = "state"


def _include_government(passage: Passage) -> None:
    """Both "the Thai government" and "the government of Peru" are actors."""
    words, text = passage.lexicon, passage.text
    for mention in passage.mentions:
        rulers = words.after("its_government", text, mention.end)
        if rulers and mention.label in ("place", "other") and passage.is_free(*rulers.span()):
            mention.right = mention.end = rulers.end()
            mention.text, mention.label = passage.text[mention.start : mention.end], "state"
        elif mention.label == "place" and words.before("government_of", text, mention.start):
            mention.label = "state"


def _acting(passage: Passage) -> Iterator[Mention]:
    words, places = passage.lexicon, [m for m in passage.mentions if m.label == "place"]
    shape = passage.shape() if places else ""
    for found in words.pattern("acting_place").finditer(shape):
        if any(
            words.before(start, shape, found.start()) for start in ("clause_start", "next_clause")
        ):
            yield from (m for m in places if found.start() <= m.start < found.end("names"))


def _is_location(passage: Passage, mention: Mention) -> bool:
    """As in "from Indonesia" or "Indonesia waters"."""
    words, shape = passage.lexicon, passage.shape()
    where = words.before("location_before", shape, mention.start)
    return bool(where) or not words.after("ends_phrase", shape, mention.end)


def resolve_states(passages: Sequence[Passage], known: Sequence[Entity]) -> None:
    """Set `actor` on each. "The Indonesian government" joins Indonesia, and "US" its full name."""
    words = passages[0].lexicon
    mentions = [m for passage in passages for m in passage.mentions if m.label == "state"]
    bare = {m.text: words.pattern("its_government").sub("", m.text) for m in mentions}
    actors = _known_actors(passages, known)
    for name in sorted(bare, key=lambda name: (name != bare[name], -len(name))):
        same = (
            actor
            for other, actor in actors.items()
            if (name != bare[name] and bare[name].startswith(other[: max(4, len(other) - 1)]))
            or stands_for(bare[name], other)
            or stands_for(other, bare[name])
        )
        title = words.wording["government"]
        new = Actor("organization", words.language, name=name, titles=[title], is_state=True)
        actors[name] = next(same, new)
    for mention in mentions:
        mention.label, mention.actor = "organization", actors[mention.text]
        mention.actor.names[mention.text] += 1


def _known_actors(passages: Sequence[Passage], known: Sequence[Entity]) -> dict[str, Actor]:
    """By each of their names. One that is named as the graph names it has its actor already."""
    mentioned = (m.actor for passage in passages for m in passage.mentions if m.actor)
    found = {actor.known.id: actor for actor in mentioned if actor.known}
    actors: dict[str, Actor] = {}
    for entity in known:
        new = Actor("organization", passages[0].lexicon.language, known=entity, name=entity.name)
        actor = found.get(entity.id, new)
        actor.is_state = True
        actors |= dict.fromkeys((entity.name, *entity.aliases), actor)
    return actors
