"""A comparison as text for a terminal."""

from mirofish_core.analysis.comparison import Comparison, OptionResult
from mirofish_core.analysis.explaining import debate_in_words, judgement_in_words
from mirofish_core.analysis.sheets import counts_table, summary_table
from mirofish_core.analysis.verdict import limits, verdict_sentences, verdict_title


def printout(comparison: Comparison) -> list[str]:
    """Its paragraphs: the verdict, the figures, each option, and what the result rests on."""
    start = f", starting from {comparison.from_run}" if comparison.from_run else ""
    counts = (counts_table(comparison, "first"), counts_table(comparison, "developments"))
    paragraphs = [
        "\n".join([f"{verdict_title(comparison)}.", *verdict_sentences(comparison)]),
        f"Simulated reaction to {comparison.proposition}{start}. {_figures(comparison)}".strip(),
        *(table.to_string(index=False) for table in counts if not table.empty),
        *(_about(option, comparison) for option in comparison.options),
        "\n".join(limits(comparison)),
    ]
    return [paragraph for paragraph in paragraphs if paragraph]


def _figures(comparison: Comparison) -> str:
    table = summary_table(comparison)
    if comparison.is_open or len(table.columns) == 1:
        return ""
    return f"{comparison.judging.meaning}\n{table.to_string(index=False)}"


def _about(option: OptionResult, comparison: Comparison) -> str:
    lines = [*map(judgement_in_words, option.judgements), *debate_in_words(option, comparison, 1)]
    return "\n  ".join([option.name, *lines]) if lines else ""
