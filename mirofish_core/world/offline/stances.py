"""Where the material's actors and groups stand on each of the question's options."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from mirofish_core.documents.schema import Span
from mirofish_core.graph.schema import Fact
from mirofish_core.question.schema import Question, QuestionOption
from mirofish_core.reading.lexicon import lexicon
from mirofish_core.reading.schema import Statement
from mirofish_core.reading.sides.asking import Readers, is_hurt
from mirofish_core.reading.sides.choice import Alternative, positions_among
from mirofish_core.reading.sides.evidence import StoryEntity
from mirofish_core.reading.sides.for_or_against import Position, positions_on
from mirofish_core.reading.sides.weighing import Side
from mirofish_core.world.material import ActorRecord, Material
from mirofish_core.world.offline.roles import role_of

BELONGING = ("LEADS", "SPEAKS_FOR", "WORKS_FOR")
MOST_GROUPS_READ = 8


@dataclass(frozen=True)
class Stances:
    """Everything is read on an option's subject and then mirrored if the option undoes that."""

    material: Material
    question: Question
    readers: Readers

    @property
    def is_readable(self) -> bool:
        return self.readers.quick.reads(self.material.language)

    def sides(self, entity: str) -> dict[str, Side]:
        """By option name. A body that says nothing itself stands where its spokesperson does."""
        speaker = self.spoken_for_by.get(entity, entity)
        return {
            option.name: mirrored(self._position(option, speaker).side, option)
            for option in self.question.options
        }

    def sentences(self, entity: str) -> Iterator[tuple[Span, str, Side]]:
        """The entity's own sentences that were read, each with its option and its side on that."""
        for option in self.question.options:
            for span, side in self._position(option, entity).sentences.items():
                yield span, option.name, mirrored(side, option)

    def participants(self, option: QuestionOption) -> list[StoryEntity]:
        """Not those who are named only as somebody's employer, or who only report the news."""
        groups = [group for group in self.material.groups if group.own][:MOST_GROUPS_READ]
        return [
            StoryEntity(
                actor.entity,
                self._evidence(actor),
                stake=self._stake(actor, option),
                makes_the_news=self._makes_the_news(actor),
                colleagues=frozenset(
                    b if a == actor.entity.id else a
                    for a, b in self._memberships
                    if actor.entity.id in (a, b)
                ),
            )
            for actor in [*self.material.actors, *groups]
            if _is_behind(actor, option) or not (self._only_employs(actor) or self._reports(actor))
        ]

    @cached_property
    def spoken_for_by(self) -> dict[str, str]:
        actors = {actor.entity.id: actor for actor in self.material.actors}
        options = self.question.options
        return {
            body: person
            for person, body in reversed(self._memberships)
            if self._only_employs(actors[body]) and actors[person].own
            if not any(_is_behind(actors[body], option) for option in options)
        }

    def _makes_the_news(self, actor: ActorRecord) -> bool:
        """It acts in a document's opening sentence, or the thing told there is done by it."""
        leads = {lead.document: lead.start for lead in self.material.leads}
        words = lexicon(self.material.language)
        return actor.entity.kind != "group" and any(
            each.kind == "did"
            or words.before("done_by", each.span.text, max(0, each.span.text.find(name)))
            for each in actor.statements
            if each.span.start <= leads.get(each.span.document, -1)
            for name in actor.names
        )

    def _stake(self, actor: ActorRecord, option: QuestionOption) -> int:
        if _is_behind(actor, option):
            return 1
        name, language = actor.entity.name, self.material.language
        is_named = len(self.question.options) == 1 and name in option.affects
        return -(is_named and is_hurt(self.readers.close, name, option.subject, language))

    def _position(self, option: QuestionOption, entity: str) -> Position:
        return self._positions.get(option.name, {}).get(entity, Position())

    @cached_property
    def _positions(self) -> dict[str, dict[str, Position]]:
        options, language = self.question.options, self.material.language
        if not (options and self.is_readable):
            return {}
        if len(options) == 1:
            everyone = self.participants(options[0])
            return {
                options[0].name: positions_on(options[0].subject, everyone, language, self.readers)
            }
        # Whoever is behind an option is read in any case, and nobody's order depends on theirs.
        wanted = {each.entity.id: each for o in options for each in self.participants(o)}
        ranked = [wanted[entity.id] for entity in self.material.entities if entity.id in wanted]
        alternatives = {option.name: self._alternative(option) for option in options}
        return positions_among(alternatives, ranked, language, self.readers)

    def _alternative(self, option: QuestionOption) -> Alternative:
        backers = [actor for actor in self.material.actors if _is_behind(actor, option)]
        names = [option.subject, *(name for actor in backers for name in actor.names)]
        return Alternative(option.subject, frozenset(a.entity.id for a in backers), names)

    @cached_property
    def _memberships(self) -> list[tuple[str, str]]:
        """Person and body. An expert speaks for themselves, and not for where they work."""
        roles = {a.entity.id: role_of(a, self.material.language) for a in self.material.actors}
        return [
            (fact.source, fact.target)
            for fact in self.material.facts
            if fact.current and fact.relation in BELONGING and fact.target in roles
            if roles.get(fact.source) in ("person", "institution")
        ]

    def _evidence(self, actor: ActorRecord) -> list[Statement]:
        """A body that has a voice is not read from the words of staff who do not speak for it."""
        language = self.material.language
        staff = {
            each.entity.id
            for each in self.material.actors
            if actor.own and role_of(each, language) != "institution"
        }
        titled = {fact.span for fact in self._titles_naming(actor) if fact.source in staff}
        return [
            each
            for each in actor.statements
            if self.material.is_on_subject(each.span)
            and not (each.kind == "about" and each.span in titled)
        ]

    def _titles_naming(self, actor: ActorRecord) -> list[Fact]:
        return [
            fact
            for fact in self.material.facts
            if fact.target == actor.entity.id and fact.relation in (*BELONGING, "FOUNDED")
        ]

    def _only_employs(self, actor: ActorRecord) -> bool:
        titled = {fact.span for fact in self._titles_naming(actor)}
        named_in = {s.span for s in self.material.statements if s.entity == actor.entity.id}
        return bool(titled) and not actor.own and named_in <= titled

    def _reports(self, actor: ActorRecord) -> bool:
        """The views in what an outlet reports are other people's, unless it is quoted itself."""
        is_outlet = actor.entity.kind == "organization"
        is_outlet &= role_of(actor, self.material.language) == "media"
        return is_outlet and not any(statement.quoted for statement in actor.own)


def mirrored(side: Side, option: QuestionOption) -> Side:
    return replace(side, odds=side.odds * option.sign)


def _is_behind(actor: ActorRecord, option: QuestionOption) -> bool:
    """The question may say so, or open with the name: "Acme raising its prices"."""
    opens = any(option.subject.startswith(name) for name in actor.names)
    return actor.entity.kind != "group" and (
        opens or not set(option.behind).isdisjoint(actor.names)
    )
