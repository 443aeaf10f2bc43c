"""What a comparison found. Effects and levels are in points: 1 is one person in a hundred."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel

from mirofish_core.analysis.measures import Judging, MeasureName, SegmentMeasure

SpeechMode = Literal["fresh", "recorded"]


class Figures(BaseModel):
    """How one repeat of one option ended."""

    overall: dict[MeasureName, float]
    segments: dict[str, dict[SegmentMeasure, float]]


class Effect(BaseModel):
    """The mean paired difference from the baseline, with its 95% interval."""

    name: str
    effect: float
    low: float
    high: float


class Outcome(BaseModel):
    """An option, what it `changes` in plain words, and the figures of each of its repeats."""

    name: str
    changes: list[str] = []
    repeats: list[Figures]


class OptionResult(Outcome, Effect):
    """`level` is the measure's mean; 9 repeats in 10 end between `level_low` and `level_high`.

    `wins` counts the repeats in which it beat the baseline. The effects in `segments` are on
    the judging's `segment_measure`.
    """

    level: float
    level_low: float
    level_high: float
    wins: int
    segments: list[Effect]


class Verdict(BaseModel):
    """The `leader` is best on average. `lead`, `low`, `high` and `wins` set it against `rival`.

    The rival is the option that it is least clearly ahead of. A lead is a gain, so it is never
    negative, whichever way is better. `tied` lists the options that it does not clearly beat.

    `winner`: it clearly beats every other option. `uncertain`: an interval includes zero.
    `small`: it is ahead, but by less than the margin. `same`: leader and rival ended alike in
    every repeat. `alone`: there is only a baseline, and so no rival.
    """

    kind: Literal["winner", "uncertain", "small", "same", "alone"]
    leader: str
    rival: str = ""
    lead: float = 0
    low: float = 0
    high: float = 0
    wins: int = 0
    tied: list[str] = []


class Comparison(BaseModel):
    """`comparison.json`. The first option is the baseline.

    With `recorded` speech the cast's posts were written once for each option, so the intervals
    leave out how differently the cast might have spoken.
    """

    id: str
    created: datetime
    proposition: str
    repeats: int
    speech: SpeechMode
    judging: Judging
    options: list[OptionResult]
    winner: str | None
    verdict: Verdict

    @property
    def title(self) -> str:
        return " · ".join(option.name for option in self.options)
