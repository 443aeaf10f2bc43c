"""The report: time to write and export it offline, and what it asks of a model.

    python -m benchmarks.report [CROWD…]

It simulates the tests' sample town for 72 hours with each size of crowd, in a temporary home.
"""

import os
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from unittest.mock import patch

from mirofish_core.api.report import ask_report, write_report
from mirofish_core.jobs.desk import dismiss_desks
from mirofish_core.models.meter import chat_tokens
from mirofish_core.report.exports.formats import FORMATS, ReportEdition
from mirofish_core.workspace.project import Run, create_project
from tests.support.graphs import save_sample_graph
from tests.support.runs import finished_run
from tests.support.scripted import ScriptedModel
from tests.support.worlds import sample_world


def timed(label: str, work: Callable[[], object]) -> None:
    started = time.perf_counter()
    work()
    print(f"  {label}: {time.perf_counter() - started:.2f} s")


def offline(crowd: int) -> Run:
    project = create_project("Harwick", "How will the town react to the congestion charge?")
    save_sample_graph(project)
    run = finished_run(project, sample_world(crowd, 72))
    print(f"A crowd of {crowd:,}")
    timed("write, with the worker's start", partial(write_report, run.id))
    for suffix, kind in FORMATS.items():
        timed(f"export {suffix}", partial(kind.make, ReportEdition.of(run)))
    timed("first question", partial(ask_report, run.id, "How did Shop owners react?"))
    timed("next question", partial(ask_report, run.id, "What are the risks?"))
    dismiss_desks(project)
    return run


def with_model(run: Run) -> None:
    with ScriptedModel() as model, patch.dict(os.environ, model.environment):
        write_report(run.id)
    sizes = [chat_tokens(asked.body["messages"]) for asked in model.requests]
    print(f"A scripted model: {len(sizes)} calls, {sum(sizes):,} tokens in, {max(sizes):,} at most")


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"MIROFISH_HOME": home, "LLM_MODEL_NAME": "", "ZEP_API_KEY": ""}
        runs = [offline(int(crowd)) for crowd in sys.argv[1:] or (10_000, 1_000_000)]
        with_model(runs[0])


if __name__ == "__main__":
    main()
