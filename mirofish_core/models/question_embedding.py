"""Questions as vectors that follow what is asked, more than what it is asked about."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import numpy as np

from mirofish_core.models.embedding import LocalEmbedder, Vectors, vectors_of
from mirofish_core.models.local import LocalModels
from mirofish_core.models.store import AnswerStore
from mirofish_core.workspace.settings import home

QUESTION_MODEL = "sentence-transformers/all-mpnet-base-v2"
# The last layer is trained to give a sentence's subject. This one still holds its grammar.
LAYER = 10
EXAMPLES_FILE = "example_questions.sqlite"
# The English examples take a minute of a core to embed, so their vectors come with the product.
SHIPPED = Path(__file__).with_name("example_questions.npz")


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


@cache
def shipped_vectors() -> dict[str, Vectors]:
    with np.load(SHIPPED) as file:
        return dict(zip(file["texts"].tolist(), file["steps"] * file["step"], strict=True))


def ship_vectors(local: LocalModels, texts: Sequence[str]) -> None:
    """Each number is kept as a byte: a count of steps, whose size is set for each dimension."""
    vectors = vectors_of(local, QUESTION_MODEL, texts, LAYER)
    step = np.abs(vectors).max(axis=0) / np.iinfo(np.int8).max
    steps = np.rint(vectors / step).astype(np.int8)
    np.savez_compressed(SHIPPED, texts=np.array(texts), steps=steps, step=step)


def _embedded(local: LocalModels, texts: Sequence[str], language: str) -> Vectors:
    if language != "en" or local.chosen("embedding", language):
        return LocalEmbedder(local).embed(texts, language)
    new = [text for text in texts if text not in shipped_vectors()]
    fresh = vectors_of(local, QUESTION_MODEL, new, LAYER)
    vectors = shipped_vectors() | dict(zip(new, fresh, strict=True))
    return np.array([vectors[text] for text in texts], np.float32)
