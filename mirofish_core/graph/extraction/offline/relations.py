"""Facts that link two actors: read from titles and verbs, and checked by entailment."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from mirofish_core.graph.extraction.offline.judge import Judge
from mirofish_core.models.entailment import Pair
from mirofish_core.ontology.catalogue import AFFILIATION, GENERAL_RELATION, catalogue
from mirofish_core.ontology.rules import name_words
from mirofish_core.ontology.schema import Ontology
from mirofish_core.reading.passages import Actor, Mention, Passage
from mirofish_core.reading.reader import Reading
from mirofish_core.reading.speech.discourse import Credit

CUE_REACH = 70
LONGEST_PREMISE = 320
ENTAILED = 0.5


@dataclass
class Link:
    """`cued` holds the relations that the words between the two point to, the nearest first."""

    source: Actor
    target: Actor
    passage: Passage
    text: str
    cued: Sequence[str] = ()
    relation: str = ""
    plain: bool = False


def links_of(reading: Reading, actors: set[Actor], ontology: Ontology, judge: Judge) -> list[Link]:
    """In reading order. Links between the most mentioned actors are checked first."""
    credits: dict[Passage, list[Credit]] = {}
    for credit in reading.credits:
        credits.setdefault(credit.passage, []).append(credit)
    links = [
        link
        for passage in reading.passages
        for link in _links_in(passage, credits.get(passage, []), ontology)
        if link.source is not link.target and {link.source, link.target} <= actors
    ]
    unsettled = _by_importance([link for link in links if not link.relation])
    options = [_options(link, ontology) for link in unsettled]
    questions = [
        [_question(link, claim) for claim in claims.values()]
        for link, claims in zip(unsettled, options, strict=True)
    ]
    language = links[0].source.language if links else ""
    answers = judge.weigh(questions, language, "Reading how actors are linked")
    for link, claims, chances in zip(unsettled, options, answers, strict=True):
        link.relation = _chosen(link, claims, dict(zip(claims, chances, strict=False)))
    return links


def claim_of(relation: str) -> str:
    """The relation as a verb: "criticizes or opposes"."""
    claims = {entry.name: entry.claim for entry in catalogue().relation_types}
    return claims.get(relation) or " ".join(name_words(relation)).lower()


def _links_in(passage: Passage, credits: list[Credit], ontology: Ontology) -> Iterator[Link]:
    named = [mention for mention in passage.mentions if mention.actor]
    titled = [m for m in named if m.label == "person" and m.parent and m.title]
    yield from filter(None, (_affiliation(passage, mention, ontology) for mention in titled))
    if not passage.is_sentence:
        return
    in_titles = [mention.parent for mention in titled]
    for credit in credits:
        clause = credit.clause
        for mention in named:
            spoken_of = clause.verb <= mention.start < clause.end and mention not in in_titles
            if spoken_of and mention not in clause.subjects:
                yield from (_acted_on(credit, actor, mention) for actor in credit.actors)
    if not credits:
        others = [
            m
            for m in named
            if m not in in_titles and m.label != "group" and not passage.is_quoted(m.start)
        ]
        for first, second in pairwise(others):
            if first.actor and second.actor:
                cued = _cued(passage, first.end, second.left)
                yield Link(first.actor, second.actor, passage, passage.text, cued)


def _affiliation(passage: Passage, mention: Mention, ontology: Ontology) -> Link | None:
    parent, words = mention.parent and mention.parent.actor, passage.lexicon
    if not (mention.actor and parent):
        return None
    fitting = [
        e.name for e in catalogue().relation_types if e.titles_in(mention.title, words.language)
    ]
    fitting = [name for name in fitting if (name == "FAMILY_OF") == (parent.kind == "person")]
    wanted = [*fitting, *[AFFILIATION] * (parent.kind != "person")]
    if words.finds("former", mention.title):
        wanted = ["LEFT"]
    names = {each.name for each in ontology.relation_types}
    relation = next((name for name in wanted if name in names), GENERAL_RELATION)
    text = words.wording["titled"].format(name=mention.actor.name, title=mention.title)
    return Link(mention.actor, parent, passage, text, relation=relation)


def _acted_on(credit: Credit, actor: Actor, mention: Mention) -> Link:
    passage, clause = credit.passage, credit.clause
    assert mention.actor
    text = passage.text if clause.said else credit.words()
    cued = _cued(passage, clause.verb, mention.left)
    between = passage.text[clause.verb : mention.left]
    plain = (
        not clause.said
        and len(between.encode()) < 30
        and not passage.lexicon.finds("negation", between)
    )
    if (
        not clause.said
        and cued
        and passage.lexicon.before("agent_before", passage.text, mention.left)
    ):
        return Link(mention.actor, actor, passage, text, cued, plain=plain)
    return Link(actor, mention.actor, passage, text, cued, plain=plain and clause.active)


def _cued(passage: Passage, start: int, end: int) -> list[str]:
    between, language = passage.text[max(start, end - CUE_REACH) : end], passage.lexicon.language
    found = [
        (cue.end(), e.name)
        for e in catalogue().relation_types
        for cue in e.cues_in(between, language)
    ]
    return list(dict.fromkeys(name for _, name in sorted(found, reverse=True)))[:2]


def _by_importance(links: list[Link]) -> list[Link]:
    """Each pair of actors gets its first link checked before any gets a second."""
    seen: Counter[tuple[Actor, Actor]] = Counter()
    ranks = []
    for link in links:
        pair = (link.source, link.target)
        ranks.append((not link.cued, seen[pair], -min(actor.mentions for actor in pair)))
        seen[pair] += bool(link.cued) or not seen[pair]
    return [link for _, link in sorted(zip(ranks, links, strict=True), key=lambda pair: pair[0])]


def _options(link: Link, ontology: Ontology) -> dict[str, str]:
    """The relations that a word points to. The analyst's own are always tried."""
    listed = {entry.name for entry in catalogue().relation_types}
    return {
        each.name: claim_of(each.name)
        for each in ontology.relation_types
        if (each.name in link.cued or each.name not in listed)
        and (not each.pairs or (link.source.type, link.target.type) in each.pairs)
    }


def _question(link: Link, claim: str) -> Pair:
    return link.text[:LONGEST_PREMISE], f"{link.source.name} {claim} {link.target.name}."


def _chosen(link: Link, options: Mapping[str, str], chances: Mapping[str, float]) -> str:
    """A verb straight between the two stands, unless the model prefers another reading."""
    if chances and max(chances.values()) >= ENTAILED:
        return max(chances, key=chances.__getitem__)
    return (
        link.cued[0] if link.plain and link.cued and link.cued[0] in options else GENERAL_RELATION
    )
