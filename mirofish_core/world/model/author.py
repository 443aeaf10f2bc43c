"""A world written by a language model, and held to the sources."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from mirofish_core.documents.language import language_name
from mirofish_core.documents.schema import Span
from mirofish_core.graph.schema import Statement
from mirofish_core.jobs.progress import Progress
from mirofish_core.models.spending import Estimate
from mirofish_core.world.author import MOST_SEGMENTS, Opening
from mirofish_core.world.material import Material
from mirofish_core.world.model import answers
from mirofish_core.world.model.answers import Public, clamped
from mirofish_core.world.model.cast import (
    HABITS_PER_CALL,
    PERSONAS_PER_CALL,
    with_habits,
    write_personas,
)
from mirofish_core.world.publics import MARGINS, general_public, with_borrowed_lines
from mirofish_core.world.question import main_position, proposition_in
from mirofish_core.world.schema import Argument, CastMember, Clock, Event, Segment, World

if TYPE_CHECKING:
    from mirofish_core.models.gateway import Gateway

MOST_PASSAGES, POINTS_PER_CALL = 40, 10
MOST_WORDINGS, WORDINGS_PER_CALL = 168, 14
LONGEST_EXCERPT, STORY_BYTES, CONTEXT_CHARACTERS = 14_000, 900, 200


@dataclass(frozen=True)
class ModelAuthor:
    material: Material
    gateway: "Gateway"
    progress: Progress

    def proposition(self) -> str:
        request = answers.PROPOSITION.request(
            question=self.material.question, sentences=self._excerpt(0.3), language=self._language
        )
        [answer] = self.gateway.ask_all([request])
        written = answer.proposition.strip().rstrip(".。") if answer else ""
        return written or proposition_in(self.material) or main_position(self.material)

    def cast(self, proposition: str) -> list[CastMember]:
        counted = partial(self.progress.update, "Writing personas")
        cast = write_personas(
            self.gateway, self.material.actors, counted, **self._story(proposition)
        )
        return with_habits(self.gateway, cast, partial(self.progress.update, "Setting habits"))

    def segments(self, proposition: str, cast: Sequence[CastMember]) -> list[Segment]:
        sentences = self._excerpt(1)
        request = answers.PUBLICS.request(
            proposition=proposition,
            sentences=sentences,
            groups=[group.entity.name for group in self.material.groups],
            language=self._language,
        )
        [answer] = self.gateway.ask_all([request])
        everyone = general_public(self.material.language)
        if answer is None:
            return [everyone]
        publics = [*answer.groups[: MOST_SEGMENTS - 1], answer.general_public]
        publics[-1] = publics[-1].model_copy(
            update={"name": publics[-1].name.strip() or everyone.name}
        )
        named = {"".join(p.name.casefold().split()): p for p in publics if p.name.strip()}
        return [_segment(public, sentences) for public in named.values()]

    def arguments(self, proposition: str, cast: Sequence[CastMember]) -> list[Argument]:
        members = {member.entity: member for member in cast if member.entity}
        passages = _distinct(self.material.passages())[:MOST_PASSAGES]
        items = [
            {
                "speaker": members[p.entity].name if p.entity in members else "",
                "before": " ".join(self.material.before(p.span, CONTEXT_CHARACTERS).split()),
                "text": p.span.text[:600],
            }
            for p in passages
        ]
        points = self.gateway.ask_each(
            answers.POINTS,
            items,
            per_call=POINTS_PER_CALL,
            counted=partial(self.progress.update, "Collecting the arguments"),
            **self._story(proposition),
        )
        found: dict[str, Argument] = {}
        for passage, item, point in zip(passages, items, points, strict=True):
            source = " ".join([*item.values(), *self._story(proposition).values()])
            if point and (text := point.text.strip()) and _keeps_to(text, source):
                speaker = members[passage.entity].id if passage.entity in members else None
                found.setdefault(text, Argument(text=text, speaker=speaker, source=passage.span))
        return list(found.values())

    def opening(self, proposition: str) -> Opening:
        sentences = self._excerpt(0.3)
        request = answers.NEWS.request(
            proposition=proposition, sentences=sentences, language=self._language
        )
        [news] = self.gateway.ask_all([request])
        news = news or answers.News(posts=[], hot_topics=[], hour=Clock().start_hour)
        source = " ".join(span.text for span in sentences)
        posts = [
            post.strip() for post in news.posts[:2] if post.strip() and _keeps_to(post, source)
        ]
        posts = posts or [lead.text for lead in self.material.leads[:1]]
        return Opening(
            events=[Event(text=post[:600]) for post in dict.fromkeys(posts)],
            hot_topics=_phrases(news.hot_topics, 6),
            start_hour=int(clamped(news.hour, 6, 22)),
        )

    def lines(self, world: World) -> list[dict[str, list[str]]]:
        wanted = _wanted_wordings(world)
        names = {member.id: member.name for member in world.cast}
        items = [
            {
                "group": segment.name,
                "concerns": segment.concerns[:4],
                "speaker": "" if argument.speaker is None else names[argument.speaker],
                "side": argument.side,
                "text": argument.text,
            }
            for segment, argument in ((s, world.arguments[index]) for s, index in wanted)
        ]
        written = self.gateway.ask_each(
            answers.LINES,
            items,
            per_call=WORDINGS_PER_CALL,
            counted=partial(self.progress.update, "Wording the crowd's posts"),
            proposition=world.proposition,
            language=self._language,
        )
        lines: list[dict[str, list[str]]] = [{} for _ in world.arguments]
        for (segment, index), item, answer in zip(wanted, items, written, strict=True):
            posts = _phrases(answer.posts, 2) if answer else []
            if posts := [post for post in posts if _keeps_to(post, f"{item} {world.proposition}")]:
                lines[index][segment.name] = posts
        return [with_borrowed_lines(each, world.crowd.segments) for each in lines]

    @property
    def _language(self) -> str:
        return language_name(self.material.language)

    def _excerpt(self, part: float) -> list[Span]:
        """A byte for each token of context fills under a third of it, leaving room to answer."""
        return self.material.excerpt(int(part * min(LONGEST_EXCERPT, self.gateway.context_tokens)))

    def _story(self, proposition: str) -> dict[str, str]:
        story = " ".join(span.text for span in self.material.excerpt(STORY_BYTES))
        return {"proposition": proposition, "story": story, "language": self._language}


def estimate_world(actors: int) -> Estimate:
    def batches(items: int, per_call: int, shared: int, each: int, output: int) -> Estimate:
        calls = -(-items // per_call)
        return Estimate(calls, calls * shared + items * each, items * output, waves=1)

    passages = min(MOST_PASSAGES, 10 + 2 * actors)
    return (
        batches(3, 1, 500, 1_200, 300)
        + batches(actors, PERSONAS_PER_CALL, 850, 200, 140)
        + batches(actors, HABITS_PER_CALL, 450, 45, 55)
        + batches(passages, POINTS_PER_CALL, 750, 120, 40)
        + batches(passages, 30, 1_500, 55, 50)
        + batches(min(MOST_WORDINGS, 5 * passages), WORDINGS_PER_CALL, 500, 55, 75)
    )


def _segment(public: Public, sentences: Sequence[Span]) -> Segment:
    source = dict(enumerate(sentences, 1)).get(public.evidence)
    support, oppose = (clamped(share / 100, 0, 1) for share in (public.support, public.oppose))
    excess = max(1, support + oppose)
    return Segment(
        name=public.name.strip(),
        share=clamped(public.share / 100, 0.01, 1),
        concerns=_phrases(public.concerns, 3),
        support=support / excess,
        oppose=oppose / excess,
        origin="inferred" if source else "assumed",
        margin=MARGINS["inferred" if source else "assumed"],
        source=source,
        openness=clamped(public.openness / 10, 0.1, 0.9),
        activity=clamped(public.activity / 10, 0.3, 3),
    )


def _wanted_wordings(world: World) -> list[tuple[Segment, int]]:
    """Each argument for the segment it interests most, then the other keenest pairs."""
    ranked = []
    for index, argument in enumerate(world.arguments):
        interest = argument.appraisal.interest if argument.appraisal else []
        order = sorted(range(len(interest)), key=lambda s: -interest[s])
        ranked += [(place > 0, -interest[s], s, index) for place, s in enumerate(order)]
    chosen = sorted((s, index) for *_, s, index in sorted(ranked)[:MOST_WORDINGS])
    return [(world.crowd.segments[s], index) for s, index in chosen]


def _distinct(passages: Sequence[Statement]) -> list[Statement]:
    """One passage for each speaker in a sentence. The narrator gets those nobody else has."""
    claimed = {passage.span for passage in passages if passage.entity}
    kept = {(p.span, p.entity): p for p in passages if p.entity or p.span not in claimed}
    return list(kept.values())


def _keeps_to(text: str, source: str) -> bool:
    """An invented figure is the invention that misleads most, and the one that can be caught."""

    def figures(text: str) -> set[str]:
        return {re.sub(r"\D", "", found) for found in re.findall(r"\d[\d,.]*", text)}

    return figures(text) <= figures(source)


def _phrases(written: Sequence[str], most: int) -> list[str]:
    return [phrase for phrase in dict.fromkeys(text.strip() for text in written) if phrase][:most]
