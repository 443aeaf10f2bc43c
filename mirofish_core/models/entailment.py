"""Whether a text supports a claim, by a natural-language-inference model."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from mirofish_core.models.local import Loaded, LocalModels

DEFAULT_MODELS = {
    "en": "MoritzLaurer/deberta-v3-base-zeroshot-v2.0",
    "es": "MoritzLaurer/mDeBERTa-v3-base-mnli-xnli",
    "zh": "MoritzLaurer/mDeBERTa-v3-base-mnli-xnli",
}
# Four times as slow. Though trained on English, it reads stances in Spanish and Chinese better than
# the multilingual model does.
CLOSE_READER = "MoritzLaurer/deberta-v3-large-zeroshot-v2.0"
MOST_TOKENS = 256
PER_BATCH = 6  # A larger batch loses more to padding than it saves.

Pair = tuple[str, str]


class Entailment(Protocol):
    def reads(self, language: str) -> bool: ...

    def entails(self, pairs: Sequence[Pair], language: str, label: str) -> list[float]:
        """For each (text, claim), the chance that the text supports the claim."""


@dataclass(frozen=True)
class LocalEntailment:
    """The user's model for a language comes first, then `default`, then the language's own."""

    local: LocalModels
    default: str = ""

    def reads(self, language: str) -> bool:
        return language in DEFAULT_MODELS

    def entails(self, pairs: Sequence[Pair], language: str, label: str) -> list[float]:
        name = self.local.chosen("entailment", language) or self.default or DEFAULT_MODELS[language]
        return self.local.answer(
            "entailment", name, pairs, _score, per_batch=PER_BATCH, label=label
        )


def _score(loaded: Loaded, pairs: list[Pair]) -> list[float]:
    texts, claims = map(list, zip(*pairs, strict=True))
    inputs = loaded.tokens(texts, claims, most=MOST_TOKENS)
    labels = {name.lower(): index for index, name in loaded.model.config.id2label.items()}
    chances = loaded.model(**inputs).logits.cpu().double().softmax(-1)[:, labels["entailment"]]
    # Stance is read from the ratio of two chances, which may both be tiny.
    return [round(chance, 8) for chance in chances.tolist()]
