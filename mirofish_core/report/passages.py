"""Posts, source sentences, arguments and answers as passages that say where they are from."""

import re

from mirofish_core.documents.schema import Span
from mirofish_core.graph.schema import Fact
from mirofish_core.interview.schema import Answer
from mirofish_core.report.schema import Passage
from mirofish_core.report.study import Study
from mirofish_core.simulation.schema import Post
from mirofish_core.world.schema import OUTSIDER


def from_span(study: Study, span: Span, speaker: str = "") -> Passage:
    locator = study.wording("places.span", start=span.start, end=span.end)
    return Passage(
        origin="document", text=span.text, place=span.document, locator=locator, speaker=speaker
    )


def from_fact(study: Study, fact: Fact) -> Passage:
    """A fact that Zep read from the documents may come without its sentence."""
    if fact.span:
        return from_span(study, fact.span)
    return Passage(origin="document", text=fact.text, place="Zep")


def from_post(study: Study, post: Post) -> Passage:
    return Passage(
        origin="post",
        text=post.content,
        place=study.wording("places.post", platform=post.platform.title(), hour=post.minute // 60),
        locator=study.wording("places.post_id", id=post.id),
        speaker="" if post.author_id == OUTSIDER else post.author,
        group=study.record.agent(post.author_id).segment or "",
    )


def from_argument(study: Study, index: int) -> Passage:
    """From the documents only if the argument keeps their very words."""
    argument = study.world.arguments[index]
    source, words = argument.source, argument.text.rstrip(".。")
    if source and source.text == argument.text:
        return from_span(study, source)
    if source and (found := re.search(re.escape(words), source.text, re.IGNORECASE)):
        start, end = (source.start + edge for edge in found.span())
        span = Span(document=source.document, start=start, end=end, text=found[0])
        return from_span(study, span).model_copy(update={"text": argument.text})
    return Passage(origin="argument", text=argument.text)


def from_answer(study: Study, answer: Answer, question: str) -> Passage:
    return Passage(
        origin="interview",
        text=answer.text,
        place=answer.platform.title(),
        locator=study.wording("places.asked", question=question),
        speaker=answer.agent,
        group=study.record.agent(answer.agent_id).segment or "",
    )
