"""A model's answers about the parts of documents, joined into one extraction."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import date

from mirofish_core.documents.schema import Span
from mirofish_core.graph.extraction.entities import entity_id, extraction_of, fallback_type
from mirofish_core.graph.extraction.facts import new_fact, thinned
from mirofish_core.graph.extraction.model.answers import Found, FoundFact
from mirofish_core.graph.extraction.model.listing import Listed, join_actors, listed_in
from mirofish_core.graph.extraction.model.parts import DocumentPart, occurrences, units
from mirofish_core.graph.schema import Entity, Extraction, Fact, Statement
from mirofish_core.ontology.catalogue import GENERAL_RELATION
from mirofish_core.ontology.rules import FALLBACK_NAMES, attribute_name, relation_name, type_name
from mirofish_core.ontology.schema import Ontology
from mirofish_core.reading.dates import date_in
from mirofish_core.reading.lexicon import lexicon
from mirofish_core.reading.passages import Actor
from mirofish_core.reading.wording import as_sentence

_QUOTATION = re.compile(r'[“"«「]([^“”"«»「」]+)[”"»」]')
_SPEAKER = re.compile(r"([^:：]{1,60})[:：]\s*(.+)")


def assembled(
    answers: Sequence[tuple[DocumentPart, Found]], ontology: Ontology, known: Sequence[Entity]
) -> Extraction:
    listings = [list(listed_in(part, found)) for part, found in answers]
    everyone = [entry for listed in listings for entry in listed]
    join_actors(everyone, known)
    checked = [
        _fact(part, listed, fact, ontology)
        for (part, found), listed in zip(answers, listings, strict=True)
        for fact in found.facts
    ]
    statements = {
        (each.entity, each.span): each for listed in listings for each in _statements(listed)
    }
    facts = thinned(fact for fact in checked if fact)
    actors = _described(everyone, ontology)
    return extraction_of(actors, facts, list(statements.values()), checked.count(None))


def _described(everyone: Sequence[Listed], ontology: Ontology) -> list[Actor]:
    """With their titles, attributes and commonest type. The most mentioned come first."""
    types = {each.name: each for each in ontology.entity_types}
    votes: dict[Actor, Counter[str]] = defaultdict(Counter)
    for entry in everyone:
        actor, found = entry.actor, entry.found
        actor.titles += filter(None, [found.title.strip()])
        uses = (len(occurrences(name, entry.part.text)) for name in entry.names)
        actor.mentions += max(1, len({*found.said, *found.did}), *uses)
        given = types.get(type_name(found.type))
        fits = given and given.is_person == (actor.kind != "organization")
        votes[actor].update(
            [given.name] if given and fits and given.name not in FALLBACK_NAMES else []
        )
        wanted = {each.name for each in given.attributes} if given else set()
        stated = {attribute_name(each.name): each.value for each in found.attributes if each.value}
        actor.attributes = {k: v for k, v in stated.items() if k in wanted} | actor.attributes
    for actor, counts in votes.items():
        actor.type = counts.most_common(1)[0][0] if counts else fallback_type(actor, ontology)
    return sorted(votes, key=lambda actor: -actor.mentions)


def _fact(
    part: DocumentPart, listed: list[Listed], found: FoundFact, ontology: Ontology
) -> Fact | None:
    """None unless its sentence exists, and one of the two is named in it or credited with it."""
    span = part.sentence(found.sentence)
    first, second = _called(found.source, listed), _called(found.target, listed)
    if not (span and first and second) or first.actor is second.actor:
        return None
    if not any(
        found.sentence in (*end.found.said, *end.found.did)
        or any(occurrences(name, span.text) for name in end.names)
        for end in (first, second)
    ):
        return None
    relation = relation_name(found.relation)
    if all(each.name != relation for each in ontology.relation_types):
        relation = GENERAL_RELATION
    began = _date(part, span, found.date)
    fact = new_fact(first.actor, relation, second.actor, span.text, span, began)
    if (ending := part.sentence(found.ended_by)) and ending != span:
        fact.invalid_at = _date(part, ending, "")
        fact.expired_at = fact.invalid_at or part.written or date.today()
    return fact


def _called(name: str, listed: list[Listed]) -> Listed | None:
    wanted = units(name)
    named = [each for each in listed if units(each.found.name) == wanted]
    aliased = [each for each in listed if wanted in map(units, (*each.names, *each.found.aliases))]
    return next(iter(named or aliased), None)


def _date(part: DocumentPart, span: Span, claimed: str) -> date | None:
    """The model's date if the text can bear it out, or else what the sentence itself gives."""
    stated = date_in(span.text, lexicon(part.document.language), part.written)
    try:
        day = date.fromisoformat((claimed + "-01-01")[:10])
    except ValueError:
        return stated
    near = part.written is not None and abs(day.year - part.written.year) <= 1
    return day if near or str(day.year) in span.text else stated


def _statements(listed: list[Listed]) -> Iterator[Statement]:
    """In reading order: what the model credited to each actor, and other sentences that name it."""
    uses = Counter(name for entry in listed for name in entry.names)
    speakers = Counter(number for entry in listed for number in set(entry.found.said))
    for number, span in enumerate(listed[0].part.sentences if listed else (), 1):
        for entry in listed:
            entity = entity_id(entry.actor)
            if number in entry.found.said:
                words, quoted = _own_words(entry, span.text, alone=speakers[number] == 1)
                yield Statement(entity=entity, kind="said", span=span, words=words, quoted=quoted)
            elif number in entry.found.did:
                yield Statement(entity=entity, kind="did", span=span, words=span.text)
            elif any(name in span.text for name in entry.names if uses[name] == 1):
                yield Statement(entity=entity, kind="about", span=span, words=span.text)


def _own_words(entry: Listed, sentence: str, alone: bool) -> tuple[str, bool]:
    """A turn without its speaker's label, or a quotation that is most of the sentence.

    Anything else stays whole, because a fragment could say what the sentence does not.
    """
    quotations = _QUOTATION.findall(sentence)
    turn = _SPEAKER.fullmatch(sentence)
    if alone and len(quotations) == 1 and 2 * len(quotations[0]) > len(sentence):
        words = quotations[0]
    elif turn and units(turn[1]) in map(units, entry.names):
        words = turn[2]
    else:
        return sentence, False
    return as_sentence(words, lexicon(entry.part.document.language)) or sentence, True
