"""The one writing job that a project may have at a time."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from pydantic import JsonValue

from mirofish_core.jobs.processes import Identity, end_tree, leave_with, living, spawn
from mirofish_core.jobs.status import Call, Reporter, Status
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.files import lock_for, read_model, write_file, write_model
from mirofish_core.workspace.project import Project
from mirofish_core.workspace.settings import load_settings

POLL_INTERVAL = 0.05
RESERVE_BYTES = 256 * 1024
WORKER_DIED = (
    "The worker ended unexpectedly: it was killed, or the computer ran out of memory "
    "or was switched off. Finished work is safe, and resuming continues from there."
)

Runner = Callable[[Call, Reporter], JsonValue]


class Job:
    def __init__(self, project: Project) -> None:
        self.project = project
        self._status_path = project.work / "job.json"
        self._record = project.work / "worker.json"
        self._reserve = project.work / "reserve"

    def status(self) -> Status | None:
        """The latest job, if there was one. A worker that died shows as failed."""
        status = self._read()
        if status is None or status.state != "running" or living(self._record):
            return status
        with lock_for(self._status_path):  # Wait out a start that is under way.
            alive, status = living(self._record), self._read()
        if status and status.state == "running" and not alive:
            status.state = "failed"
            status.error = WORKER_DIED
        return status

    @property
    def running(self) -> bool:
        status = self.status()
        return status is not None and status.state == "running"

    def start(self, calls: list[Call]) -> None:
        with self.exclusive():
            self._launch(Status(calls=calls))

    def resume(self) -> bool:
        """Continue the latest job from its first unfinished task. False if there is none."""
        with self.exclusive():
            old = self._read()
            if old is None or old.state == "finished":
                return False
            self._launch(Status(calls=old.calls, results=old.results, notices=old.notices))
            return True

    def stop(self) -> bool:
        """End the worker and its children. False if nothing was running."""
        if not self._status_path.exists():
            return False
        with lock_for(self._status_path):
            worker = living(self._record)
            if worker is None:
                return False
            end_tree(worker)
            if (status := self._read()) and status.state == "running":
                write_model(self._status_path, status.model_copy(update={"state": "stopped"}))
            return True

    def forget(self) -> None:
        """Drop the latest job, so that nothing offers to resume work that has been deleted."""
        with self.exclusive():
            self._status_path.unlink(missing_ok=True)

    def stop_waiting_for_paste(self) -> None:
        with self.exclusive():
            if (status := self._read()) and status.paste:
                stopped = {"state": "stopped", "error": "", "paste": None}
                write_model(self._status_path, status.model_copy(update=stopped))

    def wait(self, watch: Callable[[Status], None] | None = None) -> Status:
        """Block until the job ends. Unless it finished, raise the cause."""
        try:
            while (status := self.status()) and status.state == "running":
                if watch:
                    watch(status)
                time.sleep(POLL_INTERVAL)
        except KeyboardInterrupt:
            self.stop()
            raise
        if status is None:
            raise UserError("The project was deleted while its job ran.")
        if watch:
            watch(status)
        if status.state != "finished":
            raise status.failure(self.project.id)
        return status

    @contextmanager
    def exclusive(self) -> Iterator[None]:
        """Keep any job from starting meanwhile. Refuses while one runs."""
        self.project.work.mkdir(exist_ok=True)
        with lock_for(self._status_path):
            if worker := living(self._record):
                status = self._read()
                if status and status.state == "running" and not worker.orphaned:
                    raise UserError(
                        f"This project is busy: {status.current.title.lower()}. "
                        "Wait for that to end, or stop it."
                    )
                end_tree(worker)
            yield

    def work(self, run: Runner, owner: Identity | None) -> None:
        """Be the worker: run the calls that have no result yet."""
        status = read_model(self._status_path, Status)
        reporter = Reporter(self._status_path, status, load_settings())

        def mark_stopped() -> None:
            if status.state == "running":
                status.state = "stopped"
            reporter.write()

        leave_with(owner, mark_stopped)
        with reporter.outcome():
            for call in status.calls[len(status.results) :]:
                reporter.update(call.title)
                status.results.append(run(call, reporter))
                reporter.write()
        self._reserve.unlink(missing_ok=True)
        reporter.write()

    def _launch(self, status: Status) -> None:
        # Given back at the end, so that even a full disk has room for the error message.
        write_file(self._reserve, bytes(RESERVE_BYTES))
        write_model(self._status_path, status)
        arguments = ["job", str(self.project.folder)]
        spawn(self._record, arguments, self.project.work / "worker.log", owned=True)

    def _read(self) -> Status | None:
        try:
            return read_model(self._status_path, Status)
        except FileNotFoundError:
            return None
