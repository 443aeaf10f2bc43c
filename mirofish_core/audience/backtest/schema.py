"""A file of past results, and how a judge did on it."""

from datetime import UTC, datetime
from typing import Literal

from pydantic import BaseModel, Field

# A "rating" is a poll's average support from 0 to 100, and a "share" its percentage in favour.
TestKind = Literal["messages", "rating", "share", "pairs"]
SupportIs = Literal["rating", "share"]


class Case(BaseModel, frozen=True):
    """All that the judge is shown of one row. It has no place for the outcome."""

    proposition: str = ""
    story: str = ""
    group: str = ""
    text: str = ""
    a: str = ""
    b: str = ""


class RealResult(BaseModel):
    """`real` is in points, or for a pair 1 if a won and 0 if b did. `se` is its standard error."""

    real: float | None = None
    se: float = 0


class PastResults(BaseModel):
    file: str
    kind: TestKind
    cases: list[Case]
    results: list[RealResult]


class Prediction(BaseModel):
    """With a 95% interval. For a pair, each is the chance that a wins."""

    predicted: float | None = None
    low: float | None = None
    high: float | None = None
    reason: str = ""


class BacktestRow(Prediction, RealResult, Case, frozen=True):
    pass


class Score(BaseModel):
    """One measure of the judge, beside the same measure of a guess that takes no judgement."""

    measure: str
    judge: float
    baseline: float | None = None
    baseline_is: str = ""


class Backtest(BaseModel):
    """`error` is what saving it would contribute to the judge's error, from `scored` rows."""

    file: str
    kind: TestKind
    judge: str
    made: datetime = Field(default_factory=lambda: datetime.now(UTC))
    rows: list[BacktestRow]
    scored: int
    scores: list[Score]
    error: float | None = None
