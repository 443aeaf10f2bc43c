"""Each repeat's draw of the judge's error."""

from dataclasses import dataclass
from functools import lru_cache
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

from mirofish_core.audience.error import SHARED_VARIANCE
from mirofish_core.documents.words import terms
from mirofish_core.simulation.chance import uniforms
from mirofish_core.simulation.schema import RunConfig
from mirofish_core.world.appraisal import appraisables
from mirofish_core.world.schema import Appraisal, side_of


@dataclass(frozen=True)
class Misjudging:
    """How wrong the judge is in one of a comparison's repeats, which count from 1.

    Over all the repeats, each text gets the same evenly spaced values of a normal curve, in an
    order that depends on the seed and the text alone. So equal texts are equally misjudged in
    every option, and no text gains or loses on average by the luck of its draws.
    """

    seed: int
    repeat: int
    repeats: int

    def applied_to(self, config: RunConfig) -> RunConfig:
        """An argument keeps its draw when its figures are reworded, as it is the same point."""
        config = config.model_copy(deep=True)
        numbers = {point.text: number for number, point in enumerate(config.world.arguments)}
        for item in appraisables(config.world):
            item.appraisal = self._wrong(item.appraisal, numbers.get(item.text, item.text))
        for act in config.speech.acts if config.speech else []:
            text = act.point or act.text
            act.appraisal = self._wrong(act.appraisal, numbers.get(text, text))
        return config

    def _wrong(self, score: Appraisal | None, about: str | int) -> Appraisal | None:
        if score is None or not score.error:
            return score
        own = about if isinstance(about, int) else " ".join(terms(about))
        draws = _draws(self.seed, self.repeats, (side_of(score.stance), score.option), own)
        error = score.error * draws[self.repeat - 1]
        shifts = [min(max(shift + error, -100), 100) for shift in score.shifts]
        return score.model_copy(update={"shifts": shifts})


@lru_cache(maxsize=4096)
def _draws(seed: int, count: int, side: tuple[str, str], own: str | int) -> list[float]:
    """One for each repeat. Texts on one side tend to be misjudged in the same repeats."""
    values = np.array([NormalDist().inv_cdf((place + 0.5) / count) for place in range(count)])
    values /= values.std(ddof=1)

    def shuffled(*about: str | int) -> NDArray[np.float64]:
        return values[uniforms(seed, "misjudging", *about, np.arange(count)).argsort()]

    mixed = SHARED_VARIANCE**0.5 * shuffled("side", *side)
    mixed += (1 - SHARED_VARIANCE) ** 0.5 * shuffled("own", own)
    # A sum of two balanced sets is not balanced itself, so only its order is kept.
    draws: list[float] = values[mixed.argsort(kind="stable").argsort()].tolist()
    return draws
