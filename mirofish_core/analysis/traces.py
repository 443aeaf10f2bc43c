"""What a repeat keeps in place of a log: its curves, in points, and its final figures."""

from collections.abc import Sequence
from typing import Literal

import numpy as np
from pydantic import BaseModel

from mirofish_core.analysis.comparison import Figures
from mirofish_core.analysis.measures import MEASURES, MeasureName
from mirofish_core.analysis.metrics import headline, posts_per_hour
from mirofish_core.simulation.schema import Curves, RoundEnd, Shares
from mirofish_core.world.schema import World

CurveName = MeasureName | Literal["undecided", "polarisation"]
Series = dict[CurveName, list[float]]

BOTH = "both"
DECIMALS = 4
CURVE_LABELS: dict[CurveName, str] = {
    "support": "Support",
    "opposition": "Opposition",
    "undecided": "Undecided",
    "voice": "Share of voice",
    "volume": "Posts per 100 people an hour",
    "reach": "Reach",
    "polarisation": "Polarisation",
}


class Trace(BaseModel):
    """`platforms` has `BOTH`, their mean, as well as each platform."""

    hours: list[float]
    platforms: dict[str, Series]
    segments: dict[str, Series]

    def figures(self) -> Figures:
        both = self.platforms[BOTH]
        overall = {name: both[name][-1] for name in MEASURES if name in both}
        return Figures(
            overall=overall | {"volume": self._busiest_hour()},
            segments={
                name: {"support": series["support"][-1], "opposition": series["opposition"][-1]}
                for name, series in self.segments.items()
            },
        )

    def _busiest_hour(self) -> float:
        rates = self.platforms[BOTH]["volume"][1:]
        rounds = min(max(1, round(1 / self.hours[1])), len(rates))
        return round(float(np.convolve(rates, np.ones(rounds), "valid").max()) / rounds, DECIMALS)


def trace_of(curves: Curves, world: World) -> Trace:
    both = headline(curves)
    platforms: dict[str, Series] = {BOTH: _series(both, world.crowd.size * len(curves))}
    for platform, rounds in curves.items():
        platforms[platform] = _series(rounds, world.crowd.size)
    return Trace(
        hours=[end.minute / 60 for end in both],
        platforms=platforms,
        segments={name: _sides([end.segments[name] for end in both]) for name in both[0].segments},
    )


def _series(rounds: Sequence[RoundEnd], people: int) -> Series:
    return _sides([end.opinion for end in rounds]) | {
        "voice": _points([end.voice.support for end in rounds]),
        "volume": _points([rate / people for rate in posts_per_hour(rounds)]),
        "reach": _points([end.reach for end in rounds]),
        "polarisation": _points([end.polarisation for end in rounds]),
    }


def _sides(shares: Sequence[Shares]) -> Series:
    return {
        "support": _points([share.support for share in shares]),
        "opposition": _points([share.oppose for share in shares]),
        "undecided": _points([share.neutral for share in shares]),
    }


def _points(fractions: Sequence[float]) -> list[float]:
    return [round(100 * fraction, DECIMALS) for fraction in fractions]
