"""What a task works with, and the one place that picks a model or offline."""

import threading
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from mirofish_core.jobs.progress import Progress
from mirofish_core.models.local import LocalModels
from mirofish_core.models.store import AnswerStore
from mirofish_core.workspace.project import Project
from mirofish_core.workspace.settings import Settings, load_settings

if TYPE_CHECKING:
    from mirofish_core.models.gateway import Gateway
    from mirofish_core.models.paste.messages import PasteMessage

M = TypeVar("M")
L = TypeVar("L")


class Toolkit(ExitStack):
    """Opens each thing on first use, and closes them all at the end of the task."""

    def __init__(
        self,
        project: Project,
        progress: Progress,
        step: str = "",
        settings: Settings | None = None,
    ) -> None:
        super().__init__()
        self.project = project
        self.progress = progress
        self.settings = settings or load_settings()
        self._step = step
        self._opening = threading.Lock()

    def choose(
        self, *, with_model: Callable[["Gateway"], M], offline: Callable[[], L], paste: bool = True
    ) -> M | L:
        """Without `paste`, paste mode works offline: for steps that are not worth a paste."""
        if self.settings.has_endpoint or (paste and self.settings.pastes):
            with self._opening:  # Calls that run side by side must share one gateway.
                gateway = self._gateway
            return with_model(gateway)
        return offline()

    def messages_to_paste(self) -> list["PasteMessage"]:
        return self._gateway.messages_to_paste()

    def retry_fallbacks_next_time(self) -> None:
        """For a task that is never replayed, so that a mended model can mend its result."""
        if self.settings.llm_model_name:
            self.callback(self._gateway.forget_fallbacks)

    @cached_property
    def local(self) -> LocalModels:
        return LocalModels(self.settings, self._answers, self.progress)

    @cached_property
    def _answers(self) -> AnswerStore:
        return self.enter_context(closing(AnswerStore(self.project.answers_path)))

    @cached_property
    def _gateway(self) -> "Gateway":
        from mirofish_core.models.gateway import Gateway

        gateway = Gateway(self.settings, self._answers, self.progress, self._step)
        return self.enter_context(closing(gateway))
