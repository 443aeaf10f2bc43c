"""The effect of one early up-vote on Reddit: `python -m benchmarks.herding`.

As in the field experiments, a random half of the crowd's threads get one vote as they appear.
Each seed is played twice, with the halves swapped.
"""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from benchmarks.calibration import played
from mirofish_core.rules.acts import Acts
from mirofish_core.rules.loop import Ids, Views
from mirofish_core.simulation.chance import uniforms
from mirofish_core.simulation.platforms.registry import PLATFORM_RULES
from mirofish_core.simulation.platforms.updaters import Anchored
from mirofish_core.simulation.schema import RunConfig
from mirofish_core.simulation.state import kinds
from mirofish_core.simulation.state.board import Board
from mirofish_core.simulation.state.posts import Posts
from mirofish_core.world.schema import FIRST_CROWD_ID, PlatformSettings
from tests.support.worlds import sample_world

CROWD, SEEDS = 30_000, range(5)


def crowd_threads(posts: Posts, first: int = 1) -> Ids:
    ids = np.arange(first, posts.size)
    return ids[(posts.kind[ids] == kinds.POST) & (posts.author[ids] >= FIRST_CROWD_ID)]


def is_treated(keys: Ids, half: int) -> np.ndarray:
    return (uniforms(0, "first vote", keys) < 0.5) == bool(half)


@PLATFORM_RULES.register("first_vote")
class FirstVote(Anchored):
    half: int

    def update(self, board: Board, views: Views, acts: Acts, refused: Acts) -> None:
        first = board.posts.size
        super().update(board, views, acts, refused)
        new = crowd_threads(board.posts, first)
        board.posts.likes[new[is_treated(board.posts.key[new], self.half)]] += 1


@dataclass(frozen=True)
class Lift:
    """Mean final scores, with the planted vote counted in `treated`."""

    treated: float
    control: float
    threads: int

    @property
    def with_vote(self) -> float:
        return self.treated / self.control - 1

    @property
    def without_vote(self) -> float:
        return (self.treated - 1) / self.control - 1


def lift(seeds: Iterable[int], habits: dict[str, float] | None = None, crowd: int = CROWD) -> Lift:
    treated, control = [], []
    for seed in seeds:
        for half in (0, 1):
            rules = PlatformSettings(rules={"updater": {"type": "first_vote", "half": half}})
            config = RunConfig(world=sample_world(crowd, 72, reddit=rules), seed=seed)
            posts = played("reddit", config, habits or {})
            ids = crowd_threads(posts)
            score, chosen = posts.likes[ids] - posts.dislikes[ids], is_treated(posts.key[ids], half)
            treated += score[chosen].tolist()
            control += score[~chosen].tolist()
    return Lift(float(np.mean(treated)), float(np.mean(control)), len(treated) + len(control))


def main() -> None:
    result = lift(SEEDS)
    print(
        f"{result.threads:,} threads: mean score {result.control:.2f} untouched, "
        f"{result.treated:.2f} with one early vote.\n"
        f"Lift: {result.with_vote:.1%} with that vote counted, {result.without_vote:.1%} without. "
        "Field experiments found 11% and 25%."
    )


if __name__ == "__main__":
    main()
