"""A comparison's frozen inputs, from which each of its repeats follows."""

from collections.abc import Sequence
from datetime import datetime

from pydantic import BaseModel

from mirofish_core.analysis.arms import Arm
from mirofish_core.analysis.assumptions import draw, repeat_seed
from mirofish_core.analysis.bundles import Bundle
from mirofish_core.analysis.comparison import (
    Comparison,
    ComparisonSetting,
    OptionRepeats,
    SpeechMode,
)
from mirofish_core.analysis.debate import development_shares, objections_in, reactions_in
from mirofish_core.analysis.measures import Judging
from mirofish_core.analysis.misjudging import Misjudging
from mirofish_core.analysis.ranking import ranked
from mirofish_core.analysis.traces import Trace
from mirofish_core.simulation.schema import ENGINE_VERSION, RunConfig
from mirofish_core.workspace.errors import UserError
from mirofish_core.world.schema import World

MAX_REPEATS = 500


class ComparisonPlan(BaseModel):
    """`plan.json`. Editing the project's world afterwards does not change it."""

    created: datetime
    repeats: int
    speech: SpeechMode
    judging: Judging
    arms: list[Arm]
    from_run: str | None = None
    silent: list[str] = []

    @property
    def world(self) -> World:
        """The baseline's."""
        return self.arms[0].config.world

    @property
    def is_playable(self) -> bool:
        return self.arms[0].config.engine_version == ENGINE_VERSION

    def check_playable(self) -> None:
        if not self.is_playable:
            raise UserError(
                "This comparison was made by an earlier engine, so its repeats cannot be played "
                "again. Run its options as a new comparison."
            )

    def seed(self, repeat: int) -> int:
        """The same for every option, which is what pairs them. Repeats count from 1."""
        return repeat_seed(self.arms[0].config.seed, repeat)

    def bundle(self, option: int, config: RunConfig, repeat: int) -> Bundle:
        """`config` is that option's run, with any recorded speech."""
        return Bundle(
            config,
            self.seed(repeat),
            draw(config.world, self.seed(repeat)),
            Misjudging(config.seed, repeat, self.repeats),
            self._differing_events(self.arms[option]),
        )

    def trace_names(self) -> list[list[str]]:
        """By option, then by repeat."""
        repeats = range(1, self.repeats + 1)
        return [[f"{arm}-{repeat}" for repeat in repeats] for arm in range(len(self.arms))]

    def result(self, comparison_id: str, traces: Sequence[Sequence[Trace]]) -> Comparison:
        world, options = self.world, list(map(self._summary, self.arms, traces))
        setting = ComparisonSetting(
            id=comparison_id,
            created=self.created,
            proposition=world.proposition,
            repeats=self.repeats,
            speech=self.speech,
            from_run=self.from_run,
            choices=world.options if world.is_choice else [],
            is_open=world.is_open,
            opinion_known=world.opinion_is_known,
            judge_error_included=True,
            silent=self.silent,
            private=sorted({name for option in options for name in option.private}),
        )
        return ranked(setting, options, self.judging)

    def _summary(self, arm: Arm, traces: Sequence[Trace]) -> OptionRepeats:
        debates = [trace.debate for trace in traces]
        alike = {other.option.name: arm.why_alike(other) for other in self.arms}
        return OptionRepeats(
            name=arm.option.name,
            changes=arm.changes,
            repeats=[trace.figures() for trace in traces],
            judgements=arm.judgements(),
            only_statements=arm.only_statements,
            alike={name: reason for name, reason in alike.items() if reason},
            reactions=reactions_in(debates, arm.config.world),
            objections=objections_in(debates),
            developments=development_shares(debates, arm.config.world),
            private=arm.private_documents(),
        )

    def _differing_events(self, arm: Arm) -> tuple[int, ...]:
        """Those of its events that some other option lacks, by their number in its world."""
        return tuple(
            index
            for index, event in enumerate(arm.config.world.events)
            if any(event not in other.config.world.events for other in self.arms)
        )
