"""Step 4: running a world, and branching a run."""

from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import BaseModel, Field

from mirofish_core.models.spending import Estimate
from mirofish_core.pipeline.run_checks import (
    check_engine,
    check_judge,
    check_model,
    model_name,
    refuse_without_a_model,
)
from mirofish_core.pipeline.run_costs import check_affordable, estimate_simulation, estimate_unbuilt
from mirofish_core.pipeline.run_options import RunOptions, check_events
from mirofish_core.pipeline.task import Task
from mirofish_core.pipeline.toolkit import Toolkit
from mirofish_core.simulation.oasis.environment import oasis_python
from mirofish_core.simulation.oasis.limits import NO_BRANCH, NO_RESUME, OPINION_LABEL
from mirofish_core.simulation.schema import (
    ENGINE_VERSION,
    Happening,
    Removal,
    RunConfig,
    Shares,
)
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.project import Project, Run
from mirofish_core.workspace.settings import Settings
from mirofish_core.world.schema import Event

if TYPE_CHECKING:
    from mirofish_core.simulation.voice import Voice
    from mirofish_core.world.appraisal import Appraiser


class Opinion(BaseModel):
    start: Shares
    end: Shares


class Simulated(BaseModel):
    """`opinion` is the mean of the platforms, among whoever `opinion_of` names.

    Unless `opinion_known`, its start is a guess, and only its change means anything. An open
    question has no sides. `happenings` are the events that took place, plain posts apart.
    """

    run: str
    run_dir: Path
    proposition: str
    opinion: Opinion
    opinion_of: str
    actions: int
    voiced_turns: int
    failed_turns: int
    refused: int
    opinion_known: bool = True
    is_open: bool = False
    reach: float | None = None
    happenings: list[Happening] = []


class Simulate(Task[Simulated]):
    """Freezes the run's configuration if it has none yet, and otherwise resumes it."""

    title = "Simulating"
    run_id: str
    options: RunOptions = RunOptions()
    least_seconds: float = Field(0, ge=0, description="Plays no faster than this, to be watched")

    def check(self, project: Project, settings: Settings) -> RunConfig:
        """The configuration it would freeze, or the reason why it cannot start."""
        from mirofish_core.world.files import load_world_to_run

        check_engine(self.options.engine, settings)
        if self.options.engine == "oasis":
            check_affordable(project, settings, self.estimate(project))
        return RunConfig(
            name=self.options.name.strip(),
            world=self.options.applied_to(load_world_to_run(project)),
            seed=self.options.seed,
            engine=self.options.engine,
            model=model_name(settings),
        )

    def run(self, kit: Toolkit) -> Simulated:
        run = kit.project.run(self.run_id)
        new = None if run.config_path.exists() else self.check(kit.project, kit.settings)
        return _play(kit, run, new, self.least_seconds)

    def estimate(self, project: Project) -> Estimate:
        from mirofish_core.simulation.runs import load_config, load_state
        from mirofish_core.world.files import load_world

        if (run := project.run(self.run_id)).config_path.exists():
            config = load_config(run)
            played = load_state(run).rounds_done * config.world.clock.minutes_per_round / 60
            return estimate_simulation(config.world, config.engine, played)
        if not project.world_path.exists():
            return estimate_unbuilt(self.options.engine)
        world = self.options.applied_to(load_world(project))
        return estimate_simulation(world, self.options.engine)


