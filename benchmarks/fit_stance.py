"""Fit the weights in `world/offline/weighing.py`: `python -m benchmarks.fit_stance [--keep DIR]`.

It learns from the tuning articles alone, and prints the two tables. What an actor's allies and
neighbours lend it depends on the weights in use, so paste them in and run it again until they hold.
"""

import argparse
import tempfile
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from benchmarks.stance import articles, graphed, labels
from mirofish_core.pipeline.world import author, local_senses
from mirofish_core.world.offline import weighing
from mirofish_core.world.offline.stance import StanceReader

PENALTY = 0.5


def labelled_signs(article, folder):
    with graphed(article, folder) as (kit, material):
        proposition = author(kit, material).proposition()
        signs = StanceReader(proposition, material, local_senses(kit)).cast_signs()
    named = {name: signs[a.entity.id] for a in material.actors for name in a.names}
    return [(named[name], side) for name, side in labels(article) if named.get(name)]


def fitted(names, rows, outcomes):
    """Logistic regression, in which `read` is the constant."""
    x = np.array([[signs.get(name, 0) for name in names] for signs in rows], float)
    y, penalty = np.array(outcomes, float), PENALTY * (np.array(list(names)) != "read")

    def loss(weights):
        value = np.logaddexp(0, (1 - 2 * y) * (x @ weights)).sum() + penalty @ weights**2 / 2
        return value, x.T @ (expit(x @ weights) - y) + penalty * weights

    weights = minimize(loss, np.zeros(len(names)), jac=True).x
    return dict(zip(names, weights.round(1).tolist(), strict=True))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keep", type=Path, help="a folder in which to keep the models' answers")
    keep = parser.parse_args().keep
    with tempfile.TemporaryDirectory() as scratch:
        found = [
            pair
            for number, article in enumerate(articles("tuning"))
            for pair in labelled_signs(article, Path(keep or scratch, f"tuning-{number}"))
        ]
    sided = [(signs, side == "support") for signs, side in found if side != "neutral"]
    direction = fitted(weighing.DIRECTION, *zip(*sided, strict=True))
    rows = [weighing.with_clarity(s, weighing.weighed(s, direction)) for s, _ in found]
    engagement = fitted(weighing.ENGAGEMENT, rows, [side != "neutral" for _, side in found])
    print(f"DIRECTION = {direction}\nENGAGEMENT = {engagement}")


if __name__ == "__main__":
    main()
