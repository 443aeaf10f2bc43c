"""The Simulation page on a very large run: `python -m benchmarks.simulation_page`.

A tick is timed as a rerun of the whole page, which does more, while the worker plays the run.
First paint is timed in Chromium, from opening the address in an app already in use.
"""

import argparse
import os
import tempfile
import time
from statistics import median

from mirofish_core.jobs.job import Job
from mirofish_core.pipeline.simulation import Simulate
from mirofish_core.pipeline.task import start_job
from mirofish_core.simulation.runs import load_state
from mirofish_core.workspace.project import Run, create_project, open_run
from mirofish_core.world.files import save_world
from tests.support.browser import browser_page, running_app, settle
from tests.support.screens import open_screen
from tests.support.worlds import sample_world


def live_run(crowd: int) -> Run:
    project = create_project("Large run")
    save_world(project, sample_world(crowd, 72))
    project.mark_built("world")
    run = project.new_run()
    start_job(project, Simulate(run_id=run.id))
    screen, ticks = open_screen("simulation", project), []
    while Job(project).running:
        time.sleep(1)
        started, cpu = time.perf_counter(), time.process_time()
        screen.run()
        if screen.metric:
            ticks.append((time.perf_counter() - started, time.process_time() - cpu))
    Job(project).wait()
    seconds, cpu_seconds = zip(*ticks[1:], strict=True)  # The first imports the charts.
    print(
        f"{len(seconds)} live ticks: median {median(seconds):.3f} s, slowest {max(seconds):.3f} s "
        f"(CPU: median {median(cpu_seconds):.3f} s, most {max(cpu_seconds):.3f} s)"
    )
    return run


def paint(run: Run) -> None:
    with running_app() as address, browser_page() as page:
        page.goto(address)
        settle(page)
        page.goto("about:blank")
        started = time.perf_counter()
        page.goto(f"{address}/simulation?project={run.project.id}&run={run.id}")
        page.get_by_test_id("stMetricValue").first.wait_for()
        figures = time.perf_counter() - started
        page.locator(".js-plotly-plot").first.wait_for()
        print(f"First paint: figures {figures:.2f} s, curves {time.perf_counter() - started:.2f} s")
        settle(page)
        for name, shown in (("Feed", "Read the thread"), ("Why", "Posts and people")):
            started = time.perf_counter()
            page.get_by_role("tab", name=name).click()
            page.get_by_text(shown).first.wait_for()
            print(f"{name} tab: {time.perf_counter() - started:.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--crowd", type=int, default=1_000_000)
    parser.add_argument("--run", help="time the painting of this finished run instead")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        if not arguments.run:
            os.environ.update(MIROFISH_HOME=home, LLM_MODEL_NAME="", ZEP_API_KEY="")
        run = open_run(arguments.run) if arguments.run else live_run(arguments.crowd)
        print(f"{load_state(run).actions:,} actions")
        paint(run)


if __name__ == "__main__":
    main()
