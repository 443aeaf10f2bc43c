"""A comparison's frozen inputs, from which each of its repeats follows."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from pydantic import BaseModel

from mirofish_core.analysis.assumptions import Draw, assuming, draw, repeat_seed
from mirofish_core.analysis.comparison import (
    Comparison,
    ComparisonSetting,
    OptionRepeats,
    SpeechMode,
)
from mirofish_core.analysis.measures import Judging
from mirofish_core.analysis.options import Option
from mirofish_core.analysis.ranking import ranked
from mirofish_core.analysis.traces import Trace
from mirofish_core.simulation.schema import RunConfig

MAX_REPEATS = 500


@dataclass(frozen=True)
class Bundle:
    """All that a repeat depends on. It holds no key and names no file, so it can run anywhere."""

    config: RunConfig
    seed: int
    positions: Draw

    def drawn(self) -> RunConfig:
        world = assuming(self.config.world, self.positions)
        return self.config.model_copy(update={"world": world, "seed": self.seed})


class Arm(BaseModel):
    """An option as it was given, what it changes in plain words, and the run that it makes."""

    option: Option
    changes: list[str]
    config: RunConfig


class Plan(BaseModel):
    """`plan.json`. Editing the project's world afterwards does not change it."""

    created: datetime
    repeats: int
    speech: SpeechMode
    judging: Judging
    arms: list[Arm]

    def seed(self, repeat: int) -> int:
        """The same for every option, which is what pairs them. Repeats count from 1."""
        return repeat_seed(self.arms[0].config.seed, repeat)

    def bundle(self, config: RunConfig, repeat: int) -> Bundle:
        return Bundle(config, self.seed(repeat), draw(config.world, self.seed(repeat)))

    def trace_names(self) -> list[list[str]]:
        """By option, then by repeat."""
        repeats = range(1, self.repeats + 1)
        return [[f"{arm}-{repeat}" for repeat in repeats] for arm in range(len(self.arms))]

    def judged(self, comparison_id: str, traces: Sequence[Sequence[Trace]]) -> Comparison:
        outcomes = [
            OptionRepeats(
                name=arm.option.name, changes=arm.changes, repeats=[t.figures() for t in own]
            )
            for arm, own in zip(self.arms, traces, strict=True)
        ]
        setting = ComparisonSetting(
            id=comparison_id,
            created=self.created,
            proposition=self.arms[0].config.world.proposition,
            repeats=self.repeats,
            speech=self.speech,
        )
        return ranked(setting, outcomes, self.judging)
