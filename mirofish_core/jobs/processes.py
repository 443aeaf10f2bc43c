"""Worker processes: starting one, telling whether it lives, and ending its whole tree."""

import contextlib
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path

import psutil
from pydantic import BaseModel

from mirofish_core.workspace.files import read_model, write_model

# On Linux each thread would keep a heap of its own, which doubles the memory of a large run.
FEW_HEAPS = {"MALLOC_ARENA_MAX": "2"}
WATCH_INTERVAL = 0.1
GRACE_SECONDS = 3


class Identity(BaseModel):
    """A process, told apart from a later one that is given the same pid."""

    pid: int
    started: float

    @classmethod
    def of(cls, pid: int) -> "Identity":
        return cls(pid=pid, started=psutil.Process(pid).create_time())

    def find(self) -> psutil.Process | None:
        with contextlib.suppress(psutil.Error):
            process = psutil.Process(self.pid)
            same = abs(process.create_time() - self.started) < 2
            if same and process.status() != psutil.STATUS_ZOMBIE:
                return process
        return None


class Worker(BaseModel):
    """A worker ends when its `owner`, the app or command that started it, does."""

    process: Identity
    owner: Identity | None

    @property
    def orphaned(self) -> bool:
        return self.owner is not None and self.owner.find() is None


def spawn(record: Path, arguments: list[str], log: Path, *, owned: bool) -> None:
    """Start a worker in a session of its own, and note it in `record`."""
    owner = Identity.of(os.getpid()) if owned else None
    # -P keeps the working directory, which may hold anything, off the import path.
    command = [sys.executable, "-P", "-m", "mirofish_core.worker", *arguments]
    with log.open("ab") as output:
        child = subprocess.Popen(
            [*command, owner.model_dump_json() if owner else ""],
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
            env=FEW_HEAPS | dict(os.environ),
        )
    write_model(record, Worker(process=Identity.of(child.pid), owner=owner))
    threading.Thread(target=child.wait, daemon=True).start()


def living(record: Path) -> Worker | None:
    with contextlib.suppress(FileNotFoundError):
        worker = read_model(record, Worker)
        if worker.process.find():
            return worker
    return None


def end_tree(worker: Worker) -> None:
    if process := worker.process.find():
        with contextlib.suppress(psutil.NoSuchProcess):
            _end([*process.children(recursive=True), process])


def leave_with(owner: Identity | None, farewell: Callable[[], None]) -> None:
    """End this process and its children on a signal, or when `owner` is gone.

    Nothing needs unwinding: everything stored is safe against a kill at any moment.
    """

    def leave(*_: object) -> None:
        with contextlib.suppress(OSError):
            farewell()
        _end(psutil.Process().children(recursive=True))
        os._exit(0)

    def watch(process: Identity) -> None:
        while process.find():
            time.sleep(WATCH_INTERVAL)
        leave()

    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), leave)
    if owner:
        threading.Thread(target=watch, args=(owner,), daemon=True).start()


def _end(processes: list[psutil.Process]) -> None:
    for method in (psutil.Process.terminate, psutil.Process.kill):
        for process in processes:
            with contextlib.suppress(psutil.NoSuchProcess):
                method(process)
        deadline = time.monotonic() + GRACE_SECONDS
        while (processes := [p for p in processes if _alive(p)]) and time.monotonic() < deadline:
            time.sleep(0.01)


def _alive(process: psutil.Process) -> bool:
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
