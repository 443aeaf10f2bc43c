"""Reading where each actor stands, from what it said and did and from its place in the story."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean

from mirofish_core.documents.schema import Span
from mirofish_core.world.material import SPEAKING_FOR, Actor, Material
from mirofish_core.world.offline.accounts import Accounts
from mirofish_core.world.offline.parties import Parties, Tie, find_parties, ties
from mirofish_core.world.offline.questioning import Questioner
from mirofish_core.world.offline.roles import role_of
from mirofish_core.world.offline.senses import Senses, cue, takes_a_side
from mirofish_core.world.offline.signs import cue_signs, is_aside
from mirofish_core.world.offline.weighing import DIRECTION, Signs, stance_of, weighed

ACCOUNT_BYTES = 300
# Reading time grows with length. Past this allowance, less central actors get shorter accounts.
ALLOWANCE_BYTES, SHORT_ACCOUNT_BYTES = 2_400, 150
CLEAR_FOR_A_GROUP = 1.5
AT_STAKE = 0.9  # The stance of whoever is behind the proposition, or is its victim.


@dataclass(frozen=True)
class Reading:
    stance: float = 0
    source: Span | None = None


@dataclass(frozen=True)
class StanceReader:
    proposition: str
    material: Material
    senses: Senses

    def cast(self) -> list[Reading]:
        signs, readings = self.cast_signs(), {}
        for actor in self.material.actors:
            name = actor.entity.id
            stance = self._at_stake(actor) or stance_of(signs[name])
            source = self._source(actor)
            readings[name] = Reading(stance, source) if stance and source else Reading()
        return [self._or_as_spoken_for(actor, readings) for actor in self.material.actors]

    def groups(self, groups: Sequence[Actor]) -> list[Reading]:
        """Only what a group says or does about the proposition counts."""
        language = self.material.language
        if not self.senses.entailment.reads(language):
            return [Reading() for _ in groups]
        groups = [
            Actor(g.entity, [s for s in g.own if not is_aside(s.words, self.proposition, language)])
            for g in groups
        ]
        signs = self._own_signs(groups)
        stances = [stance_of(signs[group.entity.id], CLEAR_FOR_A_GROUP) for group in groups]
        return [
            Reading(stance, self._source(group)) if stance else Reading()
            for group, stance in zip(groups, stances, strict=True)
        ]

    def cast_signs(self) -> dict[str, Signs]:
        """Each actor is read alone, and then in the light of those it is tied to or set beside."""
        actors = self.material.actors
        signs = self._own_signs([actor for actor in actors if not self._at_stake(actor)])
        alone = {a.entity.id: self._at_stake(a) or _sureness(signs[a.entity.id]) for a in actors}
        # The victim of a blow is named beside friend and foe alike.
        others = [actor for actor in actors if actor is not self._parties.target]
        company = {"allies": ties(self.material), "neighbours": self._accounts.neighbours(others)}
        for kind, links in company.items():
            for name in (name for name, found in signs.items() if found):
                signs[name][kind] = _lent(name, links, alone)
        return {name: signs.get(name, {}) for name in alone}

    def _own_signs(self, actors: Sequence[Actor]) -> dict[str, Signs]:
        """Empty for an actor with no turn."""
        told, spent = [], 0
        for actor in actors:
            room = ACCOUNT_BYTES if spent < ALLOWANCE_BYTES else SHORT_ACCOUNT_BYTES
            if (text := self._accounts.of(actor, room)) and not self._only_reports(actor, text):
                told.append((actor, text))
                spent += len(text.encode())
        target = self._parties.target
        victim = target.entity.name if target else ""
        questioner = Questioner(self.proposition, victim, self.material.language, self.senses)
        answers = questioner.signs([(actor.entity.name, text) for actor, text in told])
        return {actor.entity.id: {} for actor in actors} | {
            actor.entity.id: self._standing(actor, text) | answer
            for (actor, text), answer in zip(told, answers, strict=True)
        }

    def _only_reports(self, actor: Actor, text: str) -> bool:
        """The views in what an outlet reports are other people's."""
        language = self.material.language
        is_outlet = actor.entity.kind == "organization" and role_of(actor, language) == "media"
        opines = any(
            each.quoted or (each.kind == "did" and takes_a_side(each.words, language))
            for each in actor.own
        )
        return is_outlet and not (opines or cue("editorial", language).search(text))

    def _standing(self, actor: Actor, text: str) -> Signs:
        language, entity = self.material.language, actor.entity
        return cue_signs(text, language) | {
            "quoted": any(statement.quoted for statement in actor.own),
            "acts": bool(actor.own),
            "speaks": any(statement.kind == "said" for statement in actor.own),
            "staff": entity.id in self._parties.staff,
            "media": role_of(actor, language) == "media",
            "agency": "government" in entity.type.casefold(),
        }

    def _at_stake(self, actor: Actor) -> float:
        """0 unless its part in the story settles its side. Under fire, leaders close ranks."""
        parties, name = self._parties, actor.entity.id
        if actor is parties.target:
            return -AT_STAKE
        closes_ranks = bool(actor.own and (parties.on_trial or parties.target))
        return AT_STAKE * (name in parties.authors or (name in parties.staff and closes_ranks))

    def _source(self, actor: Actor) -> Span | None:
        """The sentence that a reader would point to."""
        parties, language = self._parties, self.material.language
        said = [statement for statement in actor.own if statement.kind == "said"]
        if actor is parties.target:
            struck = [span for span in actor.spans if cue("blow", language).search(span.text)]
            return next(iter([statement.span for statement in said] + struck + actor.spans), None)
        if actor.entity.id in parties.authors and not said:
            return parties.authors[actor.entity.id]
        quoted = {statement.span for statement in said if statement.quoted}
        spans = self._accounts.openings(actor)[:4]
        return max(spans, key=lambda s: (takes_a_side(s.text, language), s in quoted), default=None)

    def _or_as_spoken_for(self, actor: Actor, readings: Mapping[str, Reading]) -> Reading:
        """An organisation that says nothing itself stands where its leader or spokesperson does."""
        own = readings[actor.entity.id]
        borrowed = (
            readings.get(fact.source, own)
            for fact in self.material.facts
            if fact.target == actor.entity.id and fact.relation in SPEAKING_FOR and fact.current
        )
        return own if actor.own or own.source else next((r for r in borrowed if r.source), own)

    @cached_property
    def _parties(self) -> Parties:
        return find_parties(self.material, self.proposition)

    @cached_property
    def _accounts(self) -> Accounts:
        return Accounts(self.material)


def _lent(name: str, links: Sequence[Tie], stances: Mapping[str, float]) -> float:
    """The mean stance of those linked to an actor, turned round where they are opponents."""
    linked = [(b if a == name else a, sign) for a, b, sign in links if name in (a, b)]
    return fmean([sign * stances[other] for other, sign in linked if other in stances] or [0])


def _sureness(signs: Signs) -> float:
    """From -1 to 1, and near 0 where the side is a toss-up."""
    return math.tanh(weighed(signs, DIRECTION) / 2) if stance_of(signs) else 0
