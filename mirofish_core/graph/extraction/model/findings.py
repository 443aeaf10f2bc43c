"""A model's answers about passages, checked against the text and joined into one extraction."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from mirofish_core.documents.schema import Span
from mirofish_core.graph.extraction.entities import (
    entity_id,
    extraction_of,
    fallback_type,
)
from mirofish_core.graph.extraction.facts import new_fact, thinned
from mirofish_core.graph.extraction.model.answers import (
    Found,
    FoundActor,
    FoundFact,
    FoundStatement,
)
from mirofish_core.graph.extraction.model.support import Source, occurrences
from mirofish_core.graph.schema import Entity, Extraction, Fact, Statement
from mirofish_core.ontology.catalogue import GENERAL_RELATION
from mirofish_core.ontology.rules import FALLBACK_NAMES, attribute_name, relation_name, type_name
from mirofish_core.ontology.schema import Ontology
from mirofish_core.reading.identity.actors import identify
from mirofish_core.reading.passages import Actor, Mention, Passage
from mirofish_core.reading.wording import as_sentence

NEVER_ACTORS = ("function_words", "places", "calendar", "he", "she", "they")
KINDS = ("person", "organization", "group")
NAMED_WITHIN = 400


@dataclass
class Answered:
    """The model was shown `window`: the `span` that it was asked about, and some text before."""

    source: Source
    span: Span
    window: Span
    found: Found
    listed: dict[Mention, FoundActor] = field(default_factory=dict)

    def actor(self, name: str) -> Actor | None:
        wanted = name.strip().casefold()
        named = (m for m, each in self.listed.items() if each.name.strip().casefold() == wanted)
        aliased = (
            m for m, each in self.listed.items() if wanted in map(str.casefold, each.aliases)
        )
        mention = next(named, None) or next(aliased, None)
        return mention.actor if mention else None


def assembled(
    answers: Sequence[Answered], ontology: Ontology, known: Sequence[Entity]
) -> Extraction:
    passages = [_with_mentions(answered, place) for place, answered in enumerate(answers)]
    identify(passages, known, _same_by_alias(answers))
    actors = _described(answers, ontology)
    checked = [_fact(each, fact, ontology) for each in answers for fact in each.found.facts]
    statements = {
        (statement.entity, statement.span, statement.words): statement
        for answered in answers
        for statement in _statements(answered)
    }
    facts = thinned(fact for fact in checked if fact)
    return extraction_of(actors, facts, list(statements.values()), checked.count(None))


def _with_mentions(answered: Answered, place: int) -> Passage:
    """One mention for each actor whose name is really there."""
    source, window = answered.source, answered.window
    prose = "\n".join(span.text for span in source.sentences(window.start, window.end))
    for actor in answered.found.actors:
        kind = actor.kind.lower().replace("organisation", "organization")
        names = (
            source.lexicon.pattern("own_article").sub("", n) for n in (actor.name, *actor.aliases)
        )
        written = [name for name in (_as_written(name, prose, source) for name in names) if name]
        if written and kind in KINDS:
            mention = Mention(0, 0, written[0], kind, title=actor.title.strip())
            answered.listed[mention] = actor.model_copy(update={"aliases": written})
    return Passage(window, source.lexicon, place, [], list(answered.listed))


def _as_written(name: str, text: str, source: Source) -> str:
    name = name.strip()
    found = "".join(each[0] for each in occurrences(name, text)[:1])
    words = source.lexicon
    never = not name.isupper() and any(words.has(each, name) for each in NEVER_ACTORS)
    if never and words.has("places", name):
        uses = occurrences(name, text)
        never = not any(words.after("acts_as_state", text, use.end()) for use in uses)
    return "" if never or len(found.encode()) < 2 else name if name in text else found


def _same_by_alias(answers: Sequence[Answered]) -> list[tuple[Mention, Mention]]:
    """One passage's alias is another's name, and nobody else is ever called that."""
    listed = [pair for answered in answers for pair in answered.listed.items()]
    owners: dict[str, dict[str, Mention]] = defaultdict(dict)
    for mention, actor in listed:
        for alias in actor.aliases[1:]:
            owners[alias].setdefault(mention.text, mention)
    apart = {(a.text, b.text) for each in answers for a in each.listed for b in each.listed}
    return [
        (owner, mention)
        for mention, _ in listed
        if len(owners[mention.text]) == 1
        for owner in owners[mention.text].values()
        if (owner.text, mention.text) not in apart
    ]


def _described(answers: Sequence[Answered], ontology: Ontology) -> list[Actor]:
    """With their aliases, attributes and commonest type. The most mentioned come first."""
    types = {each.name: each for each in ontology.entity_types}
    votes: dict[Actor, Counter[str]] = defaultdict(Counter)
    for answered in answers:
        for mention, found in answered.listed.items():
            if actor := mention.actor:
                actor.names.update(found.aliases[1:])
                actor.titles += [mention.title] * bool(mention.title)
                actor.mentions += max(
                    1, *(len(occurrences(n, answered.span.text)) for n in found.aliases)
                )
                given = types.get(type_name(found.type))
                fits = given and given.is_person == (actor.kind != "organization")
                votes[actor].update(
                    [given.name] if given and fits and given.name not in FALLBACK_NAMES else []
                )
                wanted = {each.name for each in given.attributes} if given else set()
                stated = {attribute_name(a.name): a.value for a in found.attributes if a.value}
                actor.attributes = {
                    k: v for k, v in stated.items() if k in wanted
                } | actor.attributes
    for actor, counts in votes.items():
        actor.type = counts.most_common(1)[0][0] if counts else fallback_type(actor, ontology)
    return sorted(votes, key=lambda actor: -actor.mentions)


def _fact(answered: Answered, found: FoundFact, ontology: Ontology) -> Fact | None:
    source, ends = answered.source, (answered.actor(found.source), answered.actor(found.target))
    span = source.around(source.located(found.evidence, answered.window))
    first, second = ends
    if not (span and first and second) or first is second:
        return None
    nearby = source.document.text[max(0, span.start - NAMED_WITHIN) : span.end]
    if not (_is_named(first, span.text) or _is_named(second, span.text)) and not (
        _is_named(first, nearby) and _is_named(second, nearby)
    ):
        return None
    relation = relation_name(found.relation)
    if all(each.name != relation for each in ontology.relation_types):
        relation = GENERAL_RELATION
    support = " ".join([span.text, first.name, second.name])
    text = found.fact.strip() if source.restates(found.fact, support) else span.text
    return new_fact(first, relation, second, text, span, source.date_of(span, found.date))


def _statements(answered: Answered) -> Iterator[Statement]:
    """What the model credited to each actor, then the other sentences that name it."""
    credited = [s for each in answered.found.statements if (s := _statement(answered, each))]
    yield from credited
    uses = Counter(name for found in answered.listed.values() for name in set(found.aliases))
    for span in answered.source.sentences(answered.span.start, answered.span.end):
        taken = {each.entity for each in credited if each.span.start <= span.start < each.span.end}
        for mention, found in answered.listed.items():
            named = any(name in span.text for name in found.aliases if uses[name] == 1)
            if mention.actor and named and entity_id(mention.actor) not in taken:
                yield Statement(
                    entity=entity_id(mention.actor), kind="about", span=span, words=span.text
                )


def _statement(answered: Answered, found: FoundStatement) -> Statement | None:
    source, actor = answered.source, answered.actor(found.actor)
    parts = source.located(found.words, answered.span)
    span = source.around(parts)
    if not (actor and span):
        return None
    said = found.kind.lower() == "said"
    words = source.lexicon.wording["space"].join(_whole(part, span) for part in parts)
    return Statement(
        entity=entity_id(actor),
        kind="said" if said else "did",
        span=span,
        words=as_sentence(words if said else _with_name(words, actor, source), source.lexicon),
        quoted=said and source.is_quoted(parts[0]),
    )


def _whole(part: Span, sentence: Span) -> str:
    """With the signs that cling to its first and last words, as in "£6" and "20%?"."""
    start, end = part.start - sentence.start, part.end - sentence.start
    before, after = sentence.text[:start], sentence.text[end:]
    lead = before[len(before.rstrip("£$€#@¿¡")) :]
    text = lead + part.text + after[: len(after) - len(after.lstrip("%).!?。！？"))]
    is_open = text.count('"') % 2 or text.count("“") > text.count("”")
    return text + ("”" if "“" in text else '"') * bool(is_open)


def _with_name(clause: str, actor: Actor, source: Source) -> str:
    first, _, rest = clause.partition(" ")
    pronoun = any(source.lexicon.has(each, first) for each in ("he", "she", "it", "they"))
    return f"{actor.name} {rest}" if pronoun and first.lower() not in ("his", "her") else clause


def _is_named(actor: Actor, text: str) -> bool:
    return any(occurrences(name, text) for name in (actor.name, *actor.names))
