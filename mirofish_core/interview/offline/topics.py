"""Answers to any other question: what the agent remembers on it, or that there is nothing."""

from dataclasses import dataclass

from mirofish_core.interview.memories import all_memories, point_of, relevance
from mirofish_core.interview.offline.reasons import name_concerns
from mirofish_core.interview.offline.reply import Reply
from mirofish_core.interview.recall import Recall
from mirofish_core.interview.schema import Recollection
from mirofish_core.models.embedding import Embedder

ENOUGH_WORDS = 0.45
CLOSE_MEANING, NEAR_MEANING = 0.45, 0.3
MOST_COMPARED = 40
MOST_TOLD = 2
# Among memories that fit about as well, the agent's own words come before what it only read.
OWNERSHIP = {"source": 0.15, "wrote": 0.15, "moved": 0.1, "endorsed": 0.08, "rejected": 0.05}
KIND_ASKED_FOR = {"posted": "wrote", "last_posted": "wrote", "liked": "endorsed"}


@dataclass(frozen=True)
class Found:
    """Memories on the question, and others that only come near it. The best first."""

    close: list[Recollection]
    near: list[Recollection]


def search(recall: Recall, subject_words: str, question: str, embedder: Embedder) -> Found:
    """By the words asked about or, where no memory holds them, by the question's meaning."""
    memories, language = all_memories(recall), recall.world.language
    shared = relevance([memory.text for memory in memories], subject_words, language)
    if not memories or max(shared) >= ENOUGH_WORDS:
        return Found(_ranked(memories, shared, ENOUGH_WORDS), [])
    memories = memories[:MOST_COMPARED]
    vectors = embedder.embed([question, *(point_of(recall, m) for m in memories)], language)
    alike = (vectors[1:] @ vectors[0]).tolist()
    return Found(_ranked(memories, alike, CLOSE_MEANING), _ranked(memories, alike, NEAR_MEANING))


def topic(reply: Reply, found: Found) -> None:
    subject, recall = reply.subject, reply.recall
    concerns = recall.segment.concerns if recall.segment else []
    cared = max(relevance(concerns, subject.detail, recall.world.language), default=0)
    close = found.close
    if kind := KIND_ASKED_FOR.get(subject.intent):
        close = [memory for memory in close if memory.kind == kind]
        if not close:
            reply.say(f"never_{kind}_on_that")
            close = found.close
    elif cared >= ENOUGH_WORDS:
        name_concerns(reply, "that_concerns_me")
    for turn in range(MOST_TOLD):
        for memory in reply.untold(close)[:1]:
            reply.cite(f"on_topic_{memory.kind}{'_too' if turn else ''}", memory)
    if reply.memories and not kind:
        reply.say("overall")
    elif not (close or kind):
        _admit_nothing(reply, found.near)


def _admit_nothing(reply: Reply, near: list[Recollection]) -> None:
    subject = reply.subject
    if nearest := reply.untold(near):
        reply.say("nothing_exactly")
        reply.cite(f"on_topic_{nearest[0].kind}_too", nearest[0])
        reply.say("overall")
        return
    reply.say("nothing_on" if subject.topic else "nothing_on_that", topic=subject.topic)
    reply.say("can_speak_of")
    reply.subject = subject.model_copy(update={"intent": "nothing"})


def _ranked(memories: list[Recollection], scores: list[float], least: float) -> list[Recollection]:
    fitting = [(s, memory) for s, memory in zip(scores, memories, strict=True) if s >= least]
    fitting.sort(key=lambda pair: -pair[0] - OWNERSHIP.get(pair[1].kind, 0))
    return [memory for _, memory in fitting]
