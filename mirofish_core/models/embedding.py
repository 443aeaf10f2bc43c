"""Texts as unit vectors, whose dot product says how close they are in meaning."""

import base64
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from mirofish_core.models.local import Loaded, LocalModels

ENGLISH_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
MULTILINGUAL_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
MOST_TOKENS = 128
FEW_TOKENS = 200

Vectors = NDArray[np.float32]


class Embedder(Protocol):
    def embed(self, texts: Sequence[str], language: str) -> Vectors:
        """One row for each text."""


def closeness(
    embedder: Embedder, texts: Sequence[str], others: Sequence[str], language: str
) -> Vectors:
    """Cosines, with a row for each of `texts` and a column for each of `others`."""
    if not texts or not others:
        return np.zeros((len(texts), len(others)), np.float32)
    return embedder.embed(texts, language) @ embedder.embed(others, language).T


@dataclass(frozen=True)
class LocalEmbedder:
    local: LocalModels

    def embed(self, texts: Sequence[str], language: str) -> Vectors:
        default = ENGLISH_MODEL if language == "en" else MULTILINGUAL_MODEL
        return vectors_of(self.local, self.local.chosen("embedding", language) or default, texts)


def vectors_of(local: LocalModels, name: str, texts: Sequence[str], layer: int = 0) -> Vectors:
    """From the states of this `layer` of the model, or by default of its last."""
    rows = local.answer(
        "embedding",
        name,
        texts,
        partial(_encode, layer),
        per_batch=32,
        label="Comparing meanings",
        version=f"layer {layer}" if layer else "",
    )
    vectors = [np.frombuffer(base64.b64decode(row), np.float16) for row in rows]
    return np.array(vectors, np.float32, ndmin=2)[: len(texts)]


def _encode(layer: int, loaded: Loaded, texts: list[str]) -> list[str]:
    inputs = loaded.tokens(texts, most=MOST_TOKENS)
    with _threads_for(inputs["input_ids"].numel()):
        output = loaded.model(**inputs, output_hidden_states=bool(layer))
    states = (output.hidden_states[layer] if layer else output.last_hidden_state).float()
    sums = (states * inputs["attention_mask"].unsqueeze(-1)).sum(1)
    vectors = (sums / sums.norm(dim=1, keepdim=True)).cpu().numpy().astype(np.float16)
    return [base64.b64encode(vector.tobytes()).decode() for vector in vectors]


@contextmanager
def _threads_for(tokens: int) -> Iterator[None]:
    """On a query, threads mostly wait for each other, and far longer while a run has a core."""
    import torch

    usual = torch.get_num_threads()
    torch.set_num_threads(1 if tokens <= FEW_TOKENS else usual)
    try:
        yield
    finally:
        torch.set_num_threads(usual)
