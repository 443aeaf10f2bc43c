"""Entry point of a worker process: `job` or a desk's name, the project folder, the owner."""

import gc
import logging
import sys
from functools import partial
from pathlib import Path

from mirofish_core.jobs.desk import Desk
from mirofish_core.jobs.job import Job
from mirofish_core.jobs.processes import Identity
from mirofish_core.pipeline.task import run_call
from mirofish_core.workspace.project import Project
from mirofish_core.workspace.settings import load_settings

# Python's 700 spends an eighth of a busy run walking the same long-lived objects.
GC_THRESHOLD = 20_000


class KeylessFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return load_settings().redact(super().format(record))


def main(role: str, folder: str, owner_json: str) -> None:
    gc.set_threshold(GC_THRESHOLD)
    handler = logging.StreamHandler()
    handler.setFormatter(KeylessFormatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logging.basicConfig(handlers=[handler])
    project = Project(Path(folder))
    owner = Identity.model_validate_json(owner_json) if owner_json else None
    if role == "job":
        Job(project).work(partial(run_call, project), owner)
    else:
        Desk(project, role).serve(partial(run_call, project, at_desk=True), owner)


if __name__ == "__main__":
    main(*sys.argv[1:])
