"""Questions as vectors that follow what is asked, more than what it is asked about."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace

from mirofish_core.models.embedding import LocalEmbedder, Vectors, vectors_of
from mirofish_core.models.local import LocalModels
from mirofish_core.models.store import AnswerStore
from mirofish_core.workspace.settings import home

QUESTION_MODEL = "sentence-transformers/all-mpnet-base-v2"
# The last layer is trained to give a sentence's subject. This one still holds its grammar.
LAYER = 8
EXAMPLES_FILE = "example_questions.sqlite"


@dataclass(frozen=True)
class QuestionEmbedder:
    """Only English has a model of its own, and the user's choice of embedding model comes first.

    Several texts at once are the product's own examples, which are kept for all projects. A single
    text is the analyst's question, which is kept with the project.
    """

    local: LocalModels

    def embed(self, texts: Sequence[str], language: str) -> Vectors:
        if len(texts) == 1:
            return _embedded(self.local, texts, language)
        with closing(AnswerStore(home() / EXAMPLES_FILE)) as shared:
            return _embedded(replace(self.local, store=shared), texts, language)


def _embedded(local: LocalModels, texts: Sequence[str], language: str) -> Vectors:
    if language != "en" or local.chosen("embedding", language):
        return LocalEmbedder(local).embed(texts, language)
    return vectors_of(local, QUESTION_MODEL, texts, LAYER)
