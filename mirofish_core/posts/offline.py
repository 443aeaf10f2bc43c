"""Reading posts with the local models: each one's side, and the points that they share."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from mirofish_core.documents.clipping import clipped
from mirofish_core.models.embedding import Embedder, Vectors
from mirofish_core.models.entailment import Entailment
from mirofish_core.models.errors import NeedsModel
from mirofish_core.models.names import NameTagger
from mirofish_core.posts.names import Anonymiser
from mirofish_core.posts.schema import FoundPoint, Leaning, PostsReading, RealPost
from mirofish_core.posts.sides import CLOSE, QUICK, pairs_within, read_sides
from mirofish_core.question.schema import Question

LONGEST_WORDING = 280
SAME_POINT = 0.55  # The mean cosine distance at which two clusters are still joined.
MOST_POINTS, MOST_WORDINGS, MOST_EXAMPLES = 14, 8, 3


@dataclass(frozen=True)
class OfflinePostsReader:
    quick: Entailment
    close: Entailment
    embedder: Embedder
    tagger: NameTagger

    def read(
        self, posts: Sequence[RealPost], question: Question, names: Anonymiser, language: str
    ) -> PostsReading:
        texts = [names.masked(post.text) for post in posts]
        leanings = self._leanings(texts, question, language)
        vectors = self.embedder.embed(texts[: len(leanings)], language)
        clusters = _clusters(leanings, vectors)
        shown = [list(dict.fromkeys(texts[at] for at in each))[:MOST_WORDINGS] for each in clusters]
        names = names.also_hiding(self._people([t for each in shown for t in each], language))
        points = []
        for places, said in zip(clusters, shown, strict=True):
            wordings = [w for w in map(names.speakable, said) if 0 < len(w) <= LONGEST_WORDING]
            likes = {texts[at]: posts[at].likes for at in places}
            examples = [*map(names.masked, sorted(said, key=lambda text: -likes[text]))]
            text = wordings[0] if wordings else clipped(examples[0], LONGEST_WORDING)
            points.append(
                FoundPoint(text, leanings[places[0]], places, wordings, examples[:MOST_EXAMPLES])
            )
        return PostsReading("offline", leanings, points)

    def _leanings(self, texts: list[str], question: Question, language: str) -> list[Leaning]:
        """The close reader is better but slower. The quick one is of use only in English."""
        if not self.close.reads(language):
            raise NeedsModel("read posts in this language")
        if language != "en" or len(pairs_within(texts, question, CLOSE.budget)) == len(texts):
            return read_sides(texts, question, language, self.close, CLOSE)
        return read_sides(texts, question, language, self.quick, QUICK)

    def _people(self, texts: list[str], language: str) -> list[str]:
        found = zip(texts, self.tagger.tags(texts, language), strict=True)
        return [text[t.start : t.end] for text, tags in found for t in tags if t.label == "person"]


def _clusters(leanings: list[Leaning], vectors: Vectors) -> list[list[int]]:
    """The largest groups of posts of one side and one meaning, each with its most typical first.

    Every side that was heard gets its turn before the louder one gets another point.
    """
    from scipy.cluster.hierarchy import fclusterdata

    ranked = []
    for leaning in dict.fromkeys(leanings):
        places = [at for at, each in enumerate(leanings) if each == leaning]
        labels = [0]
        if places[1:]:  # Between unit vectors, half the squared distance is the cosine distance.
            labels = fclusterdata(
                vectors[places], 2 * SAME_POINT, "distance", "sqeuclidean", method="average"
            )
        labelled = groupby(sorted(zip(labels, places, strict=True)), lambda pair: pair[0])
        groups = sorted(([at for _, at in group] for _, group in labelled), key=len, reverse=True)
        is_sided = leaning.side != "neutral"
        for rank, group in enumerate(groups):
            if group[1:] or is_sided:
                closeness = vectors[group] @ vectors[group].mean(axis=0)
                typical = [group[at] for at in np.argsort(-closeness, kind="stable")]
                ranked.append(
                    ((is_sided and rank < 2, len(group) / (1 if is_sided else 2)), typical)
                )
    ranked.sort(key=lambda pair: pair[0], reverse=True)
    return [group for _, group in ranked[:MOST_POINTS]]
