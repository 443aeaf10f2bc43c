"""A comparison without what its leaks took from private documents."""

from mirofish_core.analysis.comparison import Comparison, OptionResult

LEFT_OUT = "(private material left out)"


def privacy_warning(comparison: Comparison) -> str:
    if not comparison.private:
        return ""
    return (
        f"This comparison holds material from private documents: {', '.join(comparison.private)}."
    )


def without_private(comparison: Comparison) -> Comparison:
    """Every figure stays, and so do the names that the analyst gave the options.

    Once a secret is out, any later statement, answer or objection may repeat it, so an option that
    lets one out loses all of its text.
    """
    if not comparison.private:
        return comparison
    options = [_bare(option) if option.private else option for option in comparison.options]
    return comparison.model_copy(update={"options": options, "private": []})


def _bare(option: OptionResult) -> OptionResult:
    hidden = {"text": LEFT_OUT, "reason": ""}
    return option.model_copy(
        update={
            "changes": [LEFT_OUT],
            "judgements": [text.model_copy(update=hidden) for text in option.judgements],
            "reactions": [r.model_copy(update={"quote": LEFT_OUT}) for r in option.reactions],
            "objections": {},
            "objection": "",
            "private": [],
        }
    )
