"""Names in Spanish and Chinese, by a linear layer over a general multilingual encoder.

`python -m benchmarks.fit_names` fits the layer.
"""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from mirofish_core.models.local import Loaded
from mirofish_core.workspace.files import digest

ENCODER = "google-bert/bert-base-multilingual-cased"
WEIGHTS = Path(__file__).with_suffix(".npy")
LAYERS = 8  # The later ones turn to guessing masked words, and know less about names.
MOST_TOKENS = 510
CLASSES = ("O", "B-PER", "I-PER", "B-ORG", "I-ORG", "B-LOC", "I-LOC")
# From each class to each: a name can only go on with its own kind.
STEPS = np.array(
    [[-np.inf if b[0] == "I" and a[1:] != b[1:] else 0 for b in CLASSES] for a in CLASSES]
)

Rows = NDArray[np.float32]
Bounds = list[tuple[int, int]]
Word = tuple[int, int, str, float]


def layer_version() -> str:
    return digest(LAYERS, WEIGHTS.read_bytes().hex())


def tag_by_fitted_layer(loaded: Loaded, texts: list[str]) -> list[list[Word]]:
    """Each name whole, with the mean chance of its tokens."""
    weights = np.load(WEIGHTS).astype(np.float32)
    return [list(_names(bounds, rows @ weights)) for bounds, rows in features(loaded, texts)]


def features(loaded: Loaded, texts: list[str]) -> Iterator[tuple[Bounds, Rows]]:
    """Where each token is, and a row for it: its state, its two neighbours' and a constant."""
    encoder = loaded.model.base_model
    del encoder.encoder.layer[LAYERS:]
    inputs = loaded.tokens(texts, most=MOST_TOKENS)
    batch = encoder(**inputs).last_hidden_state.cpu().float().numpy()
    for padded, encoding in zip(batch, inputs.encodings, strict=True):
        states = padded[: sum(encoding.attention_mask)]
        own = states[1:-1]
        rows = np.hstack([own, states[:-2] / 2, states[2:] / 2, np.ones_like(own[:, :1])])
        yield encoding.offsets[1 : len(states) - 1], rows


def chances_of(scores: Rows) -> Rows:
    odds = np.exp(scores - scores.max(1, keepdims=True))
    chances: Rows = odds / odds.sum(1, keepdims=True)
    return chances


def _names(bounds: Bounds, scores: Rows) -> Iterator[Word]:
    path, chances = _best_path(scores), chances_of(scores)
    for first, opening in enumerate(path):
        if CLASSES[opening][0] == "B":
            last = first
            while path[last + 1 : last + 2] == [opening + 1]:
                last += 1
            chance = chances[first : last + 1, opening : opening + 2].sum(1).mean()
            yield bounds[first][0], bounds[last][1], CLASSES[opening], round(float(chance), 3)


def _best_path(scores: Rows) -> list[int]:
    """Viterbi's algorithm, from outside any name."""
    best, sources = np.where(np.arange(len(CLASSES)), -np.inf, 0), []
    for row in scores:
        options = best[:, None] + STEPS
        sources.append(options.argmax(0))
        best = options.max(0) + row
    path = [int(best.argmax())]
    for source in reversed(sources):
        path.append(int(source[path[-1]]))
    return path[-2::-1]
