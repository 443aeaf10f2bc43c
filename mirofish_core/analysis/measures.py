"""The five things by which options can be compared, and which way is better."""

from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

MeasureName = Literal["support", "opposition", "voice", "volume", "reach"]
SegmentMeasure = Literal["support", "opposition"]


@dataclass(frozen=True)
class Measure:
    """Each is on a scale of 100 people or posts, so that one margin suits any size of crowd."""

    label: str
    meaning: str
    higher_is_better: bool
    level_unit: str = "%"


MEASURES: dict[MeasureName, Measure] = {
    "support": Measure("Support", "the share of the public in favour at the end", True),
    "opposition": Measure("Opposition", "the share of the public against at the end", False),
    "voice": Measure("Share of voice", "the share of all posts that are in favour", True),
    "volume": Measure("Peak volume", "posts per 100 people in the busiest hour", False, ""),
    "reach": Measure("Reach", "the share of the public that saw any post", False),
}


class Judging(BaseModel):
    """How a winner is picked. It can be changed afterwards, without running anything again."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, frozen=True)

    measure: MeasureName = "support"
    better: Literal["higher", "lower"] | None = Field(None, description="Unset: the usual way")
    margin: float = Field(0.5, ge=0, description="Points by which a winner beats every other")

    @property
    def higher_is_better(self) -> bool:
        usual = MEASURES[self.measure].higher_is_better
        return usual if self.better is None else self.better == "higher"

    @property
    def sign(self) -> int:
        """Turns a difference in the measure into a gain."""
        return 1 if self.higher_is_better else -1

    @property
    def segment_measure(self) -> SegmentMeasure:
        """Only opinion is known by segment."""
        return "opposition" if self.measure == "opposition" else "support"
