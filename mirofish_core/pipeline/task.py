"""A task is a piece of work as data, so that a page or a command can hand it to a worker."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from importlib import import_module
from typing import Any, ClassVar, Generic, TypeVar, get_type_hints

from pydantic import BaseModel, JsonValue, TypeAdapter

from mirofish_core.jobs.desk import Desk
from mirofish_core.jobs.job import Job
from mirofish_core.jobs.status import Call, Reporter, Status
from mirofish_core.models.spending import Estimate
from mirofish_core.pipeline.toolkit import Toolkit
from mirofish_core.workspace.project import Project

R = TypeVar("R")
Watcher = Callable[[Status], None]


class Task(BaseModel, ABC, Generic[R]):
    """Subclasses live in this package. Running one again after a kill must be safe."""

    title: ClassVar[str]

    @abstractmethod
    def run(self, kit: Toolkit) -> R: ...

    def estimate(self, project: Project) -> Estimate:
        """What it would ask of a language model, before anything is spent."""
        return Estimate()

    def call(self) -> Call:
        module = type(self).__module__.removeprefix(f"{__package__}.")
        name = f"{module}.{type(self).__name__}"
        return Call(task=name, title=self.title, params=self.model_dump(mode="json"))

    @classmethod
    def result_type(cls) -> TypeAdapter[R]:
        return TypeAdapter(get_type_hints(cls.run)["return"])

    def result(self, finished: Status) -> R:
        return self.result_type().validate_python(finished.results[-1])

    def perform(self, project: Project, watch: Watcher | None = None) -> R:
        """Run it as the project's job, and wait."""
        start_job(project, self)
        return self.result(Job(project).wait(watch))

    def ask(self, project: Project, watch: Watcher | None = None, *, owned: bool = False) -> R:
        """Have the desk answer it, and wait. For tasks that change no step."""
        for status in Desk.of(project).send(self.call(), owned=owned).follow():
            if watch:
                watch(status)
        return self.result(status)


def start_job(project: Project, *tasks: Task[Any]) -> None:
    Job(project).start([task.call() for task in tasks])


def run_call(project: Project, call: Call, progress: Reporter) -> JsonValue:
    module, _, name = call.task.rpartition(".")
    task: Task[Any] = getattr(import_module(f"{__package__}.{module}"), name)(**call.params)
    with Toolkit(project, progress, step=call.title) as kit:
        if kit.settings.llm_model_name and (estimate := task.estimate(project)).calls:
            progress.expect(f"{call.title}: {estimate.describe(kit.settings)}")
        result: JsonValue = task.result_type().dump_python(task.run(kit), mode="json")
    return result
