"""Each actor's type: from a telling word in its name or title, or else by entailment."""

from collections.abc import Sequence

from mirofish_core.graph.extraction.entities import fallback_type
from mirofish_core.graph.extraction.offline.judge import Judge
from mirofish_core.models.entailment import Pair
from mirofish_core.ontology.catalogue import GROUP_TYPE, catalogue
from mirofish_core.ontology.rules import FALLBACK_NAMES, ORGANIZATION, name_words
from mirofish_core.ontology.schema import Ontology
from mirofish_core.reading.lexicon import lexicon
from mirofish_core.reading.passages import Actor

LIKELY = 0.05
SURE = 0.5
SHARE_OF_CALLS = 0.6
NOT_AN_ACTOR = "a product, software or website"
# Asked alone, that claim would be granted for any well-known brand.
ANY_BODY = "a company or organization"


def classify(actors: Sequence[Actor], ontology: Ontology, judge: Judge, sure: set[Actor]) -> None:
    """Set `type`, most central first. It stays empty for a product, which none of `sure` is."""
    claims = {actor: _claims(actor, ontology, actor in sure) for actor in actors}
    questions: list[list[Pair]] = [
        [(_premise(actor), f"This is {claim}.") for claim in claims[actor].values()]
        for actor in actors
    ]
    language = actors[0].language if actors else ""
    answers = judge.weigh(questions, language, "Sorting actors by type", SHARE_OF_CALLS)
    for actor, chances in zip(actors, answers, strict=True):
        scored = dict(zip(claims[actor], chances, strict=False))
        cued = _by_cue(actor)
        actor.type = (
            cued
            if cued in {each.name for each in ontology.entity_types}
            else fallback_type(actor, ontology)
        )
        if scored:
            best = max(scored, key=scored.__getitem__)
            lenient = actor.kind == "organization" and best and not cued
            actor.type = best if scored[best] > (LIKELY if lenient else SURE) else actor.type


def _claims(actor: Actor, ontology: Ontology, is_sure: bool) -> dict[str, str]:
    """The types worth asking about. The analyst's own types always are."""
    if actor.known or (actor.kind == "person" and not actor.titles):
        return {}
    entries = {entry.name: entry for entry in catalogue().entity_types}
    settled = actor.kind == "group" or _by_cue(actor)
    claims = {
        each.name: entries[each.name].claim if each.name in entries else _as_claim(each.name)
        for each in ontology.entity_types
        if each.is_person == (actor.kind != "organization")
        and each.name not in (*FALLBACK_NAMES, GROUP_TYPE)
        and not (settled and each.name in entries)
    }
    headed = lexicon(actor.language).finds("body_name", actor.name)
    doubtful = actor.kind == "organization" and not (settled or headed or is_sure)
    rival = {} if "Company" in claims else {ORGANIZATION.name: ANY_BODY}
    return claims | (rival | {"": NOT_AN_ACTOR} if doubtful else {})


def _as_claim(type_name: str) -> str:
    words = " ".join(name_words(type_name)).lower()
    return f"{'an' if words[0] in 'aeiou' else 'a'} {words}"


def _premise(actor: Actor) -> str:
    return ", ".join([actor.name, *actor.titles[:1]])


def _leads(actor: Actor) -> bool:
    """A president or director is what their organisation makes them."""
    entries = (entry for entry in catalogue().relation_types if entry.name == "LEADS")
    return any(entry.titles_in(actor.titles[0], actor.language) for entry in entries)


def _by_cue(actor: Actor) -> str:
    """The type whose cue is the main noun of the name or title."""
    words = lexicon(actor.language)
    if actor.employer and actor.employer.kind == "organization" and _leads(actor):
        leaders = {entry.name: entry.led_by for entry in catalogue().entity_types}
        if leader := leaders.get(_by_cue(actor.employer)):
            return leader
    entries = [e for e in catalogue().entity_types if e.is_person == (actor.kind == "person")]
    named = actor.kind == "organization"
    for text in [] if actor.kind == "group" else [actor.name] * named + actor.titles[:3]:
        main = words.pattern("complement").split(text)[0]
        cues = [
            (
                -cue.start() if words.wording["head"] == "first" else cue.end(),
                len(cue[0]),
                entry.name,
            )
            for entry in entries
            for cue in entry.cues_in(text, actor.language)
            if cue.start() < len(main)
            or (text == actor.name and words.wording["head"] == "last" and cue.end() == len(text))
        ]
        if cues:
            return max(cues)[-1]
    return ""
