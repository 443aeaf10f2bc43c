"""The desk: a worker that answers questions over files, even while a job runs.

A command is a file moved into `inbox/` in one step; its reply is the file of the same id in
`replies/`. The desk starts on demand and leaves when idle.
"""

import contextlib
import shutil
import time
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from mirofish_core.jobs.job import Runner
from mirofish_core.jobs.processes import Identity, end_tree, leave_with, living, spawn
from mirofish_core.jobs.status import Call, Reporter, Status
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.files import digest, lock_for, read_model, replace_file, write_model
from mirofish_core.workspace.project import Project, new_id
from mirofish_core.workspace.settings import Settings, load_settings

POLL_INTERVAL = 0.015
IDLE_SECONDS = 180
SILENCE_SECONDS = 300
AT_ONCE = 4


@dataclass(frozen=True)
class Desk:
    project: Project
    name: str

    @classmethod
    def of(cls, project: Project) -> "Desk":
        """Each set of settings has its own desk, so no answer comes from a model since changed."""
        settings = load_settings()
        keys = (settings.llm_api_key, settings.llm_boost_api_key, settings.zep_api_key)
        mark = digest(settings.model_dump(), [key.get_secret_value() for key in keys])
        return cls(project, f"desk-{mark[:8]}")

    @property
    def folder(self) -> Path:
        return self.project.work / self.name

    @property
    def record(self) -> Path:
        return self.folder / "worker.json"

    def wake(self, *, owned: bool = False) -> None:
        """Start the desk unless it is there. An `owned` one also leaves when the caller does."""
        if living(self.record):
            return
        (self.folder / "inbox").mkdir(parents=True, exist_ok=True)
        with lock_for(self.record):
            if not living(self.record):
                arguments = [self.name, str(self.project.folder)]
                spawn(self.record, arguments, self.project.work / "worker.log", owned=owned)

    def send(self, call: Call, *, owned: bool = False) -> "Ticket":
        ticket = Ticket(self, new_id("ask"), owned)
        write_model(ticket.command, Status(calls=[call]))
        self.wake(owned=owned)
        return ticket

    def serve(self, run: Runner, owner: Identity | None) -> None:
        """Be the desk, until nobody has asked anything for a while."""
        leave_with(owner, lambda: None)
        settings = load_settings()
        replies = self.folder / "replies"
        shutil.rmtree(replies, ignore_errors=True)  # An earlier desk's: never to be finished.
        replies.mkdir(exist_ok=True)
        busy: list[Future[None]] = []
        last_busy = time.monotonic()
        with ThreadPoolExecutor(AT_ONCE) as pool:
            while time.monotonic() - last_busy < IDLE_SECONDS and self.project.info_path.exists():
                for command in sorted((self.folder / "inbox").glob("*.json")):
                    with contextlib.suppress(FileNotFoundError):  # Withdrawn by its sender.
                        reply = replace_file(command, replies / command.name)
                        busy.append(pool.submit(_answer, reply, run, settings))
                if busy := [future for future in busy if not future.done()]:
                    last_busy = time.monotonic()
                time.sleep(POLL_INTERVAL)


@dataclass(frozen=True)
class Ticket:
    """A command that was sent, and the way to its reply."""

    desk: Desk
    id: str
    owned: bool

    @property
    def command(self) -> Path:
        return self.desk.folder / "inbox" / f"{self.id}.json"

    @property
    def reply(self) -> Path:
        return self.desk.folder / "replies" / f"{self.id}.json"

    @property
    def pending(self) -> bool:
        with contextlib.suppress(UserError):
            return self.status().state == "running"
        return False

    def status(self) -> Status:
        with contextlib.suppress(FileNotFoundError):
            waiting = read_model(self.command, Status)
            self.desk.wake(owned=self.owned)  # It may have left just as the command arrived.
            return waiting
        alive = living(self.desk.record)
        with contextlib.suppress(FileNotFoundError):
            status = read_model(self.reply, Status)
            if alive or status.state != "running":
                return status
        raise UserError("The worker ended before it could answer. Please ask again.")

    def follow(self, timeout: float = SILENCE_SECONDS) -> Iterator[Status]:
        """Each new status, up to the finished one. Gives up after `timeout` seconds of silence."""
        seen, heard = None, time.monotonic()
        while (status := self.status()).state == "running":
            if status != seen:
                seen, heard = status, time.monotonic()
                yield status
            if time.monotonic() - heard > timeout:
                self.command.unlink(missing_ok=True)
                raise UserError(
                    f"No answer came in {timeout:g} seconds. If a model is set, check that its "
                    "server is running and not overloaded, then ask again."
                )
            time.sleep(POLL_INTERVAL)
        self.reply.unlink(missing_ok=True)
        if status.state != "finished":
            raise status.failure(self.desk.project.id)
        yield status


def dismiss_desks(project: Project) -> None:
    for record in project.work.glob("desk-*/worker.json"):
        if worker := living(record):
            end_tree(worker)


def _answer(reply: Path, run: Runner, settings: Settings) -> None:
    reporter = Reporter(reply, read_model(reply, Status), settings)
    with reporter.outcome():
        reporter.status.results.append(run(reporter.status.current, reporter))
    reporter.write()
