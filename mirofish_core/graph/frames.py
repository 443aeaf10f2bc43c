"""The graph as tables."""

from collections.abc import Mapping, Sequence

import pandas as pd

from mirofish_core.graph.schema import Entity, Fact, Statement

FACT_FIELDS = ["text", "valid_at", "invalid_at", "expired_at", "current", "run"]


def entity_frame(entities: Sequence[Entity]) -> pd.DataFrame:
    return pd.DataFrame([e.model_dump() for e in entities], columns=list(Entity.model_fields))


def fact_frame(facts: Sequence[Fact], names: Mapping[str, str]) -> pd.DataFrame:
    """`source` and `target` are names."""
    rows = [
        (
            names[fact.source],
            fact.relation,
            names[fact.target],
            *(getattr(fact, field) for field in FACT_FIELDS),
            *((fact.span.document, fact.span.text) if fact.span else (None, None)),
        )
        for fact in facts
    ]
    return pd.DataFrame(
        rows, columns=["source", "relation", "target", *FACT_FIELDS, "document", "sentence"]
    )


def statement_frame(statements: Sequence[Statement], names: Mapping[str, str]) -> pd.DataFrame:
    rows = [(names[s.entity], s.kind, s.words, s.span.document, s.span.text) for s in statements]
    return pd.DataFrame(rows, columns=["entity", "kind", "words", "document", "sentence"])
