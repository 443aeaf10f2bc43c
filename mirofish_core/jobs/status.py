"""The file in which a worker says what it is doing, and how it ended."""

import contextlib
import logging
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, JsonValue

from mirofish_core.workspace.errors import Paused, UserError, cause_of
from mirofish_core.workspace.files import write_model
from mirofish_core.workspace.settings import Settings

WRITE_INTERVAL = 0.1


class PasteNeeded(Paused):
    """The work goes on once a chat assistant has answered the message in the file `paste`."""

    def __init__(self, message: str, project: str = "", paste: Path | None = None) -> None:
        super().__init__(message)
        self.project = project
        self.paste = paste


class Call(BaseModel):
    """One task to run. Only the worker knows what `task` names."""

    task: str
    title: str
    params: dict[str, JsonValue]


class Status(BaseModel):
    """`results` has one entry for each finished call, so a resume knows where to start."""

    calls: list[Call]
    results: list[JsonValue] = []
    state: Literal["running", "finished", "failed", "stopped", "paused"] = "running"
    message: str = "Starting"
    done: float = 0
    total: float = 0
    draft: str = ""
    notices: dict[str, str] = {}  # Each with the title of the call that gave it.
    estimates: list[str] = []
    error: str = ""
    paste: Path | None = None

    def failure(self, project: str) -> UserError:
        """What to raise for work that did not finish."""
        if self.paste:
            return PasteNeeded(self.error, project, self.paste)
        return UserError(self.error or "The job was stopped.")

    @property
    def current(self) -> Call:
        return self.calls[min(len(self.results), len(self.calls) - 1)]

    @property
    def fraction(self) -> float:
        return min(self.done / self.total, 1) if self.total else 0


class Reporter:
    """Progress that goes to a status file, a few times a second at most."""

    def __init__(self, path: Path, status: Status, settings: Settings) -> None:
        self.status = status
        self._path = path
        self._redact = settings.redact
        self._lock = threading.RLock()
        self._due = False

    def update(self, message: str, done: float = 0, total: float = 0) -> None:
        self.status.message, self.status.done, self.status.total = message, done, total
        self._write_soon()

    def notice(self, message: str) -> None:
        with self._lock:
            self.status.notices[self._redact(message)] = self.status.current.title
        self._write_soon()

    def expect(self, estimate: str) -> None:
        """Say what the step about to start should cost."""
        self.status.estimates.append(estimate)
        self.write()

    def draft(self, text: str) -> None:
        self.status.draft = text
        self._write_soon()

    def write(self) -> None:
        with self._lock:
            self._due = False
            write_model(self._path, self.status)

    @contextlib.contextmanager
    def outcome(self) -> Iterator[None]:
        """Record how the enclosed work ends."""
        try:
            yield
            self.status.state = "finished"
        except Exception as error:  # The one place where any failure becomes a message.
            cause = cause_of(error)
            if cause is None:
                logging.getLogger(__name__).exception("A task failed")
                cause = (
                    f"MiroFish hit a fault of its own ({type(error).__name__}: {error}). "
                    "The details are in the project's work/worker.log."
                )
            self.status.state = "paused" if isinstance(error, Paused) else "failed"
            self.status.error = self._redact(cause)
            self.status.paste = error.paste if isinstance(error, PasteNeeded) else None

    def _write_soon(self) -> None:
        if not self._due:
            self._due = True
            timer = threading.Timer(WRITE_INTERVAL, self._write_progress)
            timer.daemon = True
            timer.start()

    def _write_progress(self) -> None:
        # The work itself meets a full disk too, and reports it.
        with self._lock, contextlib.suppress(OSError):
            if self._due:
                self.write()
