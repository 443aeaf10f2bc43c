"""Relations and dates in plain words."""

import re

from mirofish_core.graph.schema import Fact


def relation_words(relation: str) -> str:
    """`WORKS_FOR` and `WorksFor` both give "works for"."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])|_+", " ", relation).strip().lower()


def period_words(fact: Fact) -> str:
    """When a fact held or, for a simulated one, when it happened. Empty if that is not known."""
    if fact.run:
        return f"simulated hour {(fact.minute or 0) // 60}"
    start = f"from {fact.valid_at}" if fact.valid_at else ""
    end = f"until {fact.invalid_at}" if fact.invalid_at else ""
    period = " ".join(filter(None, [start, end]))
    return period if fact.current else ", ".join(filter(None, ["expired", period]))
