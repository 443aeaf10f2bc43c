"""Comparing options, testing the assumptions behind the answer, and replaying a repeat."""

from datetime import UTC, datetime
from functools import partial

from pydantic import Field

from mirofish_core.analysis.executors import dask_cluster, local_processes
from mirofish_core.analysis.measures import Judging
from mirofish_core.analysis.options import Option, check_options
from mirofish_core.analysis.plan import MAX_REPEATS, Arm, Plan
from mirofish_core.analysis.saved import ComparisonFolder
from mirofish_core.analysis.spelling import at
from mirofish_core.analysis.study import Study
from mirofish_core.models.spending import Estimate
from mirofish_core.pipeline.audience import judge
from mirofish_core.pipeline.run_costs import APPRAISAL, estimate_simulation
from mirofish_core.pipeline.run_options import RunOptions
from mirofish_core.pipeline.simulation import (
    Simulate,
    Simulated,
    check_model,
    model_name,
    voice,
)
from mirofish_core.pipeline.task import Task
from mirofish_core.pipeline.toolkit import Toolkit
from mirofish_core.simulation.branching import branch_config
from mirofish_core.simulation.platforms.registry import platform_rules
from mirofish_core.simulation.runs import create_run, load_config
from mirofish_core.simulation.schema import RunConfig
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.files import write_model
from mirofish_core.workspace.project import Project
from mirofish_core.world.appraisal import appraised, unappraised
from mirofish_core.world.files import load_world
from mirofish_core.world.schema import PLATFORMS

NO_OASIS = (
    "Options cannot be compared on OASIS: it has no crowd to measure, and it never plays the "
    "same way twice, so the options could not share their draws. Use the native engine."
)


class Compare(Task[str]):
    """Freezes the plan if there is none yet, and otherwise resumes. Gives the comparison's id.

    The options change the world of the run `from_run` or, with none, the project's.
    """

    title = "Comparing options"
    comparison_id: str
    options: list[Option]
    repeats: int = 20
    judging: Judging = Judging()
    full: bool = False
    from_run: str | None = None
    run_options: RunOptions = RunOptions()
    dask: str = ""
    created: datetime = Field(default_factory=partial(datetime.now, UTC))

    def arms(self, project: Project) -> list[Arm]:
        """What each option would run, or the reason why the comparison cannot start."""
        check_options(self.options)
        if not 2 <= self.repeats <= MAX_REPEATS:
            raise UserError(
                f"Choose from 2 to {MAX_REPEATS} repeats: one run alone gives no interval."
            )
        if self.run_options.engine == "oasis":
            raise UserError(NO_OASIS)
        base = starting_point(project, self.from_run)
        base.world, base.seed = self.run_options.applied_to(base.world), self.run_options.seed
        return [_arm(option, base) for option in self.options]

    def run(self, kit: Toolkit) -> str:
        folder = ComparisonFolder.of(kit.project, self.comparison_id)
        if not folder.plan_path.exists():
            write_model(folder.plan_path, self._plan(kit))
        study = _study(kit, folder, self.dask)
        check_model(study.plan.arms[0].config, kit.settings)
        if study.voice.budgeted and self.full and (self.dask or kit.settings.mirofish_dask_address):
            kit.progress.notice(
                "Full repeats call the model, and no key leaves this computer, so they run here "
                "and not on the Dask cluster."
            )
        study.compare()
        return folder.id

    def estimate(self, project: Project) -> Estimate:
        worlds = [arm.config.world for arm in self.arms(project)]
        runs = sum(map(estimate_simulation, worlds), Estimate())
        new_texts = APPRAISAL * sum(bool(unappraised(world)) for world in worlds)
        return runs * (self.repeats if self.full else 1) + new_texts

    def _plan(self, kit: Toolkit) -> Plan:
        arms, appraiser = self.arms(kit.project), judge(kit)
        for arm in arms:
            arm.config.world = appraised(arm.config.world, appraiser)
            arm.config.model = model_name(kit.settings)
        return Plan(
            created=self.created,
            repeats=self.repeats,
            speech="recorded" if voice(kit).budgeted and not self.full else "fresh",
            judging=self.judging,
            arms=arms,
        )


class VaryAssumptions(Task[str]):
    title = "Testing the assumptions"
    comparison_id: str
    dask: str = ""

    def run(self, kit: Toolkit) -> str:
        folder = ComparisonFolder.of(kit.project, self.comparison_id)
        study = _study(kit, folder, self.dask)
        if _unrecorded(folder, study.plan):
            check_model(study.plan.arms[0].config, kit.settings)
        study.vary_assumptions()
        return folder.id

    def estimate(self, project: Project) -> Estimate:
        folder = ComparisonFolder.of(project, self.comparison_id)
        worlds = [arm.config.world for arm in _unrecorded(folder, folder.plan())]
        return sum(map(estimate_simulation, worlds), Estimate())


class ReplayRepeat(Task[Simulated]):
    """Makes a full run of one repeat. Whatever a model said in it is stored, so it is free."""

    title = Simulate.title
    run_id: str
    comparison_id: str
    option: str
    repeat: int

    def run(self, kit: Toolkit) -> Simulated:
        run = kit.project.run(self.run_id)
        if not run.config_path.exists():
            folder = ComparisonFolder.of(kit.project, self.comparison_id)
            config = folder.repeat_config(self.option, self.repeat)
            check_model(config, kit.settings)
            create_run(run, config)
        return Simulate(run_id=run.id).run(kit)


def starting_point(project: Project, run_id: str | None) -> RunConfig:
    """The project's world or, for a run, its last settings and all that was posted or removed."""
    if run_id is None:
        return RunConfig(world=load_world(project))
    run = project.run(run_id)
    if not run.config_path.exists():
        raise UserError(f"This project has no run “{run.id}”. `mirofish list` shows them.")
    if (config := load_config(run)).engine == "oasis":
        raise UserError(NO_OASIS)
    whole = branch_config(run, 0)
    settings = config.revisions[-1].world if config.revisions else config.world
    world = settings.model_copy(update={"events": whole.world.events})
    return RunConfig(world=world, removed=config.removed)


def _arm(option: Option, base: RunConfig) -> Arm:
    world = option.applied_to(base.world)
    with at(f"Option “{option.name}”"):
        if not world.crowd.size:
            raise UserError("its crowd is empty, so there is no public opinion to compare.")
        RunOptions(voiced=world.crowd.voiced).applied_to(world)
        for platform in PLATFORMS:
            platform_rules(world, platform)
    config = base.model_copy(update={"world": world})
    return Arm(option=option, changes=option.described(base.world), config=config)


def _unrecorded(folder: ComparisonFolder, plan: Plan) -> list[Arm]:
    return [
        arm
        for index, arm in enumerate(plan.arms)
        if arm.config.model and not folder.speech_path(index).exists()
    ]


def _study(kit: Toolkit, folder: ComparisonFolder, dask: str) -> Study:
    plan = folder.plan()
    address = dask or kit.settings.mirofish_dask_address
    crowd = max(arm.config.world.crowd.size for arm in plan.arms)
    pool = partial(dask_cluster, address) if address else partial(local_processes, crowd)
    return Study(folder, plan, voice(kit), judge(kit), pool, kit.progress)
