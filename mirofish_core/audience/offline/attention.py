"""How well a text makes people stop and read, by a model fitted to A/B tests of headlines.

`benchmarks/fit_audience.py` makes `attention.npy` from the Upworthy Research Archive (Matias,
Munger, Aubin Le Quere and Ebersole, 2021; CC BY 4.0).
"""

import re
import zlib
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.special import expit

from mirofish_core.documents.clipping import clipped
from mirofish_core.models.embedding import Embedder

WEIGHTS = Path(__file__).with_name("attention.npy")
PHRASE_SLOTS = 2**14
LONGEST_HEADLINE = 140  # Of a longer text, a reader sees only this much before choosing.
# Winning pairs differ by about 1 in the fitted score, and by far less in their click rates.
SPREAD = 0.4


def attention(texts: Sequence[str], language: str, embedder: Embedder) -> NDArray[np.float64]:
    """From 0 to 1. It is a half for every text where the fit does not apply: in a language other
    than English, or with an embedding model of another size."""
    if language == "en" and texts:
        features, weights, centre = (
            headline_features(texts, embedder),
            _weights()[:-1],
            _weights()[-1],
        )
        if features.shape[1] == len(weights):
            return np.asarray(expit(SPREAD * (features @ weights - centre)))
    return np.full(len(texts), 0.5)


def headline_features(texts: Sequence[str], embedder: Embedder) -> sparse.csr_array:
    """Words and pairs of words, meaning, and length."""
    heads = [clipped(text, LONGEST_HEADLINE) for text in texts]
    phrases = sparse.lil_array((len(heads), PHRASE_SLOTS))
    for row, slots in enumerate(map(_phrase_slots, heads)):
        phrases[row, slots] = len(slots) ** -0.5
    lengths = np.log([[1 + len(head)] for head in heads])
    meanings = embedder.embed(heads, "en")
    return sparse.hstack([phrases, sparse.csr_array(np.hstack([meanings, lengths]))], format="csr")


def _phrase_slots(text: str) -> list[int]:
    plain = re.sub(r"\d+", "0", text.lower().replace("’", "'"))
    words = ["^", *re.findall(r"\w+(?:'\w+)?|[^\w\s]", plain), "$"]
    phrases = [*words, *map(" ".join, pairwise(words))]
    return sorted({zlib.crc32(phrase.encode()) % PHRASE_SLOTS for phrase in phrases})


@cache
def _weights() -> NDArray[np.float64]:
    """The last value is the score of an ordinary statement."""
    return np.asarray(np.load(WEIGHTS), np.float64)
