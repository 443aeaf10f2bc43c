"""How far an argument moves its readers, by a regression on a randomised experiment.

It mostly tells a sustained, relevant case from a ramble. `benchmarks/fit_audience.py` makes
`strength.json`, which carries the experiment's credit and licence.
"""

import json
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mirofish_core.documents.sentences import sentence_bounds
from mirofish_core.documents.words import terms
from mirofish_core.models.embedding import Embedder

WEIGHTS = Path(__file__).with_name("strength.json")
FEATURES = ("relevance", "flow", "length", "word_length")
SENTENCES_READ = 10
SHORTEST, LONGEST = 300, 1_500  # Outside these lengths the experiment has few texts.
INCOHERENT_POINTS = 1.0

Numbers = NDArray[np.float64]


def strength(
    texts: Sequence[str], subjects: Sequence[str], language: str, embedder: Embedder
) -> Numbers:
    """In points, towards the side that each text argues for on its subject."""
    return strength_from(argument_features(texts, subjects, language, embedder), _fitted())


def strength_from(features: Numbers, fitted: dict[str, Any]) -> Numbers:
    """A feature that a text lacks counts as average."""
    points = fitted["average"] + np.nan_to_num(features - fitted["means"]) @ fitted["weights"]
    return np.asarray(np.maximum(INCOHERENT_POINTS, points))


def argument_features(
    texts: Sequence[str], subjects: Sequence[str], language: str, embedder: Embedder
) -> Numbers:
    """A row for each text, in the order of `FEATURES`."""
    split = [
        [text[start:end] for start, end in sentence_bounds(text, language)[:SENTENCES_READ]]
        for text in texts
    ]
    distinct = list(dict.fromkeys([*subjects, *(sentence for each in split for sentence in each)]))
    meanings = dict(zip(distinct, embedder.embed(distinct, language), strict=True))
    rows = []
    for text, subject, sentences in zip(texts, subjects, split, strict=True):
        vectors, words = [meanings[sentence] for sentence in sentences], terms(text)
        following = [a @ b for a, b in pairwise(vectors)]
        rows.append(
            [
                sum(vector @ meanings[subject] for vector in vectors),
                fmean(following) if following else np.nan,
                np.log(np.clip(len(text), SHORTEST, LONGEST)),
                min(6, fmean(map(len, words))) if words and language == "en" else np.nan,
            ]
        )
    return np.array(rows, float).reshape(-1, len(FEATURES))


@cache
def _fitted() -> dict[str, Any]:
    fitted: dict[str, Any] = json.loads(WEIGHTS.read_text("utf-8"))
    return fitted
