"""A task is a piece of work as data, so that a page or a command can hand it to a worker."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from importlib import import_module
from typing import Any, ClassVar, Generic, TypeVar, get_type_hints

from pydantic import BaseModel, JsonValue, TypeAdapter

from mirofish_core.jobs.desk import Desk
from mirofish_core.jobs.job import Job
from mirofish_core.jobs.status import Call, PasteNeeded, Reporter, Status
from mirofish_core.models.spending import Estimate
from mirofish_core.pipeline.pasting import end_waiting, start_waiting
from mirofish_core.pipeline.toolkit import Toolkit
from mirofish_core.workspace.project import Project
from mirofish_core.workspace.settings import PASTE, load_settings

R = TypeVar("R")
Watcher = Callable[[Status], None]


class Task(BaseModel, ABC, Generic[R]):
    """Subclasses live in this package. Running one again after a kill must be safe.

    `by_paste` runs this one task in paste mode, whatever the settings say.
    """

    title: ClassVar[str]
    by_paste: bool = False

    @abstractmethod
    def run(self, kit: Toolkit) -> R: ...

    def estimate(self, project: Project) -> Estimate:
        """What it would ask of a language model, before anything is spent."""
        return Estimate()

    def as_text(self, result: R) -> str:
        """The result for a terminal, when it arrives after a paste."""
        return self.result_type().dump_json(result, indent=1).decode()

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


def task_of(call: Call) -> Task[Any]:
    module, _, name = call.task.rpartition(".")
    task: Task[Any] = getattr(import_module(f"{__package__}.{module}"), name)(**call.params)
    return task


def run_call(
    project: Project, call: Call, progress: Reporter, *, at_desk: bool = False
) -> JsonValue:
    task, settings = task_of(call), load_settings()
    if task.by_paste:
        settings = settings.model_copy(update={"llm_model_name": PASTE})
    with Toolkit(project, progress, call.title, settings) as kit:
        if settings.has_endpoint and (estimate := task.estimate(project)).calls:
            progress.expect(f"{call.title}: {estimate.describe(settings)}")
        try:
            result: JsonValue = task.result_type().dump_python(task.run(kit), mode="json")
        except PasteNeeded:
            raise start_waiting(project, call, kit.messages_to_paste(), at_desk) from None
    end_waiting(project, call, at_desk)
    return result
