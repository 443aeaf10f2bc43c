"""Stand-ins for the local models, which judge by shared words and need no torch."""

import re
import zlib

import numpy as np

DIMENSIONS = 256
FILLER = {"the", "and", "that", "this", "for", "with", "has", "have", "was", "are", "its", "from"}


def words(text):
    found = re.findall(r"[\u4e00-\u9fff]|[^\W\u4e00-\u9fff]{3,}", text.casefold())
    return [word[:6].removesuffix("s") for word in found if word not in FILLER]


class WordEntailment:
    """A text supports a claim as far as it holds the claim's words. `asked` keeps the pairs."""

    def __init__(self, languages=("en", "es", "zh")):
        self.languages = languages
        self.asked = []

    def reads(self, language):
        return language in self.languages

    def entails(self, pairs, language, label):
        self.asked += pairs
        return [self._share(set(words(text)), set(words(claim))) for text, claim in pairs]

    @staticmethod
    def _share(text, claim):
        return (len(text & claim) / len(claim)) ** 2 if claim else 0.0


class WordEmbedder:
    def embed(self, texts, language):
        vectors = np.zeros((len(texts), DIMENSIONS), np.float32)
        for vector, text in zip(vectors, texts, strict=True):
            for word in words(text) or [""]:
                vector[zlib.crc32(word.encode()) % DIMENSIONS] += 1
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


class SideEntailment(WordEntailment):
    """Reads a side from a few plain verbs and, in a choice, the option from its last word."""

    VERBS = {"supports": "back|welcom|support|approv|prais", "opposes": "oppos|against|critici"}

    def entails(self, pairs, language, label):
        others = super().entails(pairs, language, label)
        return [self._side(*pair) or other for pair, other in zip(pairs, others, strict=True)]

    def _side(self, text, claim):
        if asked := re.fullmatch(r".+ (supports|opposes) .*?(\w+)\.", claim):
            on_it = asked[2] in text or re.search(r"\b(it|plan|scheme)\b", text)
            return 0.95 if on_it and re.search(self.VERBS[asked[1]], text) else 1e-4
        return 0
