"""Each everyday feature through the command, the Python API and the page, offline.

python -m benchmarks.everyday [DOCUMENT QUESTION CROWD]

With no arguments it uses a bundled example. Give a long document and a large crowd to see what
ten times the usual size costs. The local models should be on disk already.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import psutil

from mirofish_core.api import analysis, graph, interview, projects, report, rooms, simulation, world
from mirofish_core.jobs.desk import dismiss_desks
from mirofish_core.workspace.examples import find_example
from mirofish_core.workspace.project import open_project
from tests.support.browser import browser_page, running_app
from tests.support.commands import COMMAND

SCREENS = ["Ontology", "Graph", "World", "Simulation", "Report", "Interview", "Compare", "Rooms"]
TABS = {"World": ["Crowd", "Arguments"], "Simulation": ["Feed", "Why"]}
# Resolves when Streamlit has run the script for a click and is idle again.
UNTIL_IDLE = """element => new Promise(done => {
    const app = document.querySelector('[data-testid="stApp"]'), start = performance.now();
    const watcher = new MutationObserver(() => {
        if (app.dataset.testScriptState !== 'notRunning') return;
        watcher.disconnect();
        done((performance.now() - start) / 1000);
    });
    watcher.observe(app, {attributeFilter: ['data-test-script-state']});
    element.click();
})"""


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def command(*words: str) -> None:
    subprocess.run([*COMMAND, *words], check=True, capture_output=True)


def time_features(project: str, run: str, crowd: int) -> None:
    question = "Why do you think so?"
    features: dict[str, tuple[list[str], Callable[[], object]]] = {
        "cast": (["cast", project], partial(world.cast, project)),
        "search": (
            ["search", project, "who objects"],
            partial(graph.search, project, "who objects"),
        ),
        "interview": (
            ["interview", run, "0", question],
            partial(interview.interview, run, 0, question),
        ),
        "survey": (
            ["survey", run, "Do you support it?"],
            partial(interview.survey, run, "Do you support it?"),
        ),
        "town hall": (
            ["room", "town_hall", "--run", run],
            partial(rooms.room, "town_hall", run=run),
        ),
        "Word export": (
            ["report", run, "-o", "a.docx"],
            partial(report.export_report, run, "b.docx"),
        ),
        "cascades": (
            ["export", run, "cascades", "--platform", "twitter"],
            partial(analysis.export_table, run, "cascades", "twitter"),
        ),
        "simulate": (
            ["simulate", project, "--crowd", str(crowd)],
            partial(simulation.simulate, project, crowd=crowd),
        ),
    }
    print(f"--help: {min(seconds(partial(command, '--help')) for _ in range(5)):.2f} s")
    for name, (words, call) in features.items():
        first, again = seconds(call), seconds(call)
        typed = seconds(partial(command, *words))
        print(f"{name}: first {first:.2f} s, API {again:.2f} s, command {typed:.2f} s")


def time_pages(project: str, run: str) -> None:
    with browser_page() as page:
        started = time.perf_counter()
        with running_app() as address:
            page.goto(f"{address}/?project={project}&run={run}")
            page.get_by_role("button", name="Run this example").first.wait_for()
            print(f"first page after launch: {time.perf_counter() - started:.2f} s")
            clicks: dict[str, list[float]] = {}
            for screen in SCREENS * 4:
                link = page.get_by_test_id("stSidebarNav").get_by_role("link", name=screen)
                targets = {
                    tab: page.get_by_role("tab", name=tab, exact=True)
                    for tab in TABS.get(screen, [])
                }
                for name, target in ({screen: link} | targets).items():
                    page.wait_for_timeout(700)
                    clicks.setdefault(name, []).append(target.evaluate(UNTIL_IDLE))
            for name, (first, *warm) in clicks.items():
                print(f"{name} page: first {first:.2f} s, warm {statistics.median(warm):.2f} s")
            app = next(p for p in psutil.Process().children() if "streamlit" in p.cmdline())
            torch = any("libtorch" in part.path for part in app.memory_maps())
            print(f"app process: {app.memory_info().rss / 1e6:.0f} MB, torch loaded: {torch}")


def main(arguments: list[str]) -> None:
    example = find_example("congestion-charge")
    files, question, crowd = example.documents, example.question, 10_000
    if arguments:
        files, question, crowd = [Path(arguments[0]).resolve()], arguments[1], int(arguments[2])
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        os.environ.update(MIROFISH_HOME=scratch, LLM_MODEL_NAME="")
        started = time.perf_counter()
        made = projects.run(files, question, options=simulation.RunOptions(crowd=crowd))
        print(f"documents to report: {time.perf_counter() - started:.1f} s")
        time_features(made.project, str(made.run), crowd)
        time_pages(made.project, str(made.run))
        dismiss_desks(open_project(made.project))


if __name__ == "__main__":
    main(sys.argv[1:])
