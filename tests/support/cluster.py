"""A real Dask scheduler and its workers on loopback, each in a folder of its own."""

import os
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager

from tests.support.browser import free_port, wait_for_port

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
PASSED_ON = ("PATH", "PYTHONPATH", "SYSTEMROOT")


@contextmanager
def running_cluster(workers=2):
    """Yields its address. Its processes get none of this one's settings, keys or folders."""
    port = free_port()
    address = f"tcp://127.0.0.1:{port}"
    with ExitStack() as stack:

        def start(role, *arguments):
            folder = stack.enter_context(tempfile.TemporaryDirectory())
            system = {name: os.environ[name] for name in PASSED_ON if name in os.environ}
            process = subprocess.Popen(
                [sys.executable, "-m", f"distributed.cli.dask_{role}", *arguments, *LOOPBACK],
                cwd=folder,
                env=system | {"HOME": folder, "TMPDIR": folder},
                stderr=subprocess.DEVNULL,
            )
            stack.callback(process.wait)
            stack.callback(process.kill)

        start("scheduler", "--port", str(port))
        wait_for_port(port)
        for _ in range(workers):
            start("worker", address, "--nthreads", "1", "--no-nanny")
        yield address
