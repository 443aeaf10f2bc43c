"""Fit the layer that reads Spanish and Chinese names: `python -m benchmarks.fit_names`.

It learns from `marked_names.txt` alone, and sees nothing that `benchmarks.names` scores on.
"""

import re
from pathlib import Path

import numpy as np
import transformers
from scipy.optimize import minimize

from mirofish_core.models.fitted_names import CLASSES, ENCODER, WEIGHTS, chances_of, features
from mirofish_core.models.local import Loaded

EXAMPLES = Path(__file__).with_name("marked_names.txt")
KINDS = {"{": "PER", "[": "ORG", "<": "LOC"}
MARKED = re.compile(r"([{\[<])(.+?)[}\]>]|(.)")
PENALTY = 10
# The penalty makes the layer timid. Extraction expects the confidence of a model trained on names.
BOLDNESS = 1.6


def labelled(line):
    """The text without its marks, and a class for each character."""
    text, classes = "", []
    for mark, name, plain in MARKED.findall(line):
        text += name or plain
        classes += [f"{'I' if at else 'B'}-{KINDS[mark]}" for at in range(len(name))] or ["O"]
    return text, classes


def fitted(rows, classes):
    """Logistic regression. Centring speeds it up, and is folded into the constant's weights."""
    mean = np.append(rows.mean(0)[:-1], np.float32(0))
    centred, wanted = rows - mean, np.eye(len(CLASSES), dtype=np.float32)[classes]

    def loss(flat):
        weights = flat.reshape(-1, len(CLASSES)).astype(np.float32)
        chances = chances_of(centred @ weights)
        value = PENALTY / 2 * (flat**2).sum() - np.log((chances * wanted).sum(1) + 1e-30).sum()
        return value, (centred.T @ (chances - wanted)).ravel() + PENALTY * flat

    start = np.zeros(rows.shape[1] * len(CLASSES))
    weights = minimize(loss, start, jac=True, method="L-BFGS-B").x.reshape(-1, len(CLASSES))
    weights[-1] -= mean @ weights
    return weights


def main():
    model = transformers.AutoModel.from_pretrained(ENCODER).requires_grad_(False)
    loaded = Loaded(transformers.AutoTokenizer.from_pretrained(ENCODER), model)
    lines = EXAMPLES.read_text("utf-8").splitlines()[1:]
    rows, classes = [], []
    for text, by_character in map(labelled, lines):
        [(bounds, own)] = features(loaded, [text])
        rows.append(own)
        classes += [CLASSES.index(by_character[start]) for start, _ in bounds]
    np.save(WEIGHTS, (BOLDNESS * fitted(np.vstack(rows), classes)).astype(np.float16))
    print(f"Fitted to {len(classes):,} tokens in {len(lines)} sentences: {WEIGHTS}")


if __name__ == "__main__":
    main()
