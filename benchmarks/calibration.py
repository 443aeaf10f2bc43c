"""Comparing simulated cascades with real ones, for fitting and for scoring."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import pandas as pd
from scipy.stats import ks_2samp

from mirofish_core.analysis.cascades import cascade_shapes
from mirofish_core.simulation.lockstep import Lockstep
from mirofish_core.simulation.platforms.spec import platform_spec
from mirofish_core.simulation.schema import RunConfig
from mirofish_core.simulation.state.posts import Posts
from mirofish_core.simulation.voices.turns import PlatformVoice
from mirofish_core.world.schema import Platform


@dataclass(frozen=True)
class Target:
    file: str
    sizes: tuple[int, int]
    measures: tuple[str, ...]
    most_distance: float


TARGETS: dict[Platform, Target] = {
    "twitter": Target(
        "twitter15_16.csv.gz", (100, 700), ("depth", "breadth_share", "virality", "half_time"), 0.2
    ),
    "reddit": Target("reddit_college_threads.csv.gz", (5, 50), ("depth", "virality"), 0.25),
}


def played(platform: Platform, config: RunConfig, habits: dict[str, float]) -> Posts:
    """The posts of one platform, played alone and in memory with some habits changed."""
    spec = platform_spec(platform)
    spec = spec.model_copy(update={"habits": spec.habits.model_copy(update=habits)})
    game = Lockstep(config, PlatformVoice(), None, {platform: spec})
    for number in range(1, config.world.clock.rounds + 1):
        game.play(number)
    return game.platforms[0].board.posts


def shapes(platform: Platform, cascades: pd.DataFrame) -> pd.DataFrame:
    """The measures of those cascades whose size is in the platform's range."""
    size = cascades.groupby("cascade_id")["node"].transform("size")
    table = cascade_shapes(cascades[size.between(*TARGETS[platform].sizes)])
    return table.assign(breadth_share=table["breadth"] / table["size"])


def real_shapes(data: Path, platform: Platform, part: Literal["fit", "score"]) -> pd.DataFrame:
    """Cascades with even ids are for fitting, and those with odd ids for scoring."""
    cascades = pd.read_csv(data / "cascades" / TARGETS[platform].file)
    return shapes(platform, cascades[cascades["cascade_id"] % 2 == (part == "score")])


def distances(
    measures: Sequence[str], simulated: pd.DataFrame, real: pd.DataFrame
) -> dict[str, float]:
    """The Kolmogorov–Smirnov distance on each measure."""
    return {
        measure: float(ks_2samp(simulated[measure], real[measure]).statistic)
        for measure in measures
    }
