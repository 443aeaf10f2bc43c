"""An agent's record as separate memories, and which of them bear on a question."""

from itertools import zip_longest
from typing import Literal

from mirofish_core.agents.knowledge import own_sources
from mirofish_core.agents.memory import Recollection, relevance
from mirofish_core.documents.schema import Span
from mirofish_core.interview.recall import Encounter, Recall
from mirofish_core.simulation.schema import Post

Meeting = Literal["saw", "endorsed", "rejected", "moved"]


def of_source(span: Span) -> Recollection:
    return Recollection(kind="source", text=span.text, origin=span.document)


def of_profile(text: str) -> Recollection:
    return Recollection(kind="profile", text=text)


def of_own(post: Post) -> Recollection:
    return Recollection(
        kind="wrote", text=post.content, origin=post.author, minute=post.minute, post_id=post.id
    )


def of_encounter(met: Encounter, kind: Meeting = "saw") -> Recollection:
    post = met.post
    return Recollection(
        kind=kind, text=post.content, origin=post.author, minute=met.minute, post_id=post.id
    )


def sources(recall: Recall) -> list[Recollection]:
    """What the documents say of the agent, or of its segment, in their order."""
    in_order = sorted(own_sources(recall.persona), key=lambda span: (span.document, span.start))
    return list(map(of_source, in_order))


def all_memories(recall: Recall) -> list[Recollection]:
    """Each text once. The kinds take turns, so that any first few give a fair picture."""
    written = [of_own(post) for post in reversed(recall.written)]
    by_kind = [
        sources(recall),
        [of_encounter(shift, "moved") for shift in recall.shifts],
        written[-1:] + written[:-1],
        [of_encounter(met, "endorsed") for met in reversed(recall.endorsed)],
        [of_encounter(met, "rejected") for met in reversed(recall.rejected)],
    ]
    felt = {memory.text for memories in by_kind[1:] for memory in memories}
    by_kind.append([of_encounter(m) for m in reversed(recall.seen) if m.post.content not in felt])
    distinct: dict[tuple[str, str], Recollection] = {}
    for row in zip_longest(*by_kind):
        for memory in filter(None, row):
            distinct.setdefault((memory.kind, memory.text), memory)
    return [memory for memory in distinct.values() if memory.text]


def point_of(recall: Recall, memory: Recollection) -> str:
    """The argument behind a memory, the same for all its wordings, or else its own text."""
    arguments = recall.world.arguments
    if memory.post_id is None:
        drawn = (a.text for a in arguments if a.source and a.source.text == memory.text)
        return next(drawn, memory.text)
    argument = recall.post(memory.post_id).argument
    return memory.text if argument is None else arguments[argument].text


def most_relevant(recall: Recall, question: str, most: int) -> list[Recollection]:
    """Half chosen for their bearing on the question, the rest for a fair picture."""
    memories = all_memories(recall)
    scores = relevance([f"{m.origin} {m.text}" for m in memories], question, recall.world.language)
    bearing = sorted(
        (pair for pair in zip(scores, memories, strict=True) if pair[0]), key=lambda p: -p[0]
    )
    chosen: dict[tuple[str, str], Recollection] = {}
    for candidates, room in (([memory for _, memory in bearing], most // 2), (memories, most)):
        for memory in candidates:
            if len(chosen) < room:  # The crowd makes one point in many wordings: one will do.
                chosen.setdefault((memory.kind, point_of(recall, memory)), memory)
    return list(chosen.values())
