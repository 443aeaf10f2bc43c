"""A world written by a language model in two rounds of requests, and held to the sources."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from mirofish_core.documents.clipping import clipped
from mirofish_core.documents.language import language_name
from mirofish_core.documents.privacy import SecretWords
from mirofish_core.documents.schema import Span
from mirofish_core.documents.words import figures
from mirofish_core.models.errors import Moderated
from mirofish_core.models.spending import Estimate
from mirofish_core.models.together import together
from mirofish_core.question.schema import Question
from mirofish_core.world.author import Opening
from mirofish_core.world.material import ActorRecord, Material
from mirofish_core.world.model import answers, outlook
from mirofish_core.world.model.answers import Outlook, clamped
from mirofish_core.world.model.cast import CastReading
from mirofish_core.world.publics import general_public
from mirofish_core.world.schema import Argument, CastMember, Development, Event, Segment, World

if TYPE_CHECKING:
    from mirofish_core.models.gateway import Gateway

MOST_POINTS, FEWEST_POINTS = 18, 5
USUAL_MESSAGES = MOST_POINTS + 10
WORDINGS_PER_CALL, RULINGS_PER_CALL = 8, 8
CAST_BYTES, OUTLOOK_BYTES, REFEREE_CHARACTERS = 13_000, 6_000, 2_000
CONTEXT_TOKENS_AN_ACTOR = 600
SIDES = {"support": "for", "oppose": "against", "neutral": "no side"}


@dataclass(frozen=True)
class ModelAuthor:
    """Everything but the wordings and the rulings comes from one round of requests."""

    material: Material
    question: Question
    gateway: "Gateway"
    secrets: SecretWords

    def cast(self, question: Question) -> list[CastMember]:
        members = [member for reading in self._readings for member in reading.members(question)]
        return [member.model_copy(update={"id": n}) for n, member in enumerate(members)]

    def segments(self, question: Question, cast: Sequence[CastMember]) -> list[Segment]:
        found = outlook.segments_in(self._outlook, self._not_secret)
        return found or [general_public(self.material.language)]

    def arguments(self, question: Question, cast: Sequence[CastMember]) -> list[Argument]:
        found = [a for reading in self._readings for a in reading.arguments(question, cast)]
        found += outlook.anticipated_in(self._outlook, question, self._checked)
        return list({argument.text: argument for argument in found}.values())

    def opening(self, question: Question, cast: Sequence[CastMember]) -> Opening:
        ahead, actors = self._outlook, self.material.actors
        news = [self._checked(ahead.news), *(lead.text for lead in self.material.leads)]
        return Opening(
            events=[Event(text=text[:600]) for text in news if text][:1],
            hot_topics=outlook.phrases(ahead.topics, 6, self._checked),
            start_hour=int(clamped(ahead.hour, 6, 22)),
            story=outlook.story_in(ahead, self._not_secret),
            developments=outlook.proposals_in(ahead, actors, cast, self._checked),
            names=outlook.phrases(ahead.names, 12, self._is_a_stranger),
            has_public=ahead.reach != 0 or question.kind != "open",
        )

    def lines(self, world: World) -> list[dict[str, list[str]]]:
        names = {member.id: member.name for member in world.cast}
        items = [
            {
                "side": f"{SIDES[a.side]} {a.option}".strip() if a.stance is not None else "as is",
                "speaker": "" if a.speaker is None else names[a.speaker],
                "text": a.text,
            }
            for a in world.arguments
        ]
        written = self.gateway.ask_each(
            answers.WORDINGS,
            items,
            per_call=WORDINGS_PER_CALL,
            proposition=world.proposition,
            language=self._language,
        )
        lines = []
        for argument, answer in zip(world.arguments, written, strict=True):
            checked = partial(self._checked, also=argument.text)
            posts = outlook.phrases(answer.posts, 2, checked) if answer else []
            # With no usable wording, only a point that is not in somebody's own voice is passed on.
            posts = posts or [argument.text] * (argument.speaker is None)
            lines.append({segment.name: posts for segment in world.crowd.segments if posts})
        return lines

    def refereed(self, world: World, proposals: Sequence[Development]) -> list[Development]:
        """Those that a separate request, which did not propose them, finds possible."""
        rulings = self.gateway.ask_each(
            answers.REFEREE,
            [{"actor": world.member(each.actor).name, "text": each.text} for each in proposals],
            per_call=RULINGS_PER_CALL,
            story=clipped(world.story.text, REFEREE_CHARACTERS),
            language=self._language,
        )
        return [
            proposal.model_copy(
                update={
                    "chance": clamped(ruling.chance / 100, 0.01, 0.95),
                    "ruling": self._not_secret(ruling.ruling),
                }
            )
            for proposal, ruling in zip(proposals, rulings, strict=True)
            if ruling and ruling.allowed
        ]

    @property
    def _readings(self) -> list[CastReading]:
        return self._first_round[0]

    @property
    def _outlook(self) -> Outlook:
        return self._first_round[1] or Outlook(groups=[])

    @cached_property
    def _first_round(self) -> tuple[list[CastReading], Outlook | None]:
        actors = self.material.actors
        size = max(3, self.gateway.context_tokens // CONTEXT_TOKENS_AN_ACTOR)
        parts = [actors[at : at + size] for at in range(0, len(actors), size)] or [[]]
        request = answers.OUTLOOK.request(
            sentences=self.material.excerpt(self._room(OUTLOOK_BYTES)),
            groups=[group.entity.name for group in self.material.groups][:12],
            **self._fields(actors),
        )
        *readings, [ahead] = together(
            *(partial(self._read, part, len(parts), part is parts[0]) for part in parts),
            lambda: self.gateway.ask_all([request]),
        )
        if ahead is None and not self.gateway.pastes and not any(r.answer for r in readings):
            # A world of defaults alone says nothing, so a broken model stops the job here. A
            # provider that refuses the story would refuse it every time, so then the job goes on.
            with suppress(Moderated):
                ahead = self.gateway.ask(request)
        return readings, ahead

    def _read(self, actors: Sequence[ActorRecord], parts: int, with_narrator: bool) -> CastReading:
        sentences = self._sentences_on(actors)
        points = min(max(FEWEST_POINTS, MOST_POINTS // parts), len(sentences))
        request = answers.cast_prompt(len(actors), points).request(
            sentences=sentences,
            most_points=points,
            with_narrator=with_narrator,
            **self._fields(actors),
        )
        [answer] = self.gateway.ask_all([request])
        return CastReading(actors, sentences, answer, self._checked)

    def _sentences_on(self, actors: Sequence[ActorRecord]) -> list[Span]:
        """All of a short story. Of a long one, what these actors say, then what bears most."""
        own = [a.spans[n] for n in range(4) for a in actors if n < len(a.spans)]
        return self.material.excerpt(self._room(CAST_BYTES), first=own)

    def _fields(self, actors: Sequence[ActorRecord]) -> dict[str, Any]:
        return {
            "actors": [actor.entity.name for actor in actors],
            "options": [option.name for option in self.question.options],
            "asked": self.question.asked,
            "language": self._language,
        }

    def _room(self, wanted: int) -> int:
        """A byte for each token of context fills under a third of it, leaving room to answer."""
        return min(wanted, self.gateway.context_tokens * 3 // 4)

    def _checked(self, text: str, also: str = "") -> str:
        """An invented figure is the invention that misleads most, and one that can be caught."""
        return self._not_secret(text) if figures(text) <= self._figures | figures(also) else ""

    def _not_secret(self, text: str) -> str:
        return "" if self.secrets.given_away_by(text) else text

    def _is_a_stranger(self, name: str) -> str:
        """An invented member of the crowd must not bear the name of somebody in the story."""
        is_real = any(name in document.text for document in self.material.documents)
        return "" if is_real else self._not_secret(name)

    @cached_property
    def _figures(self) -> set[str]:
        texts = [self.question.asked, self.question.proposition]
        return figures(" ".join([*texts, *(d.text for d in self.material.documents)]))

    @property
    def _language(self) -> str:
        return language_name(self.material.language)


def estimate_world(actors: int, text_bytes: int) -> Estimate:
    """The first round. `estimate_wordings` is the author's part of the second."""
    written = actors * answers.TOKENS_AN_ACTOR + MOST_POINTS * answers.TOKENS_A_POINT
    cast = Estimate(1, 700 + min(text_bytes, CAST_BYTES) // 4, written, 1)
    return cast | Estimate(1, 800 + min(text_bytes, OUTLOOK_BYTES) // 4, 1_050, 1)


def estimate_wordings() -> Estimate:
    points = MOST_POINTS + 5
    calls = -(-points // WORDINGS_PER_CALL)
    wordings = Estimate(calls, 220 * calls + 45 * points, answers.WORDINGS.usual_tokens * points, 1)
    return wordings | Estimate(1, 900, 150, 1)
