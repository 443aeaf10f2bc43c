"""Answers composed from the agent's own record, with no language model."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from mirofish_core.interview.interviewer import Asking
from mirofish_core.interview.offline import activity, opinions, people, topics
from mirofish_core.interview.offline.reading import Reader
from mirofish_core.interview.offline.reply import Reply
from mirofish_core.interview.schema import Answer, Recollection, Subject
from mirofish_core.models.embedding import Embedder
from mirofish_core.world.schema import World

ANSWERS: dict[str, Callable[[Reply], None]] = {
    "stance": opinions.stance,
    "why": opinions.why,
    "start": opinions.start,
    "changed": opinions.changed,
    "influence": opinions.influence,
    "why_influenced": opinions.why_influenced,
    "persuadable": opinions.persuadable,
    "confidence": opinions.confidence,
    "other_side": opinions.other_side,
    "concerns": opinions.concerns,
    "wants": opinions.wants,
    "future": opinions.future,
    "identity": activity.identity,
    "happened": activity.happened,
    "on_record": activity.on_record,
    "posted": activity.posted,
    "last_posted": activity.last_posted,
    "why_posted": activity.why_posted,
    "reception": activity.reception,
    "saw": activity.saw,
    "mood": activity.mood,
    "liked": activity.liked,
    "allies": people.allies,
    "opponents": people.opponents,
    "trusted": people.trusted,
    "greeting": lambda reply: reply.say("greeting"),
    "thanks": lambda reply: reply.say("thanks"),
    "platform": activity.platform,
    "whom": lambda reply: reply.say("whom"),
    "why_nothing": lambda reply: reply.say("why_nothing"),
}
# What a bare "why?" asks after each kind of answer. After any other, it asks for reasons.
WHY_AFTER = {
    "influence": "why_influenced",
    "changed": "why_influenced",
    "posted": "why_posted",
    "last_posted": "why_posted",
    "nothing": "why_nothing",
}
# After these, "and what about buses?" asks the same of something else.
CARRIED_ON = ("posted", "liked", "saw", "influence")
FOLLOW_UPS = ("bare_why", "more", "what_about")


@dataclass(frozen=True)
class OfflineInterviewer:
    embedder: Embedder

    def prepare(self, world: World) -> None:
        self.embedder.embed([argument.text for argument in world.arguments], world.language)
        # Only a text that has never been seen makes the model load.
        Reader(world, self.embedder).warm_up(secrets.token_hex())

    def answer(self, askings: Sequence[Asking], draft: Callable[[str], None]) -> list[Answer]:
        worlds = {id(asking.recall.world): asking.recall.world for asking in askings}
        readers = {key: Reader(world, self.embedder) for key, world in worlds.items()}
        return [self._answer(asking, readers[id(asking.recall.world)]) for asking in askings]

    def _answer(self, asking: Asking, reader: Reader) -> Answer:
        before = asking.earlier[-1][1].subject if asking.earlier else None
        reply = Reply(asking.recall, Subject(intent="stance"))
        for part in reader.parts(asking.question):
            subject = reader.read(part, asking.recall, before)
            if follow_up := subject.intent in ("bare_why", "more") and not reply.sentences:
                reply.told |= set(map(reply.point_of, _told_on_this(asking)))
            said = len(reply.sentences)
            self._respond(reply, subject, before)
            if len(reply.sentences) == said:
                reply.say("that_is_all")
            before = reply.subject.model_copy(update={"named": reply.named, "follow_up": follow_up})
        return asking.answered(reply.text, reply.memories, before)

    def _respond(self, reply: Reply, asked: Subject, before: Subject | None) -> None:
        reply.subject = subject = (
            _followed_on(asked, before) if asked.intent in FOLLOW_UPS else asked
        )
        if subject.person is not None:
            (people.why_person if asked.intent == "bare_why" else people.person)(reply)
        elif subject.topic or subject.intent not in ANSWERS:
            meaning = subject.topic or subject.wording
            topics.topic(reply, topics.search(reply.recall, subject.detail, meaning, self.embedder))
        elif asked.intent == "more":
            _add_more(reply)
        else:
            ANSWERS[subject.intent](reply)


def _followed_on(asked: Subject, before: Subject | None) -> Subject:
    """What a question that leans on the last one asks in full."""
    if asked.topic or asked.person is not None:
        carried = before.intent if before and asked.intent == "what_about" else "stance"
        return asked.model_copy(update={"intent": carried if carried in CARRIED_ON else "stance"})
    if before is None or asked.intent == "what_about":
        return Subject(intent="why" if asked.intent == "bare_why" else "stance")
    if asked.intent == "more" or before.person is not None:
        return before
    if before.intent != "nothing" and (before.topic or before.intent not in ANSWERS):
        return before
    return Subject(intent=WHY_AFTER.get(before.intent, "why"), named=before.named)


def _add_more(reply: Reply) -> None:
    """Answer the same question again, keeping only what rests on a memory not yet told."""
    again = Reply(reply.recall, reply.subject, set(reply.told))
    ANSWERS[reply.subject.intent](again)
    for memory in reply.untold(again.memories)[:2]:
        reply.cite(f"on_topic_{memory.kind}_too", memory)


def _told_on_this(asking: Asking) -> Iterator[Recollection]:
    """What has been cited since the last question that stood on its own."""
    for _, answer in reversed(asking.earlier):
        yield from answer.memories
        if not (answer.subject and answer.subject.follow_up):
            return
