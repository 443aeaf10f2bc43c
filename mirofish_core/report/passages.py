"""Posts, source sentences, points and answers as passages that say where they are from."""

import re

from mirofish_core.documents.schema import Span
from mirofish_core.graph.schema import Fact
from mirofish_core.interview.schema import Answer
from mirofish_core.report.evidence import excerpt
from mirofish_core.report.schema import CitedPassage, Origin
from mirofish_core.report.study import Study
from mirofish_core.simulation.schema import Happening, Point, Post
from mirofish_core.world.schema import OUTSIDER, Argument, ArgumentOrigin, Development

UNSOURCED: dict[ArgumentOrigin, Origin] = {
    "source": "argument",
    "posts": "observed",
    "anticipated": "anticipated",
    "raised": "raised",
    "analyst": "analyst",
}


def from_span(study: Study, span: Span, speaker: str = "") -> CitedPassage:
    return CitedPassage(
        origin="document",
        text=span.text,
        place=span.document,
        locator=study.wording("places.span", start=span.start, end=span.end),
        speaker=speaker,
        private=span.document in study.private.names,
    )


def from_fact(study: Study, fact: Fact) -> CitedPassage:
    """A fact that Zep read may come without its sentence, and so be from any of the documents."""
    if fact.span:
        return from_span(study, fact.span)
    return CitedPassage(
        origin="document", text=fact.text, place="Zep", private=bool(study.private.names)
    )


def from_post(study: Study, post: Post) -> CitedPassage:
    hour = study.wording.hours(post.minute)
    return CitedPassage(
        origin="post",
        text=post.content,
        place=study.wording("places.post", platform=post.platform.title(), hour=hour),
        locator=study.wording("places.post_id", id=post.id),
        speaker="" if post.author_id == OUTSIDER else post.author,
        group=study.record.agent(post.author_id).segment or "",
        private=study.private.in_speech(post.content, post.minute),
    )


def from_argument(study: Study, argument: Argument) -> CitedPassage:
    """From the documents only if the argument keeps their very words."""
    speaker = study.name_of(argument.speaker)
    source, words = argument.source, argument.text.rstrip(".。")
    if source and source.text == argument.text:
        return from_span(study, source, speaker)
    if source and (found := re.search(re.escape(words), source.text, re.IGNORECASE)):
        start, end = (source.start + edge for edge in found.span())
        span = Span(document=source.document, start=start, end=end, text=found[0])
        return from_span(study, span, speaker).model_copy(update={"text": argument.text})
    observed = study.world.observed if argument.origin == "posts" else None
    return CitedPassage(
        origin=UNSOURCED[argument.origin],
        text=argument.text,
        place=observed.file if observed else "",
        locator=_reworded_from(study, source) if source else "",
        speaker=speaker if argument.origin == "raised" else "",
        private=study.private.in_argument(argument),
    )


def from_point(study: Study, point: Point) -> CitedPassage:
    for happening in study.happenings:
        if happening.text == point.text and point.origin not in UNSOURCED:
            return from_happening(study, happening)
    if point.argument is not None:
        return from_argument(study, study.arguments[point.argument])
    speaker, private = study.name_of(point.speaker), study.private.in_speech(point.text)
    return CitedPassage(origin="raised", text=point.text, speaker=speaker, private=private)


def from_happening(study: Study, happening: Happening) -> CitedPassage:
    if happening.development is not None:
        return from_development(study, study.world.developments[happening.development])
    for platform, post in happening.posts.items():
        return from_post(study, study.record.post(platform, post))
    private = study.private.in_speech(happening.text, happening.minute)
    return CitedPassage(origin="analyst", text=happening.text, private=private)


def from_development(study: Study, development: Development, text: str = "") -> CitedPassage:
    """The news of it, or another `text` of its own, such as its early sign."""
    return CitedPassage(
        origin="development",
        text=text or development.text,
        place=study.name_of(development.actor),
        locator="" if text else development.ruling,
    )


def from_answer(study: Study, answer: Answer, question: str) -> CitedPassage:
    return CitedPassage(
        origin="interview",
        text=answer.text,
        place=answer.platform.title(),
        locator=study.wording("places.asked", question=question),
        speaker=answer.agent,
        group=study.record.agent(answer.agent_id).segment or "",
        private=study.private.in_speech(f"{question}\n{answer.text}"),
    )


def _reworded_from(study: Study, source: Span) -> str:
    return study.wording("places.reworded", document=source.document, text=excerpt(source.text))
