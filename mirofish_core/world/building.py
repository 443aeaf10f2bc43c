"""Building a world: what the documents give, then the analyst's edits, then the judgements."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from mirofish_core.jobs.progress import Progress
from mirofish_core.models.together import together
from mirofish_core.question.schema import Question
from mirofish_core.world.appraisal import AudienceJudge, appraised
from mirofish_core.world.author import Author, Opening
from mirofish_core.world.casting import told_apart, with_follows
from mirofish_core.world.edits import OPINION, Draft, Edits
from mirofish_core.world.knowledge import secrets_of
from mirofish_core.world.material import Material
from mirofish_core.world.polls.overall import with_quoted_poll
from mirofish_core.world.polls.quoted import quoted_polls
from mirofish_core.world.publics import MARGINS, with_borrowed_lines
from mirofish_core.world.schema import MAX_SEGMENTS, Argument, CastMember, Event, Segment, World

STORY_BYTES = 4_000
ADDED_GROUP_SHARE = 0.1

Change = Callable[[World], World]


@dataclass(frozen=True)
class Builder:
    """`material` is the public part of `everything`. Only the secrets are made from the rest.

    `evidence` brings in what the project holds besides documents, such as imported posts.
    `last_edit` is applied as if the analyst had made it, such as an example's poll.
    """

    question: Question
    everything: Material
    material: Material
    author: Author
    judge: AudienceJudge
    progress: Progress
    evidence: Change = lambda world: world
    last_edit: Change = lambda world: world

    def build(self, previous: World | None, made: Draft) -> tuple[World, Draft]:
        """The world and its draft. What `previous` holds beyond its draft, `made`, is kept."""
        edits = Edits(made, Draft.of(previous) if previous else Draft(), self._is_new(previous))
        self.progress.update("Reading the cast")
        read = edits.numbered(told_apart(self.author.cast(self.question)))
        read = with_follows(read, self.material)
        cast = told_apart(edits.cast(read, {entity.id for entity in self.material.entities}))

        self.progress.update("Finding the publics and the arguments")
        opening = self.author.opening(self.question, cast)
        fresh = self.evidence(self._unedited(cast, opening, previous))
        draft = Draft.of(fresh).model_copy(update={"cast": read})
        world = self.last_edit(self._edited(fresh, edits, previous))
        world.secrets = secrets_of(self.everything, world.cast, world.crowd.segments)

        self.progress.update("Judging and wording the arguments")
        world.developments = [*opening.developments, *edits.developments([])]
        world = self._judged(world, opening, edits, draft)
        if edited := edits.parts():
            self.progress.notice(f"Your edits were kept: {', '.join(edited)}.")
        if previous and (dropped := edits.dropped()):
            self.progress.notice(
                f"The {' and '.join(dropped)} that you set or imported were about "
                f"“{_measured(previous)}”, so they were not carried over to the new question."
            )
        return world, draft

    def _is_new(self, previous: World | None) -> bool:
        if previous is None:
            return False
        before = previous.question.options if previous.question else []
        names = {option.name for option in before} or {previous.proposition}
        return names != ({o.name for o in self.question.options} or {self.question.proposition})

    def _unedited(self, cast: list[CastMember], opening: Opening, previous: World | None) -> World:
        """The previous world's settings, such as its clock and platforms, with fresh contents."""
        settings = previous.model_dump() if previous else {}
        segments = self.author.segments(self.question, cast)
        crowd = {"segments": self._with_added_groups(segments), "names": opening.names}
        crowd |= {"second_choices": {}} if self._is_new(previous) else {}
        crowd |= {} if opening.has_public else {"size": 0, "voiced": 0}
        story = previous.story if previous and previous.story.origin == "analyst" else opening.story
        told = " ".join(span.text for span in self.material.excerpt(STORY_BYTES))
        parts = {
            "proposition": self.question.proposition,
            "question": self.question,
            "language": self.material.language,
            "cast": cast,
            "crowd": settings.get("crowd", {}) | crowd,
            "arguments": self.author.arguments(self.question, cast),
            "secrets": [],
            "developments": [],
            "observed": None,
            "story": story.model_copy(update={"text": told}),
            "clock": settings.get("clock", {}) | {"start_hour": opening.start_hour},
            "events": opening.events,
            "hot_topics": opening.hot_topics,
        }
        return World.model_validate(settings | parts)

    def _edited(self, fresh: World, edits: Edits, previous: World | None) -> World:
        segments = edits.segments(fresh.crowd.segments, self._added_groups())
        start_hour = edits.value("start_hour", fresh.clock.start_hour)
        events = [event for event in edits.events(fresh.events) if self._can_happen(event)]
        arguments = [
            a.model_copy(update={"lines": with_borrowed_lines(a.lines, segments)})
            for a in edits.arguments(fresh.arguments)
            if self._stands(a, fresh)
        ]
        parts = {
            "crowd": dict(fresh.crowd) | {"segments": segments[-MAX_SEGMENTS:]},
            "arguments": arguments,
            "clock": dict(fresh.clock) | {"start_hour": start_hour},
            "events": [self._signed(event, previous, fresh.cast) for event in events],
            "hot_topics": edits.value("hot_topics", fresh.hot_topics),
        }
        return World.model_validate(dict(fresh) | parts)

    def _judged(self, world: World, opening: Opening, edits: Edits, draft: Draft) -> World:
        """All four are asked at once, which makes them one message in paste mode."""
        judged, crowd, lines, allowed = together(
            lambda: appraised(world, self.judge),
            lambda: world.crowd if world.is_open else self.judge.starting_opinion(world),
            lambda: self.author.lines(world),
            lambda: self.author.refereed(world, opening.developments),
        )
        result: World = judged
        result.crowd = crowd.model_copy(update={"segments": self._polled(world, crowd.segments)})
        for argument, wordings in zip(result.arguments, lines, strict=True):
            argument.lines = argument.lines or wordings
        scores = {development.text: development.appraisal for development in result.developments}
        ids = {member.id for member in result.cast}
        result.developments = [
            development.model_copy(update={"appraisal": scores.get(development.text)})
            for development in edits.developments(allowed)
            if development.actor in ids
        ]
        draft.developments = allowed
        # What the judge or a quoted poll has set is no edit, so the draft takes it too.
        unjudged = world.crowd.segments
        before = {segment.name: dict(segment) for segment in unjudged}
        set_here = {
            s.name: {k: v for k, v in s if k in OPINION or v != before.get(s.name, {}).get(k)}
            for s in result.crowd.segments
            if s not in unjudged
        }
        draft.segments = [s.model_copy(update=set_here.get(s.name, {})) for s in draft.segments]
        return result

    def _polled(self, world: World, segments: list[Segment]) -> list[Segment]:
        """A quoted poll that names a choice's options can only be about it, so it is used."""
        quoted = quoted_polls(self.material.documents, world.options) if world.is_choice else []
        polls = [poll for poll in quoted if poll.names_the_options]
        if len(polls) != 1 or any(segment.origin in ("poll", "analyst") for segment in segments):
            return segments
        return with_quoted_poll(segments, polls[0], world.proposition)

    def _added_groups(self) -> list[str]:
        """Those that the analyst put in the graph, which no document mentions as such."""
        return [g.entity.name for g in self.material.groups if g.entity.id.startswith("edited-")]

    def _with_added_groups(self, segments: Sequence[Segment]) -> list[Segment]:
        names = {segment.name.casefold() for segment in segments}
        added = [
            Segment(name=name, share=ADDED_GROUP_SHARE, margin=MARGINS["assumed"])
            for name in self._added_groups()
            if name.casefold() not in names
        ]
        return [*added, *segments][-MAX_SEGMENTS:]

    def _stands(self, argument: Argument, world: World) -> bool:
        """An edited argument goes with its speaker, and when its document goes or turns private."""
        documents = {document.name for document in self.material.documents}
        has_source = argument.source is None or argument.source.document in documents
        return has_source and argument.speaker in (None, *(member.id for member in world.cast))

    def _can_happen(self, event: Event) -> bool:
        private = {document.name for document in self.everything.documents if document.private}
        if event.kind == "leak" and event.document and event.document not in private:
            self.progress.notice(
                f"{event.document} is no longer a private document, so its leak was removed."
            )
            return False
        return True

    def _signed(self, event: Event, previous: World | None, cast: Sequence[CastMember]) -> Event:
        """The event under its author's present name, or unsigned if they have left the cast."""
        if not event.agent or previous is None:
            return event
        author = previous.member(event.agent)
        name = next((member.name for member in cast if member.id == author.id), "")
        if not name:
            self.progress.notice(
                f"{author.name} is no longer in the cast, so their event is now unsigned."
            )
        return event.model_copy(update={"agent": name})


def _measured(world: World) -> str:
    return world.question.proposition if world.question else world.proposition