class Branch(Task[Simulated]):
    """A run that is its `parent` up to `hour`. Stored answers make that part free."""

    title = "Simulating a branch"
    run_id: str
    parent: str
    hour: float = Field(ge=0, allow_inf_nan=False)
    events: list[Event] = Field(default_factory=list)
    removed: list[Removal] = Field(default_factory=list)
    name: str = Field("", max_length=120)

    def check(self, project: Project, settings: Settings) -> RunConfig:
        from mirofish_core.simulation.branching import branch_config
        from mirofish_core.simulation.runs import load_config
        from mirofish_core.world.files import exposed_documents

        parent = project.run(self.parent)
        frozen = load_config(parent)
        if frozen.engine == "oasis":
            raise UserError(NO_BRANCH)
        if early := [event.hour for event in self.events if event.hour < self.hour]:
            raise UserError(
                f"An event at hour {early[0]:g} comes before the branch at hour {self.hour:g}. "
                "Move the event later, or branch earlier."
            )
        if exposed := exposed_documents(project, frozen.world):
            raise UserError(
                f"This run was made as if {', '.join(exposed)} were public, and a branch would "
                "post from it again. Build the world again and start a new run."
            )
        check_events(self.events, frozen.world)
        config = branch_config(parent, self.hour, self.events, name=self.name.strip())
        if frozen.engine_version == ENGINE_VERSION:
            check_model(frozen, settings)
        removed = [*config.removed, *self.removed]
        return config.model_copy(update={"removed": removed, "model": model_name(settings)})

    def run(self, kit: Toolkit) -> Simulated:
        run = kit.project.run(self.run_id)
        new = None if run.config_path.exists() else self.check(kit.project, kit.settings)
        return _play(kit, run, new)

    def estimate(self, project: Project) -> Estimate:
        from mirofish_core.simulation.runs import load_config

        world = load_config(project.run(self.parent)).world
        return estimate_simulation(world, from_hour=self.hour)


def voice(kit: Toolkit) -> "Voice":
    from mirofish_core.pipeline.agents import responder
    from mirofish_core.simulation.voices.turns import PlatformVoice

    return PlatformVoice(responder(kit, paste=False))


def _play(kit: Toolkit, run: Run, new: RunConfig | None, least_seconds: float = 0) -> Simulated:
    from mirofish_core.pipeline.audience import judge
    from mirofish_core.pipeline.graph_memory import write_run_memory
    from mirofish_core.simulation.checks import check_playable
    from mirofish_core.simulation.control import slow_down, unpause
    from mirofish_core.simulation.engine import simulate
    from mirofish_core.simulation.runs import create_run, load_config, load_state
    from mirofish_core.world.appraisal import appraised

    appraiser = judge(kit)
    if new:
        check_judge(new, appraiser)
        create_run(run, new.model_copy(update={"world": appraised(new.world, appraiser)}))
    if least_seconds:
        slow_down(run, least_seconds)
    if load_state(run).status != "finished":
        config = load_config(run)
        if config.engine == "oasis" and run.state_path.exists():
            raise UserError(NO_RESUME)
        if config.engine == "native":
            check_playable(config)
        check_model(config, kit.settings)
        if not new:
            unpause(run)
        if config.engine == "oasis":
            _play_on_oasis(kit, run, appraiser)
        else:
            simulate(run, voice(kit), appraiser, kit.progress)
    write_run_memory(kit, run)
    if load_state(run).is_large:
        from mirofish_core.pipeline.why import ExplainRun

        ExplainRun(run_id=run.id).run(kit)  # Kept with the run, so that nobody waits for it later.
    return summary(run)


def _play_on_oasis(kit: Toolkit, run: Run, appraiser: "Appraiser") -> None:
    from mirofish_core.simulation.oasis.engine import simulate_on_oasis

    python = oasis_python(kit.settings)
    kit.choose(
        with_model=lambda gateway: simulate_on_oasis(run, python, gateway, appraiser, kit.progress),
        offline=refuse_without_a_model,
    )


def summary(run: Run) -> Simulated:
    from mirofish_core.analysis.metrics import headline
    from mirofish_core.simulation.record import RunRecord

    with RunRecord(run) as record:
        first, *_, last = headline(record.curves())
        from_posts = record.config.engine == "oasis"
        return Simulated(
            run=run.id,
            run_dir=run.folder,
            proposition=record.world.proposition,
            opinion=Opinion(start=first.opinion, end=last.opinion),
            opinion_of=OPINION_LABEL if from_posts else "everyone",
            opinion_known=record.world.opinion_is_known,
            is_open=record.world.is_open,
            reach=last.reach if record.world.crowd.size and not from_posts else None,
            happenings=[each for each in record.happenings() if each.kind != "post"],
            **record.state.model_dump(
                include={"actions", "voiced_turns", "failed_turns", "refused"}
            ),
        )
