"""Runs `mirofish`: as a user would, in a process of its own, or faster in this one."""

import json
import subprocess
import sys
import time

from click.testing import CliRunner

from mirofish_core.cli import main
from mirofish_core.workspace.examples import find_example

COMMAND = [sys.executable, "-c", "from mirofish_core.cli import main; main(prog_name='mirofish')"]
EXAMPLE = find_example("congestion-charge")
SMALL_RUN = ["--crowd", "300", "--hours", "8"]


def mirofish(*arguments):
    return subprocess.run([*COMMAND, *map(str, arguments)], capture_output=True, encoding="utf-8")


def invoke(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def result_of(*arguments):
    done = mirofish(*arguments, "--json")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def refusal_of(*arguments):
    """The one message with which the command fails."""
    done = mirofish(*arguments)
    assert done.returncode != 0
    assert "Traceback" not in done.stderr
    assert done.stderr.count("Error:") == 1, done.stderr
    return done.stderr.partition("Error:")[2]


def eventually(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return value
