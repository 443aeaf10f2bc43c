"""What an agent remembers on a subject that a question names."""

from mirofish_core.agents.knowledge import public_sources
from mirofish_core.agents.memory import Recollection, relevance
from mirofish_core.documents.words import keywords
from mirofish_core.interview.memories import all_memories, of_source
from mirofish_core.interview.offline.draft import AnswerDraft
from mirofish_core.interview.recall import Recall

ENOUGH_WORDS = 0.6
MOST_TOLD = 2
# Among memories that fit about as well, the agent's own words come before what it only read.
OWNERSHIP = {"wrote": 0.2, "source": 0.15, "moved": 0.1, "endorsed": 0.08, "rejected": 0.05}


def topic(draft: AnswerDraft) -> None:
    """Says nothing if no memory holds the words asked about."""
    recall = draft.recall
    memories = _known(recall)
    scores = relevance([m.text for m in memories], draft.subject.detail, recall.world.language)
    fitting = [pair for pair in zip(scores, memories, strict=True) if pair[0] >= ENOUGH_WORDS]
    fitting.sort(key=lambda pair: -pair[0] - OWNERSHIP.get(pair[1].kind, 0))
    for turn in range(MOST_TOLD):
        for memory in draft.untold(memory for _, memory in fitting)[:1]:
            draft.cite(f"on_topic_{memory.kind}{'_too' if turn else ''}", memory)


def remembered_word(recall: Recall, words: str) -> str:
    """The longest of these words that any memory holds. Longer words tend to say more."""
    language = recall.world.language
    held = set(keywords(" . ".join(memory.text for memory in _known(recall)), language))
    return max((w for w in words.split() if held & set(keywords(w, language))), key=len, default="")


def _known(recall: Recall) -> list[Recollection]:
    return [*all_memories(recall), *map(of_source, public_sources(recall.world))]
