"""The things by which options can be compared, and which way is better."""

from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

OpinionMeasure = Literal["support", "opposition", "lead"]
MeasureName = OpinionMeasure | Literal["voice", "volume", "reach"]


@dataclass(frozen=True)
class Measure:
    """Each is on a scale of 100 people or posts, so that one margin suits any size of crowd."""

    label: str
    meaning: str
    higher_is_better: bool
    level_unit: str = "%"
    meaning_in_choice: str = ""


MEASURES: dict[MeasureName, Measure] = {
    "support": Measure(
        "Support",
        "the share of the public in favour at the end",
        higher_is_better=True,
        meaning_in_choice="the share of the public that picks {target} at the end",
    ),
    "opposition": Measure(
        "Opposition",
        "the share of the public against at the end",
        higher_is_better=False,
        meaning_in_choice="the share of the public that picks a rival of {target} at the end",
    ),
    "lead": Measure(
        "Lead",
        "support minus opposition at the end",
        higher_is_better=True,
        level_unit="",
        meaning_in_choice="the share of {target} minus that of its strongest rival at the end",
    ),
    "voice": Measure(
        "Share of voice",
        "the share of all posts that are in favour",
        higher_is_better=True,
        meaning_in_choice="the share of all posts that back {target}",
    ),
    "volume": Measure("Peak volume", "posts per 100 people in the busiest hour", False, ""),
    "reach": Measure("Reach", "the share of the public that saw any post", False),
}


class Judging(BaseModel):
    """How a winner is picked. It can be changed afterwards, without running anything again."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, frozen=True)

    measure: MeasureName = "support"
    better: Literal["higher", "lower"] | None = Field(None, description="Unset: the usual way")
    margin: float = Field(0.5, ge=0, description="Points by which a winner beats every other")
    target: str = Field("", description="Where people pick among choices, the one to measure")

    @property
    def higher_is_better(self) -> bool:
        usual = MEASURES[self.measure].higher_is_better
        return usual if self.better is None else self.better == "higher"

    @property
    def sign(self) -> int:
        """Turns a difference in the measure into a gain."""
        return 1 if self.higher_is_better else -1

    @property
    def segment_measure(self) -> OpinionMeasure:
        """Only opinion is known by segment."""
        return self.measure if self.measure in ("opposition", "lead") else "support"

    @property
    def meaning(self) -> str:
        measure = MEASURES[self.measure]
        in_choice = measure.meaning_in_choice.format(target=self.target) if self.target else ""
        return f"{measure.label} is {in_choice or measure.meaning}."
