"""A comparison as tables. Every figure is simulated, and in points."""

from collections.abc import Callable, Sequence
from typing import Literal

import pandas as pd

from mirofish_core.analysis.bands import curves_in, level_band
from mirofish_core.analysis.comparison import Comparison, JudgedText
from mirofish_core.analysis.measures import MEASURES
from mirofish_core.analysis.traces import Trace
from mirofish_core.analysis.verdict import interval, points, times

EVERYONE = "(everyone)"
DECIMALS = 4


def summary_table(comparison: Comparison) -> pd.DataFrame:
    """For reading: one row an option, in words and rounded figures."""
    measure, baseline = MEASURES[comparison.judging.measure], comparison.options[0]
    unit, rows = measure.level_unit, []
    for option in comparison.options:
        row = {"Option": option.name}
        if comparison.opinion_known or comparison.judging.measure in ("volume", "reach"):
            row[measure.label] = f"{option.level:.1f}{unit}"
            row["9 repeats in 10"] = f"{option.level_low:.1f} to {option.level_high:.1f}{unit}"
        if option is not baseline:
            row["Change"] = points(option.effect, signed=True)
            row["95% interval"] = interval(option.low, option.high)
            row["Beats the baseline"] = f"{option.wins} of {comparison.repeats}"
        if len(comparison.options) > 1:
            row["Does best"] = times(option.best, comparison)
        rows.append(row)
    table = pd.DataFrame(rows).fillna("–")
    return table[sorted(table.columns, key=lambda column: column == "Does best")]


def counts_table(comparison: Comparison, of: Literal["first", "developments"]) -> pd.DataFrame:
    """For reading: in how many repeats each choice came first, or each development happened."""
    shares = {option.name: getattr(option, of) for option in comparison.options}
    table = pd.DataFrame(shares).fillna(0)
    table = table.loc[table.sum(axis=1).sort_values(ascending=False, kind="stable").index]
    heading = "Finishes first" if of == "first" else "Development"
    counts = table.map(lambda share: times(share, comparison))
    return counts.rename_axis(heading).reset_index(allow_duplicates=True)


def effects_table(comparison: Comparison) -> pd.DataFrame:
    """Each option against the first, overall and then by segment."""
    judging = comparison.judging
    overall = [
        {"option": option.name, "segment": EVERYONE, "measure": judging.measure}
        | option.model_dump(include={"effect", "low", "high", "level", "wins"})
        | {"winner": option.name == comparison.winner, "changes": "; ".join(option.changes)}
        | {"direct": option.direct.effect if option.direct else None, "objection": option.objection}
        for option in comparison.options
    ]
    by_segment = [
        {"option": option.name, "segment": segment.name, "measure": judging.segment_measure}
        | segment.model_dump(exclude={"name"})
        for option in comparison.options
        for segment in option.segments
    ]
    table = pd.DataFrame([*overall, *by_segment]).astype({"wins": "Int64"}).round(DECIMALS)
    return table.assign(
        simulated_repeats=comparison.repeats,
        proposition=comparison.proposition,
        target=judging.target,
    )


def repeats_table(comparison: Comparison) -> pd.DataFrame:
    """Every measure for each repeat. Rows with one repeat number share their draws."""
    return pd.DataFrame(
        {"option": option.name, "repeat": repeat}
        | {str(measure): figures.value(measure, comparison.judging.target) for measure in MEASURES}
        | {f"share: {name}": share for name, share in figures.choices.items()}
        for option in comparison.options
        for repeat, figures in enumerate(option.repeats, 1)
    )


def judgements_table(comparison: Comparison) -> pd.DataFrame:
    rows = [
        {"option": option.name} | text.model_dump() | {"discredits": "; ".join(text.discredits)}
        for option in comparison.options
        for text in option.judgements
    ]
    columns = ["option", *(field for field in JudgedText.model_fields if field != "place")]
    return pd.DataFrame(rows, columns=columns).round(DECIMALS)


def reactions_table(comparison: Comparison) -> pd.DataFrame:
    """The quote's column says that it is simulated, as the table leaves the app."""
    rows = [
        (option.name, each.name, "backs" if each.backs else "attacks", each.repeats, each.quote)
        for option in comparison.options
        for each in option.reactions
    ]
    return pd.DataFrame(rows, columns=["option", "who", "side", "repeats", "simulated_quote"])


def chances_table(comparison: Comparison) -> pd.DataFrame:
    """The share of repeats in which each choice finished first, and each development happened."""
    rows = [
        (option.name, kind, what, share)
        for option in comparison.options
        for kind, shares in (("finishes first", option.first), ("happens", option.developments))
        for what, share in shares.items()
    ]
    return pd.DataFrame(rows, columns=["option", "kind", "what", "simulated_share"]).round(DECIMALS)


def bands_table(comparison: Comparison, traces: Sequence[Sequence[Trace]]) -> pd.DataFrame:
    """Every curve of every option: its mean, and the range that holds 9 repeats in 10."""
    tables = []
    for option, own in zip(comparison.options, traces, strict=True):
        for curve in curves_in(own[0]):
            band = level_band(own, curve)
            which = {"option": option.name, "curve": curve.name, "platform": curve.platform}
            where = {"segment": curve.segment or EVERYONE, "simulated_hour": band.hours}
            values = {"mean": band.middle, "low": band.low, "high": band.high}
            tables.append(pd.DataFrame({**which, **where, **values}))
    return pd.concat(tables, ignore_index=True).round(DECIMALS)


# The bands are apart, as they need every repeat's curves.
TABLES: dict[str, Callable[[Comparison], pd.DataFrame]] = {
    "effects": effects_table,
    "repeats": repeats_table,
    "judgements": judgements_table,
    "reactions": reactions_table,
    "chances": chances_table,
}
