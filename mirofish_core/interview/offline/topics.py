"""What an agent remembers on a subject that a question names."""

from mirofish_core.agents.knowledge import public_sources
from mirofish_core.agents.memory import relevance
from mirofish_core.interview.memories import all_memories, of_source
from mirofish_core.interview.offline.draft import AnswerDraft

ENOUGH_WORDS = 0.6
MOST_TOLD = 2
# Among memories that fit about as well, the agent's own words come before what it only read.
OWNERSHIP = {"wrote": 0.2, "source": 0.15, "moved": 0.1, "endorsed": 0.08, "rejected": 0.05}


def topic(draft: AnswerDraft) -> None:
    """Says nothing if no memory holds the words asked about."""
    recall = draft.recall
    memories = [*all_memories(recall), *map(of_source, public_sources(recall.world))]
    scores = relevance([m.text for m in memories], draft.subject.detail, recall.world.language)
    fitting = [pair for pair in zip(scores, memories, strict=True) if pair[0] >= ENOUGH_WORDS]
    fitting.sort(key=lambda pair: -pair[0] - OWNERSHIP.get(pair[1].kind, 0))
    for turn in range(MOST_TOLD):
        for memory in draft.untold(memory for _, memory in fitting)[:1]:
            draft.cite(f"on_topic_{memory.kind}{'_too' if turn else ''}", memory)
