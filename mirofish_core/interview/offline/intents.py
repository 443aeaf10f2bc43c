"""What kind of question this is, judged against example questions of each kind.

Kernel ridge regression over three views of a question. Its meaning carries over to unseen
wordings, but follows the subject more than the kind of question. Its words and its turns of
phrase tell "what changed your mind" from "what would change your mind".
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from mirofish_core.interview.offline.examples import Examples
from mirofish_core.models.embedding import Embedder, Vectors

RIDGE = 0.3


@dataclass(frozen=True)
class Classifier:
    examples: Examples
    embedder: Embedder

    def kind_of(self, question: str) -> tuple[str, float]:
        """The likeliest kind and its score, about 1 when sure. Known wordings need no model."""
        examples = self.examples
        if known := examples.known_kind(question):
            return known, 1.0
        (meaning,) = self.embedder.embed([question], examples.language)
        (features,) = examples.features([question])
        likeness = np.exp(self._meanings @ meaning - 1) + examples.own_features @ features
        scores = likeness @ self._weights
        return self._kinds[int(scores.argmax())], float(scores.max())

    @cached_property
    def _kinds(self) -> list[str]:
        return list(dict.fromkeys(self.examples.kinds))

    @cached_property
    def _meanings(self) -> Vectors:
        return self.embedder.embed(self.examples.questions, self.examples.language)

    @cached_property
    def _weights(self) -> NDArray[np.floating]:
        likeness = np.exp(self._meanings @ self._meanings.T - 1) + self.examples.own_likeness
        is_of_kind = np.array(self.examples.kinds)[:, None] == np.array(self._kinds)
        return np.linalg.solve(likeness + RIDGE * np.eye(len(likeness)), is_of_kind)
