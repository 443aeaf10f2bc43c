"""Reading where each actor stands, from what it said and did and from its place in the story."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from mirofish_core.documents.schema import Span
from mirofish_core.graph.schema import Statement
from mirofish_core.world.material import SPEAKING_FOR, Actor, Material
from mirofish_core.world.offline.parties import Parties, find_parties, ties
from mirofish_core.world.offline.roles import role_of
from mirofish_core.world.offline.senses import Senses, claims, cue
from mirofish_core.world.offline.signs import Passage, Signs, is_aside, read_signs, stance_from

PASSAGE_BYTES = 330
# Reading time grows with length. Past this allowance, less central actors get shorter passages.
ALLOWANCE_BYTES, SHORT_PASSAGE_BYTES = 3_000, 200
CLEAR_FOR_A_GROUP = 1.0


@dataclass(frozen=True)
class Reading:
    stance: float = 0
    source: Span | None = None


def read_cast(proposition: str, material: Material, senses: Senses) -> list[Reading]:
    """Each actor is read alone, and then in the light of those it is tied to or quoted beside."""
    actors = {actor.entity.id: actor for actor in material.actors}
    parties = find_parties(material, proposition)
    signs = _read(material.actors, proposition, parties, material, senses)
    for name, actor in actors.items():
        signs[name] |= _standing(actor, signs[name], parties, material.language)
    alone = {name: stance_from(each) for name, each in signs.items()}
    links = [(a, b, sign) for a, b, sign in ties(material) if a in actors and b in actors]
    places = {name: material.paragraph(a.own[0].span) for name, a in actors.items() if a.own}
    readings = {}
    for name, actor in actors.items():
        beside = [o for o, place in places.items() if o != name and place == places.get(name)]
        allies = [sign * alone[b if a == name else a] for a, b, sign in links if name in (a, b)]
        company = {
            "neighbours": fmean([alone[o] for o in beside] or [0]),
            "allies": fmean(allies or [0]),
        }
        stance = stance_from(signs[name] | company if actor.own else signs[name])
        source = _source(actor, parties, material.language)
        readings[name] = Reading(stance, source) if stance and source else Reading()
    return [_or_as_spoken_for(name, readings, actors, material) for name in actors]


def read_groups(
    groups: Sequence[Actor], proposition: str, material: Material, senses: Senses
) -> list[Reading]:
    if not senses.entailment.reads(material.language):
        return [Reading() for _ in groups]
    parties = find_parties(material, proposition)
    groups = [
        Actor(
            g.entity,
            [s for s in g.own if not is_aside(s.span.text, proposition, material.language)],
        )
        for g in groups
    ]
    signs = _read(groups, proposition, parties, material, senses)
    stances = [stance_from(signs[group.entity.id], CLEAR_FOR_A_GROUP) for group in groups]
    return [
        Reading(stance, _source(group, parties, material.language)) if stance else Reading()
        for group, stance in zip(groups, stances, strict=True)
    ]


def _read(
    actors: Sequence[Actor], proposition: str, parties: Parties, material: Material, senses: Senses
) -> dict[str, Signs]:
    """Nothing is asked about an actor that says and does nothing, or whose part settles it."""
    passages, spent = {}, 0
    for actor in actors:
        if actor.own and actor is not parties.target and actor.entity.id not in parties.authors:
            room = PASSAGE_BYTES if spent < ALLOWANCE_BYTES else SHORT_PASSAGE_BYTES
            text = _passage(actor, room, material.language)
            target = parties.target.entity.name if parties.target else ""
            passages[actor.entity.id] = Passage(actor.entity.name, text, target)
            spent += len(text.encode())
    read = read_signs(list(passages.values()), proposition, material.language, senses)
    return {actor.entity.id: {} for actor in actors} | dict(zip(passages, read, strict=True))


def _passage(actor: Actor, room: int, language: str) -> str:
    """The actor's most telling sentences, in order, each worded so that it names the actor."""
    found: dict[Span, str] = {}
    for span in dict.fromkeys(statement.span for statement in actor.own):
        text = span.text
        if not any(name in text for name in actor.names) or len(text.encode()) > PASSAGE_BYTES:
            said = claims(language)["said"]
            text = " ".join(
                said.format(who=actor.entity.name, words=s.words) if s.kind == "said" else s.words
                for s in actor.own
                if s.span == span
            )
        if not found or len("".join([*found.values(), text]).encode()) < room:
            found[span] = text.encode()[:PASSAGE_BYTES].decode(errors="ignore")
    return " ".join(found[span] for span in sorted(found, key=lambda span: span.start))


def _standing(actor: Actor, signs: Signs, parties: Parties, language: str) -> Signs:
    entity, quoted = actor.entity, any(statement.quoted for statement in actor.own)
    agency = "government" in entity.type.casefold()
    serves = entity.id in parties.staff and bool(actor.own)
    observes = role_of(actor, language) == "media" or (agency and signs.get("procedure"))
    return {
        "author": entity.id in parties.authors,
        "staff": serves,
        "accused": serves and parties.on_trial,
        "target": actor is parties.target,
        "reporting": bool(observes) and not (quoted or signs.get("any_cue")),
        "agency": agency,
        "person": entity.kind == "person",
        "quoted": quoted,
    }


def _source(actor: Actor, parties: Parties, language: str) -> Span | None:
    """The sentence that a reader would point to."""
    if actor is parties.target:
        struck = [span for span in actor.spans if cue("blow", language).search(span.text)]
        said = [statement.span for statement in actor.own if statement.kind == "said"]
        return next(iter(said + struck + actor.spans), None)
    if actor.entity.id in parties.authors and not any(s.kind == "said" for s in actor.own):
        return parties.authors[actor.entity.id]

    def telling(statement: Statement) -> tuple[bool, bool]:
        takes_a_side = any(
            cue(side, language).search(statement.span.text) for side in ("for", "against")
        )
        return takes_a_side, statement.quoted

    return max(actor.own[:4], key=telling).span if actor.own else None


def _or_as_spoken_for(
    name: str, readings: Mapping[str, Reading], actors: Mapping[str, Actor], material: Material
) -> Reading:
    """An organisation that says nothing itself stands where its leader or spokesperson does."""
    speakers = [
        fact.source
        for fact in material.facts
        if fact.target == name and fact.relation in SPEAKING_FOR and fact.current
    ]
    borrowed = [readings[each] for each in speakers if each in readings and readings[each].source]
    return (
        readings[name] if actors[name].own or readings[name].source or not borrowed else borrowed[0]
    )
