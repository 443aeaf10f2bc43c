"""Where repeats run: any `concurrent.futures` executor."""

import gc
import multiprocessing
import os
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, ProcessPoolExecutor
from contextlib import contextmanager
from importlib.metadata import version
from typing import TYPE_CHECKING

import psutil

from mirofish_core.jobs.processes import Identity, leave_with
from mirofish_core.workspace.errors import UserError

if TYPE_CHECKING:
    from distributed import Client

BYTES_PER_PROCESS = 200_000_000
BYTES_PER_PERSON = 2_000
MOST_PROCESSES = 61  # Windows refuses a larger pool.
CLUSTER_TIMEOUT = 10


@contextmanager
def local_processes(crowd: int) -> Iterator[Executor]:
    """One process a core, or as many as the free memory holds with a crowd of this size."""
    room = psutil.virtual_memory().available // (BYTES_PER_PROCESS + BYTES_PER_PERSON * crowd)
    with ProcessPoolExecutor(
        max_workers=max(1, min(os.cpu_count() or 1, room, MOST_PROCESSES)),
        mp_context=multiprocessing.get_context("spawn"),  # Forking would copy threads and torch.
        initializer=_prepare,
        initargs=(Identity.of(os.getpid()), gc.get_threshold()),
    ) as pool:
        try:
            yield pool
        except BrokenExecutor:
            raise UserError(
                "A repeat's process was killed, most likely for want of memory. Finished repeats "
                "are kept: resume, or try a smaller crowd."
            ) from None


@contextmanager
def dask_cluster(address: str) -> Iterator[Executor]:
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise UserError('A Dask cluster needs the extra: pip install "mirofish[dask]".') from None
    try:
        client = Client(address, timeout=CLUSTER_TIMEOUT, set_as_default=False)
    except (OSError, ValueError):
        raise UserError(
            f"No Dask scheduler answers at {address}. Check the address, which looks like "
            "tcp://host:8786, or clear it to use this computer."
        ) from None
    with client:
        _check_cluster(client, address)
        try:
            yield client.get_executor(pure=False)
        except (KilledWorker, CancelledError):
            raise UserError(
                f"The Dask cluster at {address} stopped, or its workers ran out of memory. "
                "Finished repeats are kept: start it again, then resume."
            ) from None


def _check_cluster(client: "Client", address: str) -> None:
    try:
        client.wait_for_workers(1, timeout=CLUSTER_TIMEOUT)
        versions = [client.run_on_scheduler(_version), *client.run(_version).values()]
    except TimeoutError:
        raise UserError(f"The Dask cluster at {address} has no workers. Start one.") from None
    except ImportError:
        versions = []
    if set(versions) != {_version()}:
        raise UserError(
            f"The Dask cluster at {address} does not have MiroFish {_version()}. Install that "
            "version on its scheduler and on every worker."
        )


def _version() -> str:
    return version("mirofish")


def _prepare(parent: Identity, gc_threshold: tuple[int, int, int]) -> None:
    """A spawned process inherits no settings, and would wait for ever on a killed parent."""
    gc.set_threshold(*gc_threshold)
    leave_with(parent, lambda: None)
