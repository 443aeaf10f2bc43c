"""Relations and dates in plain words."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from mirofish_core.documents.phrases import load_phrases
from mirofish_core.graph.schema import Entity, Fact


def graph_phrases(language: str) -> dict[str, Any]:
    return load_phrases(Path(__file__).parent / "phrases", language)


def relation_words(relation: str) -> str:
    """`WORKS_FOR` and `WorksFor` both give "works for"."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])|_+", " ", relation).strip().lower()


def type_words(entity: Entity) -> str:
    """A group's type says little, so all groups are shown alike."""
    return "Group" if entity.kind == "group" else entity.type


def link_words(fact: Fact, names: Mapping[str, str]) -> str:
    return f"{names[fact.source]} → {relation_words(fact.relation)} → {names[fact.target]}"


def period_words(fact: Fact) -> str:
    """When a fact held or, for a simulated one, when it happened. Empty if that is not known."""
    if fact.run:
        return f"simulated hour {(fact.minute or 0) // 60}"
    start = f"from {fact.valid_at}" if fact.valid_at else ""
    end = f"until {fact.invalid_at}" if fact.invalid_at else ""
    period = " ".join(filter(None, [start, end]))
    return period if fact.current else ", ".join(filter(None, ["expired", period]))
