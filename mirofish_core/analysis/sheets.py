"""A comparison as tables. Every figure is simulated, and in points."""

from collections.abc import Sequence

import pandas as pd

from mirofish_core.analysis.bands import curves_in, level_band
from mirofish_core.analysis.comparison import Comparison
from mirofish_core.analysis.measures import MEASURES
from mirofish_core.analysis.traces import Trace
from mirofish_core.analysis.verdict import interval, points

EVERYONE = "(everyone)"
DECIMALS = 4


def summary_table(comparison: Comparison) -> pd.DataFrame:
    """For reading: one row an option, in words and rounded figures."""
    measure, baseline = MEASURES[comparison.judging.measure], comparison.options[0]
    unit, rows = measure.level_unit, []
    for option in comparison.options:
        row = {
            "Option": option.name,
            measure.label: f"{option.level:.1f}{unit}",
            "9 repeats in 10": f"{option.level_low:.1f} to {option.level_high:.1f}{unit}",
        }
        if option is not baseline:
            row["Change"] = points(option.effect, signed=True)
            row["95% interval"] = interval(option.low, option.high)
            row["Beats the baseline"] = f"{option.wins} of {comparison.repeats}"
        rows.append(row)
    return pd.DataFrame(rows).fillna("–")


def effects_table(comparison: Comparison) -> pd.DataFrame:
    """Each option against the first, overall and then by segment."""
    judging = comparison.judging
    overall = [
        {"option": option.name, "segment": EVERYONE, "measure": judging.measure}
        | option.model_dump(include={"effect", "low", "high", "level", "wins"})
        | {"winner": option.name == comparison.winner, "changes": "; ".join(option.changes)}
        for option in comparison.options
    ]
    by_segment = [
        {"option": option.name, "segment": segment.name, "measure": judging.segment_measure}
        | segment.model_dump(exclude={"name"})
        for option in comparison.options
        for segment in option.segments
    ]
    table = pd.DataFrame([*overall, *by_segment]).astype({"wins": "Int64"}).round(DECIMALS)
    return table.assign(simulated_repeats=comparison.repeats, proposition=comparison.proposition)


def repeats_table(comparison: Comparison) -> pd.DataFrame:
    """All five measures for each repeat. Rows with one repeat number share their draws."""
    return pd.DataFrame(
        {"option": option.name, "repeat": repeat, **{str(m): v for m, v in figures.overall.items()}}
        for option in comparison.options
        for repeat, figures in enumerate(option.repeats, 1)
    )


def bands_table(comparison: Comparison, traces: Sequence[Sequence[Trace]]) -> pd.DataFrame:
    """Every curve of every option: its mean, and the range that holds 9 repeats in 10."""
    tables = []
    for option, own in zip(comparison.options, traces, strict=True):
        for curve in curves_in(own[0]):
            band = level_band(own, curve)
            which = {"option": option.name, "curve": curve.name, "platform": curve.platform}
            where = {"segment": curve.segment or EVERYONE, "simulated_hour": band.hours}
            values = {"mean": band.mean, "low": band.low, "high": band.high}
            tables.append(pd.DataFrame({**which, **where, **values}))
    return pd.concat(tables, ignore_index=True).round(DECIMALS)
