"""One option's part in a comparison, in plain words: its judgement, and what the debate added."""

from mirofish_core.analysis.comparison import Comparison, JudgedText, OptionResult, Reaction
from mirofish_core.analysis.verdict import interval, points
from mirofish_core.audience.error import judge_title


def judgement_in_words(text: JudgedText) -> str:
    error = f" (standard error {text.error:.1f})" if text.error else ""
    about = f" for {text.choice}" if text.choice else ""
    cost = "".join(f" It contradicts {name}, who loses trust." for name in text.discredits)
    return (
        f"Judged by {judge_title(text.judge)}: one reading moves support{about} by "
        f"{points(text.shift, signed=True)} on a scale of 100{error}. {text.reason}"
    ).strip() + cost


def direct_in_words(option: OptionResult, baseline: OptionResult) -> str:
    if option.direct is None:
        return ""
    direct = option.direct
    return (
        f"Against “{baseline.name}”: {points(direct.effect, signed=True)} points if everybody read "
        f"it once (95% interval {interval(direct.low, direct.high)}), and "
        f"{points(option.effect, signed=True)} after the debate, in which some skimmed it and many "
        "never saw it."
    )


def reaction_in_words(reaction: Reaction, comparison: Comparison) -> str:
    verb = "Backed" if reaction.backs else "Attacked"
    count = f"{reaction.repeats} of {comparison.repeats} repeats"
    return f"{verb} by {reaction.name} in {count}: “{reaction.quote}”"


def debate_in_words(option: OptionResult, comparison: Comparison, most_reactions: int) -> list[str]:
    """With at most so many reactions of each side."""
    sides = ([r for r in option.reactions if r.backs == backs] for backs in (False, True))
    lines = [
        direct_in_words(option, comparison.options[0]),
        *(reaction_in_words(r, comparison) for side in sides for r in side[:most_reactions]),
        option.objection and f"The strongest objection that remained: “{option.objection}”",
    ]
    return [line for line in lines if line]
