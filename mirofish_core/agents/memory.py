"""What an agent remembers, and which memories bear on a question."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel

from mirofish_core.documents.words import keywords
from mirofish_core.workspace.wording import hour_text

OCCASIONS = {
    "source": "From the documents ({origin})",
    "story": "From the news",
    "profile": "From the profile",
    "saw": "Read a post by {origin}",
    "wrote": "Posted",
    "endorsed": "Liked or shared a post by {origin}",
    "rejected": "Voted down a post by {origin}",
    "moved": "Was moved by a post by {origin}",
}


class Recollection(BaseModel, frozen=True):
    """One thing an answer rests on. Only a `source` comes word for word from the documents.

    `origin` is the document of a source, or the author of a post. `minute` is simulated, and
    None for what the agent knew before the run.
    """

    kind: Literal["source", "story", "profile", "saw", "wrote", "endorsed", "rejected", "moved"]
    text: str
    origin: str = ""
    minute: int | None = None
    post_id: int | None = None

    @property
    def occasion(self) -> str:
        """How and when the agent came by it."""
        how = OCCASIONS[self.kind].format(origin=self.origin)
        return how if self.minute is None else f"{how}, {hour_text(self.minute // 60)}"


def relevance(texts: Sequence[str], question: str, language: str) -> list[float]:
    """How much of the question each text holds, from 0 to 1. Rare words count for more."""
    held = [set(keywords(text, language)) for text in texts]
    spread = Counter(word for words in held for word in words)
    weights = {
        word: math.log(1 + (len(texts) + 1) / (spread[word] + 1))
        for word in keywords(question, language)
    }
    total = sum(weights.values()) or 1
    return [sum(w for word, w in weights.items() if word in words) / total for words in held]
