"""Answers composed from the agent's own record, with no language model."""

from collections.abc import Callable, Iterator, Sequence

from mirofish_core.agents.memory import Recollection
from mirofish_core.interview.offline import activity, events, opinions, outlook, people, topics
from mirofish_core.interview.offline.draft import AnswerDraft
from mirofish_core.interview.offline.reading import QuestionReader, plain_question
from mirofish_core.interview.recall import Recall
from mirofish_core.interview.schema import Answer, Subject

ANSWERS: dict[str, Callable[[AnswerDraft], None]] = {
    "stance": opinions.stance,
    "why": opinions.why,
    "changed": opinions.changed,
    "influence": opinions.influence,
    "why_influenced": opinions.why_influenced,
    "persuadable": opinions.persuadable,
    "confidence": opinions.confidence,
    "other_side": opinions.other_side,
    "weakest": opinions.weakest,
    "pressure": opinions.pressure,
    "platforms": opinions.other_platform,
    "action": outlook.action,
    "outlook": outlook.outlook,
    "concerns": opinions.concerns,
    "wants": opinions.wants,
    "pros": lambda draft: opinions.case_for(draft, 1),
    "cons": lambda draft: opinions.case_for(draft, -1),
    "identity": activity.identity,
    "happened": events.happened,
    "timeline": events.timeline,
    "rumours": events.rumours,
    "on_record": activity.on_record,
    "posted": activity.posted,
    "why_posted": activity.why_posted,
    "stands_by": activity.stands_by,
    "reception": activity.reception,
    "saw": activity.saw,
    "mood": activity.mood,
    "liked": activity.liked,
    "why_liked": activity.why_liked,
    "blame": people.blame,
    "person": people.person,
    "why_person": people.why_person,
    "allies": people.allies,
    "opponents": people.opponents,
    "trusted": people.trusted,
    "distrusted": people.distrusted,
    "topic": topics.topic,
    "greeting": lambda draft: draft.say("greeting"),
    "thanks": lambda draft: draft.say("thanks"),
    "whom": lambda draft: draft.say("whom"),
}
# What a bare "why?" asks after each kind of answer. After any other, the record holds no reason.
WHY_AFTER = {
    **dict.fromkeys(
        ["stance", "why", "wants", "confidence", "concerns", "persuadable", "blame", "action"],
        "why",
    ),
    **dict.fromkeys(["influence", "changed", "why_influenced"], "why_influenced"),
    **dict.fromkeys(["posted", "why_posted"], "why_posted"),
    "liked": "why_liked",
    **dict.fromkeys(["person", "why_person", "allies", "opponents", "distrusted"], "why_person"),
}
FOLLOW_UPS = ("bare_why", "more")


def composed_answer(
    recall: Recall, question: str, earlier: Sequence[tuple[str, Answer]], reader: QuestionReader
) -> Answer:
    """It declines, with the nearest questions that it can answer, unless it is sure."""
    before = earlier[-1][1].subject if earlier else None
    reading = reader.read(question, recall, before.named if before else None)
    draft = AnswerDraft(recall, Subject(intent="stance"))
    for asked in reading.subjects:
        follow_up = asked.intent in FOLLOW_UPS
        if follow_up and not draft.sentences:
            draft.told |= set(map(draft.point_of, _told_on_this(earlier)))
        subject = _followed_on(asked, before) if follow_up else asked
        if subject is None or not _answer(draft, subject, more=asked.intent == "more"):
            break
        before = subject.model_copy(update={"named": draft.named, "follow_up": follow_up})
    else:
        if reading.subjects:
            taken_as = " ".join(plain_question(asked, recall) for asked in reading.subjects).strip()
            return recall.answer(draft.text, draft.memories, subject=before, taken_as=taken_as)
    return recall.answer(draft.words("declined"), [], declined=True, suggestions=reading.nearest)


def _answer(draft: AnswerDraft, subject: Subject, *, more: bool) -> bool:
    """False if it asks about a subject on which the agent remembers nothing."""
    draft.subject, said = subject, len(draft.sentences)
    if more:  # The same question again, keeping only what rests on a memory not yet told.
        again = AnswerDraft(draft.recall, subject, set(draft.told))
        ANSWERS[subject.intent](again)
        for memory in draft.untold(again.memories)[:2]:
            draft.cite(f"on_topic_{memory.kind}_too", memory)
    else:
        ANSWERS[subject.intent](draft)
    if len(draft.sentences) == said:
        if subject.intent == "topic" and not more:
            return False
        draft.say("that_is_all")
    return True


def _followed_on(asked: Subject, before: Subject | None) -> Subject | None:
    """What a question that leans on the last one asks in full, if that can be answered."""
    if before is None:
        return Subject(intent="why") if asked.intent == "bare_why" else None
    if asked.intent == "more":
        return before if before.intent in ANSWERS else None
    intent = WHY_AFTER.get(before.intent)
    if intent is None or (intent == "why_person" and before.named is None):
        return None
    return Subject(intent=intent, person=before.named, named=before.named)


def _told_on_this(earlier: Sequence[tuple[str, Answer]]) -> Iterator[Recollection]:
    """What has been cited since the last question that stood on its own."""
    for _, answer in reversed(earlier):
        yield from answer.memories
        if not (answer.subject and answer.subject.follow_up):
            return
