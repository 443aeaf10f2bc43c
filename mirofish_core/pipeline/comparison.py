"""Comparing options, testing the assumptions behind the answer, and replaying a repeat."""

import operator
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial, reduce
from typing import Any

from pydantic import Field

from mirofish_core.analysis.arms import Arm, speakers_kept_silent
from mirofish_core.analysis.drafts import likely_target
from mirofish_core.analysis.executors import dask_cluster, local_processes
from mirofish_core.analysis.measures import Judging
from mirofish_core.analysis.options import Option, check_options
from mirofish_core.analysis.plan import MAX_REPEATS, ComparisonPlan
from mirofish_core.analysis.ranking import with_target
from mirofish_core.analysis.runner import MODEL_THREADS, RepeatRunner
from mirofish_core.analysis.saved import ComparisonFolder
from mirofish_core.analysis.spelling import at
from mirofish_core.audience.costs import estimate_messages
from mirofish_core.jobs.job import Job
from mirofish_core.models.spending import Estimate
from mirofish_core.pipeline.audience import judge
from mirofish_core.pipeline.run_checks import check_model, model_name
from mirofish_core.pipeline.run_costs import estimate_simulation
from mirofish_core.pipeline.run_options import RunOptions
from mirofish_core.pipeline.simulation import Simulate, Simulated, voice
from mirofish_core.pipeline.task import Task
from mirofish_core.pipeline.toolkit import Toolkit
from mirofish_core.simulation.branching import branch_config
from mirofish_core.simulation.platforms.registry import platform_rules
from mirofish_core.simulation.runs import create_run, load_config
from mirofish_core.simulation.schema import RunConfig
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.files import read_model, write_model
from mirofish_core.workspace.project import Project, new_id
from mirofish_core.workspace.settings import load_settings
from mirofish_core.world.appraisal import appraised_together, message_of, unappraised
from mirofish_core.world.files import load_world_to_run
from mirofish_core.world.schema import World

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

    @classmethod
    def kept_in(cls, folder: ComparisonFolder) -> "Compare":
        """What a comparison was asked to do. Format 1 kept only the plan."""
        if folder.request_path.exists():
            kept = read_model(folder.request_path, cls)
            return kept.model_copy(update={"comparison_id": folder.id})
        folder.check_exists()
        plan = folder.plan()
        return cls(
            comparison_id=folder.id,
            options=[arm.option for arm in plan.arms],
            repeats=plan.repeats,
            judging=plan.judging,
            created=plan.created,
        )

    def keep(self, project: Project) -> None:
        """Before any worker starts, so that not even an instant Stop loses what was typed."""
        with Job(project).exclusive():
            write_model(ComparisonFolder.of(project, self.comparison_id).request_path, self)

    def again(self, **changes: Any) -> "Compare":
        """A new comparison like this one."""
        fresh = {"comparison_id": new_id("comparison"), "created": datetime.now(UTC)}
        return self.model_copy(update=fresh | changes)

    def plan(self, project: Project) -> ComparisonPlan:
        """What would run, with its texts not yet judged, or the reason why it cannot start."""
        check_options(self.options)
        if not 2 <= self.repeats <= MAX_REPEATS:
            raise UserError(
                f"Choose from 2 to {MAX_REPEATS} repeats: one run alone gives no interval."
            )
        if self.run_options.engine == "oasis":
            raise UserError(NO_OASIS)
        base = starting_point(project, self.from_run)
        world = base.world = self.run_options.applied_to(base.world)
        base.seed, silent = self.run_options.seed, speakers_kept_silent(self.options, world)
        arms = [_checked(Arm.of(option, base, silent)) for option in self.options]
        events = [event for arm in arms for event in arm.config.world.events]
        target = self.judging.target or likely_target(world, silent, events)
        judging = self.judging.model_copy(update={"target": target})
        return ComparisonPlan(
            created=self.created,
            repeats=self.repeats,
            speech="fresh",
            judging=with_target(judging, world.options if world.is_choice else []),
            arms=arms,
            from_run=self.from_run,
            silent=[world.member(member).name for member in silent],
        )

    def run(self, kit: Toolkit) -> str:
        folder = ComparisonFolder.of(kit.project, self.comparison_id)
        write_model(folder.request_path, self)
        if not (folder.plan_path.exists() and folder.plan().is_playable):
            plan = self._judged_plan(kit)
            folder.forget_repeats()
            write_model(folder.plan_path, plan)
        runner = _runner(kit, folder, self.dask)
        check_model(runner.plan.arms[0].config, kit.settings)
        if (
            runner.voice.budgeted
            and self.full
            and (self.dask or kit.settings.mirofish_dask_address)
        ):
            kit.progress.notice(
                "Full repeats call the model, and no key leaves this computer, so they run here "
                "and not on the Dask cluster."
            )
        runner.compare()
        return folder.id

    def estimate(self, project: Project) -> Estimate:
        worlds = [arm.config.world for arm in self.plan(project).arms]
        model = load_settings().llm_model_name
        texts = {message_of(w, item) for w in worlds for item in unappraised(w, model)}
        runs = worlds * (self.repeats if self.full else 1)
        return estimate_messages(len(texts)) + _estimate_runs(runs)

    def _judged_plan(self, kit: Toolkit) -> ComparisonPlan:
        """All the options' texts are judged at once, which in paste mode is one message."""
        plan = self.plan(kit.project)
        worlds = appraised_together([arm.config.world for arm in plan.arms], judge(kit))
        for arm, world in zip(plan.arms, worlds, strict=True):
            arm.config.world, arm.config.model = world, model_name(kit.settings)
        plan.speech = "recorded" if voice(kit).budgeted and not self.full else "fresh"
        return plan


