"""Answers to any other question: what the agent remembers on it, or that there is nothing."""

from mirofish_core.interview.memories import all_memories, relevance
from mirofish_core.interview.offline.opinions import name_concerns
from mirofish_core.interview.offline.reply import Reply
from mirofish_core.interview.recall import Recall
from mirofish_core.interview.schema import Recollection
from mirofish_core.models.embedding import Embedder

ENOUGH_WORDS = 0.45
CLOSE_MEANING = 0.42
MOST_COMPARED = 40
MOST_TOLD = 2
# Among memories that fit about as well, the agent's own words come before what it only read.
OWNERSHIP = {"source": 0.15, "wrote": 0.15, "moved": 0.1, "endorsed": 0.08, "rejected": 0.05}
KINDS_ASKED_FOR = {"posted": {"wrote"}, "last_posted": {"wrote"}, "liked": {"endorsed"}}


def bearing_on(recall: Recall, words: str, embedder: Embedder) -> list[Recollection]:
    """Memories that hold these words or, failing that, mean much the same. The best first."""
    memories, language = all_memories(recall), recall.world.language
    scores = relevance([memory.text for memory in memories], words, language)
    least = ENOUGH_WORDS
    if memories and max(scores) < least:
        memories = memories[:MOST_COMPARED]
        vectors = embedder.embed([words, *(_gist(recall, m) for m in memories)], language)
        scores, least = (vectors[1:] @ vectors[0]).tolist(), CLOSE_MEANING
    found = [(s, memory) for s, memory in zip(scores, memories, strict=True) if s >= least]
    found.sort(key=lambda pair: -pair[0] - OWNERSHIP.get(pair[1].kind, 0))
    return [memory for _, memory in found]


def topic(reply: Reply, found: list[Recollection]) -> None:
    subject, recall = reply.subject, reply.recall
    concerns = recall.segment.concerns if recall.segment else []
    cared = max(relevance(concerns, subject.detail, recall.world.language), default=0)
    if kinds := KINDS_ASKED_FOR.get(subject.intent):
        if not any(memory.kind in kinds for memory in found):
            reply.say(f"never_{min(kinds)}_on_that")
        found = sorted(found, key=lambda memory: memory.kind not in kinds)
    elif cared >= ENOUGH_WORDS:
        name_concerns(reply, "that_concerns_me")
    for _ in range(MOST_TOLD):
        for memory in reply.untold(found)[:1]:
            also = "_too" if any(m.kind == memory.kind for m in reply.memories) else ""
            reply.cite(f"on_topic_{memory.kind}{also}", memory)
    if found or reply.memories:
        if reply.memories and subject.intent in ("stance", "topic", "why", "concerns"):
            reply.say("overall")
        return
    if not reply.sentences:
        reply.say("nothing_on" if subject.topic else "nothing_on_that", topic=subject.topic)
        reply.say("can_speak_of")
    reply.subject = subject.model_copy(update={"intent": "nothing"})


def _gist(recall: Recall, memory: Recollection) -> str:
    """For a post, the argument behind it, whose meaning is worked out once for all its wordings."""
    argument = None if memory.post_id is None else recall.post(memory.post_id).argument
    return memory.text if argument is None else recall.world.arguments[argument].text
