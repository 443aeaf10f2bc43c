"""Reading posts with the local models: each one's side, and the points that they share."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

import numpy as np

from mirofish_core.documents.clipping import clipped
from mirofish_core.documents.phrases import load_phrases
from mirofish_core.models.embedding import Embedder, Vectors
from mirofish_core.models.entailment import Entailment, Pair
from mirofish_core.models.errors import NeedsModel
from mirofish_core.models.names import NameTagger
from mirofish_core.posts.names import Anonymiser
from mirofish_core.posts.schema import FoundPoint, Leaning, PostsReading, RealPost
from mirofish_core.question.schema import Option, Question
from mirofish_core.world.polls.labels import option_patterns

PHRASES = Path(__file__).parent / "phrases"
# The entailment model's time grows with the bytes that it is given. These take about a minute.
BUDGET_BYTES, OVERHEAD_BYTES = 110_000, 25
LONGEST_READ, LONGEST_WORDING = 320, 280
# A side needs one claim to be this likely, and this far ahead of the other in log-odds.
LEAST_CHANCE, LEAST_LEAD = 0.03, 1.0
SAME_POINT = 0.55  # The mean cosine distance at which two clusters are still joined.
MOST_POINTS, MOST_WORDINGS, MOST_EXAMPLES = 14, 8, 3
FEW_POSTS = 12


@dataclass(frozen=True)
class OfflinePostsReader:
    entailment: Entailment
    embedder: Embedder
    tagger: NameTagger

    def read(
        self, posts: Sequence[RealPost], question: Question, names: Anonymiser, language: str
    ) -> PostsReading:
        texts = [names.masked(post.text) for post in posts]
        leanings = self.leanings(texts, question, language)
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

    def leanings(self, texts: Sequence[str], question: Question, language: str) -> list[Leaning]:
        """Of as many texts as the budget allows. A text that is repeated costs nothing more."""
        if not self.entailment.reads(language):
            raise NeedsModel("read posts in this language")
        claims = load_phrases(PHRASES, language)
        asked: list[list[tuple[Option, Pair, Pair]]] = []
        pairs: dict[Pair, None] = {}
        patterns, spent = option_patterns([option.name for option in question.options]), 0
        for text in (clipped(each, LONGEST_READ) for each in texts):
            named = [
                option
                for option in question.options
                if re.search(patterns[option.name], text, re.I)
            ]
            asked.append(
                [
                    (
                        option,
                        (text, claims["supports"] % option.subject),
                        (text, claims["opposes"] % option.subject),
                    )
                    for option in named or question.options
                ]
            )
            new = [pair for _, *both in asked[-1] for pair in both if pair not in pairs]
            pairs |= dict.fromkeys(new)
            spent += sum(len("".join(pair).encode()) + OVERHEAD_BYTES for pair in new)
            if spent > BUDGET_BYTES:
                break
        scores = self.entailment.entails(list(pairs), language, "Reading the posts")
        chances = dict(zip(pairs, scores, strict=True))
        return [
            _leaning([(o, chances[pro], chances[con]) for o, pro, con in each], question)
            for each in asked
        ]

    def _people(self, texts: list[str], language: str) -> list[str]:
        found = zip(texts, self.tagger.tags(texts, language), strict=True)
        return [text[t.start : t.end] for text, tags in found for t in tags if t.label == "person"]


def _leaning(chances: list[tuple[Option, float, float]], question: Question) -> Leaning:
    """The clearest side. One who backs an option and attacks another counts as a backer."""
    leads = {
        option.name: option.sign * (_log_odds(pro) - _log_odds(con))
        for option, pro, con in chances
        if max(pro, con) >= LEAST_CHANCE
    }
    for side, sign in (("support", 1), ("oppose", -1)):
        best, second, *_ = [*sorted((sign * lead for lead in leads.values()), reverse=True), 0, 0]
        if best - max(second, 0) >= LEAST_LEAD:
            option = max(leads, key=lambda name: sign * leads[name])
            return Leaning(
                "support" if side == "support" else "oppose", option * (question.kind == "choice")
            )
    return Leaning()


def _log_odds(chance: float) -> float:
    return math.log((chance + 1e-8) / (1 - chance + 1e-8))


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
            if group[1:] or (is_sided and (rank == 0 or len(places) <= FEW_POSTS)):
                closeness = vectors[group] @ vectors[group].mean(axis=0)
                typical = [group[at] for at in np.argsort(-closeness, kind="stable")]
                ranked.append(
                    ((is_sided and rank < 2, len(group) / (1 if is_sided else 2)), typical)
                )
    ranked.sort(key=lambda pair: pair[0], reverse=True)
    return [group for _, group in ranked[:MOST_POINTS]]
