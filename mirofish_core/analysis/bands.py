"""Bands around a curve, from its repeats."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from mirofish_core.analysis.intervals import BAND_QUANTILES, Values, middle_and_interval
from mirofish_core.analysis.traces import BOTH, Trace


@dataclass(frozen=True)
class Curve:
    """Which curve: of a platform, of both, or of one segment on both."""

    name: str = "support"
    platform: str = BOTH
    segment: str | None = None

    def in_repeats(self, traces: Sequence[Trace]) -> Values:
        """One row a repeat."""
        if self.segment is None:
            return np.array([trace.platforms[self.platform][self.name] for trace in traces])
        return np.array([trace.segments[self.segment][self.name] for trace in traces])


@dataclass(frozen=True)
class Band:
    hours: list[float]
    middle: Values
    low: Values
    high: Values


def curves_in(trace: Trace) -> list[Curve]:
    return [
        *(Curve(name, platform) for platform, series in trace.platforms.items() for name in series),
        *(Curve(name, BOTH, group) for group, series in trace.segments.items() for name in series),
    ]


def level_band(traces: Sequence[Trace], curve: Curve) -> Band:
    """Where 9 repeats in 10 lie."""
    values = curve.in_repeats(traces)
    low, high = np.quantile(values, BAND_QUANTILES, axis=0)
    return Band(traces[0].hours, values.mean(axis=0), low, high)


def effect_band(traces: Sequence[Trace], baseline: Sequence[Trace], curve: Curve) -> Band:
    """The median paired difference and its 95% interval, at the hours that both options have."""
    hours, own, other = np.intersect1d(traces[0].hours, baseline[0].hours, return_indices=True)
    differences = curve.in_repeats(traces)[:, own] - curve.in_repeats(baseline)[:, other]
    return Band(hours.tolist(), *middle_and_interval(differences))
