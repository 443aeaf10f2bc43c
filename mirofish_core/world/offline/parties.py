"""Who is behind the proposition, whom it is aimed at, and who sides with whom.

Whoever announces a plan seldom says that they favour it, and talks mostly of what is wrong
without it. Their side is read from their place in the story instead.
"""

import re
from dataclasses import dataclass, field

from mirofish_core.documents.schema import Span
from mirofish_core.documents.words import keywords
from mirofish_core.world.material import SPEAKING_FOR, Actor, Material
from mirofish_core.world.offline.roles import role_of
from mirofish_core.world.offline.senses import claims, cue

OPENING_SENTENCES = 3
ON_THE_SUBJECT = 0.5
TIES = {
    "LEADS": 1,
    "WORKS_FOR": 1,
    "SPEAKS_FOR": 1,
    "SUPPORTS": 1,
    "OPPOSES": -1,
    "ACTS_AGAINST": -1,
}
SERVICE = ("WORKS_FOR", *SPEAKING_FOR)

Tie = tuple[str, str, int]  # Two entity ids, on the same side (1) or on opposite sides (-1).


@dataclass(frozen=True)
class Parties:
    """`authors` holds, by entity id, the sentence that shows each to be behind the proposition."""

    authors: dict[str, Span] = field(default_factory=dict)
    staff: frozenset[str] = frozenset()
    target: Actor | None = None
    on_trial: bool = False  # The proposition is the authors' own conduct.


def find_parties(material: Material, proposition: str) -> Parties:
    target = _target(material, proposition)
    others = [a for a in material.actors if a is not target and a.statements]
    on_trial = bool(cue("conduct", material.language).search(proposition))
    named = [actor for actor in others if _owns(actor, proposition, material.language)]
    authors = {a.entity.id: (a.own or a.statements)[0].span for a in named}
    authors = authors or _doers(material, proposition, others)
    return Parties(authors, _staff(material, authors, others), target, on_trial)


def ties(material: Material) -> list[Tie]:
    experts = {a.entity.id for a in material.actors if role_of(a, material.language) == "expert"}
    found = [
        (fact.source, fact.target, TIES[fact.relation])
        for fact in material.facts
        if fact.current
        and fact.relation in TIES
        # A professor does not speak for their university.
        and not (fact.relation in SERVICE and fact.source in experts)
    ]
    speakers: dict[tuple[Span, str], str] = {}
    for said in (statement for statement in material.statements if statement.kind == "said"):
        first = speakers.setdefault((said.span, said.words), said.entity)
        if first != said.entity:
            found.append((said.entity, first, 1))
    return found


def _owns(actor: Actor, proposition: str, language: str) -> bool:
    """“Acme's price rise” is Acme's doing, but “the takeover of Acme” is not."""
    owner = claims(language)["owner"].format(who="|".join(map(re.escape, actor.names)))
    return bool(re.search(owner, proposition))


def _place(text: str, actor: Actor) -> int | None:
    found = re.search("|".join(rf"(?<![a-z]){re.escape(n)}(?![a-z])" for n in actor.names), text)
    return found.start() if found else None


def _target(material: Material, proposition: str) -> Actor | None:
    """Whoever is arrested, dismissed or attacked. Sympathy for them is opposition."""
    blow = cue("blow", material.language).search(proposition)
    if not blow:
        return None
    anyone = bool(cue("attack", material.language).search(proposition))
    people = [actor for actor in material.actors if anyone or actor.entity.kind == "person"]
    stem = blow[0][:5].casefold()
    struck = [  # Whoever announces a suspension is not its victim.
        actor
        for actor in people
        if any(s.kind == "about" and stem in s.span.text.casefold() for s in actor.statements)
    ]
    named = [a for a in people if _place(proposition[blow.start() :], a) is not None]
    return next(iter(named + struck), None)


def _doers(material: Material, proposition: str, actors: list[Actor]) -> dict[str, Span]:
    """Whoever first announces, proposes or carries it out."""
    language = material.language
    wanted = set(keywords(proposition, language))
    actors = [actor for actor in actors if role_of(actor, language) != "media"]
    opening = [
        span
        for document in material.documents
        for span in [s for s in material.sentences if s.document == document.name][
            :OPENING_SENTENCES
        ]
    ]
    for span in dict.fromkeys([*opening, *material.excerpt(8_000)]):
        shared = len(wanted & set(keywords(span.text, language))) / max(1, len(wanted))
        relevant = shared >= ON_THE_SUBJECT or (shared and span in opening)
        # A story may open with a protest, unless the protest is itself the proposition.
        protest = keywords(" ".join(cue("against", language).findall(span.text)), language)
        if (
            not relevant
            or set(protest) - wanted
            or not cue("authoring", language).search(span.text)
        ):
            continue
        present = [
            (place, n) for n, a in enumerate(actors) if (place := _place(span.text, a)) is not None
        ]
        if present:
            return {actors[min(present)[1]].entity.id: span}
        if bodies := _bodies(span, material, actors):
            return bodies
    return {}


def _bodies(span: Span, material: Material, actors: list[Actor]) -> dict[str, Span]:
    """Where “police” did it, the organisations that have the word in their name."""
    doers = [g.entity.name.casefold() for g in material.groups if span in (s.span for s in g.own)]
    return {
        actor.entity.id: actor.spans[0]
        for actor in actors
        if actor.entity.kind == "organization"
        and set(doers) & set(actor.entity.name.casefold().split())
    }


def _staff(material: Material, authors: dict[str, Span], actors: list[Actor]) -> frozenset[str]:
    """Those who lead or speak for an author. A bare “chief executive” is the main body's."""
    language = material.language
    employers = {f.source: f.target for f in material.facts if f.relation in SERVICE}
    has_body = any(a.entity.id in authors and a.entity.kind == "organization" for a in actors)

    def serves(actor: Actor) -> bool:
        if actor.entity.id in employers:
            return employers[actor.entity.id] in authors and role_of(actor, language) != "person"
        title = actor.entity.attributes.get("title", "").partition(",")[0]
        anothers = any(cue("anothers", language).search(span.text) for span in actor.spans)
        return has_body and not anothers and bool(cue("head", language).fullmatch(title))

    return frozenset(actor.entity.id for actor in actors if serves(actor)) - set(authors)
