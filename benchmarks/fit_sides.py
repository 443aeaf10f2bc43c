"""Fit the weights in `reading/sides/weighing.py`: `python -m benchmarks.fit_sides ARTICLES_DIR`.

The folder is that of `benchmarks.reading`. It prints the weights, and then the scores of each
document when it is read with weights fitted to all the others.
"""

import argparse
import tempfile
from contextlib import ExitStack
from pathlib import Path
from unittest.mock import patch

import numpy as np
from scipy.optimize import minimize

from benchmarks.reading import build, identified, labelled_articles, new_project, outcomes, report
from mirofish_core.jobs.progress import Unwatched
from mirofish_core.pipeline.graph import BuildGraph
from mirofish_core.pipeline.ontology import MakeOntology
from mirofish_core.pipeline.question import understood
from mirofish_core.pipeline.toolkit import Toolkit
from mirofish_core.pipeline.world import load_material, side_readers
from mirofish_core.reading.sides.weighing import DIRECTION, ENGAGEMENT
from mirofish_core.world.offline.author import OfflineAuthor
from mirofish_core.world.offline.stances import Stances

SHRINKAGE = 0.25
ROUNDS = 2  # The signs that come from other actors depend on the weights.


class Article:
    def __init__(self, kit, labels):
        self.labels = labels
        self.parts = load_material(kit.project), understood(kit), side_readers(kit)

    def examples(self):
        """The signs and the side of each actor. One that is only mentioned has none."""
        stances = Stances(*self.parts)
        [option] = stances.question.options
        actors = [actor.entity for actor in stances.material.actors]
        for entity, label in zip(actors, identified(actors, self.labels), strict=True):
            signs = stances.sides(entity.id)[option.name].signs
            side = label["side"] if isinstance(label, dict) else 0
            if signs and side is not None and entity.id not in stances.spoken_for_by:
                yield signs, side * option.sign

    def scored(self):
        author, question = OfflineAuthor(*self.parts), self.parts[1]
        cast = author.cast(question)
        return list(outcomes(cast, author.arguments(question, cast), self.labels))


def regression(names, examples):
    signs = np.array([[each.get(name, 0) for name in names] for each, _ in examples], float)
    truths = np.array([truth for _, truth in examples])

    def loss(weights):
        return np.logaddexp(0, -truths * (signs @ weights)).sum() + SHRINKAGE * weights @ weights

    best = minimize(loss, np.zeros(len(names))).x
    return dict(zip(names, best.round(1).tolist(), strict=True))


def fit(examples):
    DIRECTION.update(regression(DIRECTION, [(signs, side) for signs, side in examples if side]))
    taken = [(signs, 1 if side else -1) for signs, side in examples]
    ENGAGEMENT.update(regression(ENGAGEMENT, taken))


def cross_validated(articles):
    """The weights from all the articles, and each one's outcomes under the others' weights."""
    with patch.dict(DIRECTION), patch.dict(ENGAGEMENT):
        for _ in range(ROUNDS):
            examples = {name: list(article.examples()) for name, article in articles.items()}
            fit([each for own in examples.values() for each in own])
        weights, found = (dict(DIRECTION), dict(ENGAGEMENT)), {}
        for name, article in articles.items():
            fit([each for other in examples if other != name for each in examples[other]])
            found[name] = article.scored()
    return weights, found


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("articles", type=Path, metavar="ARTICLES_DIR")
    parser.add_argument("--keep", type=Path, help="a folder for the projects and models' answers")
    parser.add_argument("--faults", action="store_true", help="list what was misread")
    options = parser.parse_args()
    gold, articles = labelled_articles(options.articles), {}
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as kits:
        for name, labels in gold.items():
            folder = options.keep or Path(scratch)
            project = new_project(options.articles / name, labels["question"], folder)
            build(project, [MakeOntology(), BuildGraph()])
            articles[name] = Article(kits.enter_context(Toolkit(project, Unwatched())), labels)
        weights, found = cross_validated(articles)
    print(weights)
    report(found, gold, options.faults)


if __name__ == "__main__":
    main()
