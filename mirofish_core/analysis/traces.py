"""What a repeat keeps in place of a log: its curves, in points, and its final figures."""

from collections.abc import Sequence

import numpy as np
from pydantic import BaseModel

from mirofish_core.analysis.comparison import Figures
from mirofish_core.analysis.debate import Debate
from mirofish_core.analysis.measures import MEASURES, OpinionMeasure
from mirofish_core.analysis.metrics import headline, posts_per_hour
from mirofish_core.simulation.schema import Curves, RoundEnd, Shares
from mirofish_core.world.schema import World

# By the name of a curve: a key of `CURVE_LABELS`, or what `choice_curve` gives.
Series = dict[str, list[float]]

BOTH = "both"
DECIMALS = 4
CURVE_LABELS: dict[str, str] = {
    "support": "Support",
    "opposition": "Opposition",
    "undecided": "Undecided",
    "voice": "Share of voice",
    "volume": "Posts per 100 people an hour",
    "reach": "Reach",
    "polarisation": "Polarisation",
}
SIDE_CURVES: tuple[OpinionMeasure, ...] = ("support", "opposition")
SHARE_OF, VOICE_OF = "share: ", "voice: "


def choice_curve(choice: str) -> str:
    return SHARE_OF + choice


def curve_label(name: str) -> str:
    return CURVE_LABELS.get(name) or name[0].upper() + name[1:]


class Trace(BaseModel):
    """`platforms` has `BOTH`, their mean, as well as each platform."""

    hours: list[float]
    platforms: dict[str, Series]
    segments: dict[str, Series]
    debate: Debate = Debate()
    direct: Figures | None = None

    def figures(self) -> Figures:
        both, segments = self.platforms[BOTH], self.segments.items()
        overall = {name: both[name][-1] for name in MEASURES if name in both}
        return Figures(
            overall=overall | {"volume": self._busiest_hour()},
            segments={
                name: {side: series[side][-1] for side in SIDE_CURVES if side in series}
                for name, series in segments
            },
            choices=_last(both, SHARE_OF),
            segment_choices={name: last for name, s in segments if (last := _last(s, SHARE_OF))},
            choice_voice=_last(both, VOICE_OF),
            direct=self.direct,
        )

    def _busiest_hour(self) -> float:
        rates = self.platforms[BOTH]["volume"][1:]
        rounds = min(max(1, round(1 / self.hours[1])), len(rates))
        return round(float(np.convolve(rates, np.ones(rounds), "valid").max()) / rounds, DECIMALS)


def trace_of(curves: Curves, world: World) -> Trace:
    both, people = headline(curves), world.crowd.size or max(len(world.cast), 1)
    platforms: dict[str, Series] = {BOTH: _series(both, people * len(curves))}
    for platform, rounds in curves.items():
        platforms[platform] = _series(rounds, people)
    return Trace(
        hours=[end.minute / 60 for end in both],
        platforms=platforms,
        segments={name: _sides([end.segments[name] for end in both]) for name in both[0].segments},
    )


def _last(series: Series, prefix: str) -> dict[str, float]:
    return {
        n.removeprefix(prefix): values[-1] for n, values in series.items() if n.startswith(prefix)
    }


def _series(rounds: Sequence[RoundEnd], people: int) -> Series:
    voices = [end.voice for end in rounds]
    voice = _by_choice(voices, VOICE_OF) or {"voice": _points([each.support for each in voices])}
    return {
        **_sides([end.opinion for end in rounds]),
        **voice,
        "volume": _points([rate / people for rate in posts_per_hour(rounds)]),
        "reach": _points([end.reach for end in rounds]),
        "polarisation": _points([end.polarisation for end in rounds]),
    }


def _sides(shares: Sequence[Shares]) -> Series:
    decided = _by_choice(shares, SHARE_OF) or {
        "support": _points([share.support for share in shares]),
        "opposition": _points([share.oppose for share in shares]),
    }
    return decided | {"undecided": _points([share.neutral for share in shares])}


def _by_choice(shares: Sequence[Shares], prefix: str) -> Series:
    return {prefix + name: _points([s.choices[name] for s in shares]) for name in shares[0].choices}


def _points(fractions: Sequence[float]) -> list[float]:
    return [round(100 * fraction, DECIMALS) for fraction in fractions]