class VaryAssumptions(Task[str]):
    title = "Testing the assumptions"
    comparison_id: str
    dask: str = ""

    def run(self, kit: Toolkit) -> str:
        folder = ComparisonFolder.of(kit.project, self.comparison_id)
        runner = _runner(kit, folder, self.dask)
        runner.plan.check_playable()
        if _unrecorded(folder, runner.plan):
            check_model(runner.plan.arms[0].config, kit.settings)
        runner.vary_assumptions()
        return folder.id

    def estimate(self, project: Project) -> Estimate:
        folder = ComparisonFolder.of(project, self.comparison_id)
        return _estimate_runs([arm.config.world for arm in _unrecorded(folder, folder.plan())])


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
        return RunConfig(world=load_world_to_run(project))
    run = project.run(run_id)
    if not run.config_path.exists():
        raise UserError(f"This project has no run “{run.id}”. `mirofish list` shows them.")
    if (config := load_config(run)).engine == "oasis":
        raise UserError(NO_OASIS)
    whole = branch_config(run, 0)
    settings = config.revisions[-1].world if config.revisions else config.world
    world = settings.model_copy(update={"events": whole.world.events})
    return RunConfig(world=world, removed=config.removed)


def _checked(arm: Arm) -> Arm:
    world = arm.config.world
    with at(f"Option “{arm.option.name}”"):
        if not world.crowd.size and not world.is_open:
            raise UserError("its crowd is empty, so there is no public opinion to compare.")
        RunOptions(voiced=world.crowd.voiced).applied_to(world)
        for platform in world.platforms:
            platform_rules(world, platform)
    return arm


def _estimate_runs(worlds: Sequence[World]) -> Estimate:
    """A few runs go side by side, sharing the endpoint's slots, and the rest wait for them."""
    runs = list(map(estimate_simulation, worlds))
    groups = (runs[first : first + MODEL_THREADS] for first in range(0, len(runs), MODEL_THREADS))
    return sum((replace(reduce(operator.or_, group), parts=()) for group in groups), Estimate())


def _unrecorded(folder: ComparisonFolder, plan: ComparisonPlan) -> list[Arm]:
    return [
        arm
        for index, arm in enumerate(plan.arms)
        if arm.config.model and not folder.speech_path(index).exists()
    ]


def _runner(kit: Toolkit, folder: ComparisonFolder, dask: str) -> RepeatRunner:
    plan = folder.plan()
    address = dask or kit.settings.mirofish_dask_address
    crowd = max(arm.config.world.crowd.size for arm in plan.arms)
    pool = partial(dask_cluster, address) if address else partial(local_processes, crowd)
    return RepeatRunner(folder, plan, voice(kit), judge(kit), pool, kit.progress)
