"""Finding, and making, the Python environment that holds camel-oasis."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock

from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.files import write_file
from mirofish_core.workspace.settings import Settings, home

PYTHONS = ("3.11", "3.10")
REQUIREMENTS = "requirements-oasis.txt"
TAIL_LINES = 6


def oasis_python(settings: Settings) -> Path:
    """The interpreter to run OASIS with. Not resolved: a link is what makes it an environment's."""
    if settings.mirofish_oasis_python:
        python = Path(settings.mirofish_oasis_python).expanduser().absolute()
        if not python.is_file():
            raise UserError(
                f"MIROFISH_OASIS_PYTHON is {python}, which is not a file. Set it to the Python of "
                "an environment with camel-oasis, or clear it and run `mirofish oasis install`."
            )
        return python
    if not _ready_mark().exists():
        raise UserError(
            "The OASIS engine is not installed. Run `mirofish oasis install`, which needs "
            "Python 3.10 or 3.11 on this computer, or use the native engine."
        )
    return _own_python()


def install(python: str | None, say: Callable[[str], None]) -> Path:
    """Make the environment under MIROFISH_HOME from `python`. An unfinished one is redone."""
    base = _base_python(python)
    home().mkdir(parents=True, exist_ok=True, mode=0o700)
    with FileLock(home() / ".oasis.lock"):
        pins = _requirements().read_text(encoding="utf-8")
        if not (_ready_mark().exists() and _ready_mark().read_text(encoding="utf-8") == pins):
            _run([base, "-m", "venv", "--clear", _folder()], say)
            _run([_own_python(), "-m", "pip", "install", "-r", _requirements()], say)
            # Importing it writes a log folder, which is why this runs inside the environment's.
            _run([_own_python(), "-c", "import oasis"], say, cwd=_folder())
            write_file(_ready_mark(), pins)
    return _own_python()


def _folder() -> Path:
    return home() / "oasis"


def _ready_mark() -> Path:
    return _folder() / "installed.txt"


def _own_python() -> Path:
    return _folder() / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def _requirements() -> Path:
    """A wheel holds it beside this module; a checkout, at its root."""
    packaged = Path(__file__).with_name(REQUIREMENTS)
    return packaged if packaged.exists() else Path(__file__).parents[3] / REQUIREMENTS


def _base_python(chosen: str | None) -> str:
    names = [chosen] if chosen else [sys.executable, *(f"python{version}" for version in PYTHONS)]
    ask = "import sys; print(*sys.version_info[:2], sep='.')"
    for path in filter(None, map(shutil.which, names)):
        answer = subprocess.run([path, "-c", ask], capture_output=True, text=True, check=False)
        if answer.stdout.strip() in PYTHONS:
            return path
    problem = f"“{chosen}” is not one of them" if chosen else "neither was found"
    raise UserError(
        f"OASIS needs Python 3.10 or 3.11, and {problem}. Install one, then run "
        "`mirofish oasis install --python PATH`."
    )


def _run(command: list[str | Path], say: Callable[[str], None], cwd: Path | None = None) -> None:
    lines = []
    with subprocess.Popen(
        command, cwd=cwd, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace"
    ) as child:
        for line in child.stdout or ():
            lines.append(line.rstrip())
            say(lines[-1])
    if child.returncode:
        reason = " ".join(lines[-TAIL_LINES:])
        raise UserError(f"OASIS could not be installed: {reason} Mend that, then run it again.")
