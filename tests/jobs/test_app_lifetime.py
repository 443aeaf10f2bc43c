"""A job belongs to the app that started it, and not to the browser."""

import signal
import subprocess
import threading

import pytest

from mirofish_core.documents.schema import Document
from mirofish_core.documents.sources import save_document
from mirofish_core.jobs.job import Job
from mirofish_core.jobs.processes import living
from tests.support.browser import browser_page, free_port, wait_for_port
from tests.support.commands import COMMAND, eventually


@pytest.fixture
def app(model, hangups_are_heard):
    """The app's process and address. Its jobs wait at their first model call."""
    released, port = threading.Event(), free_port()
    model.intercept = lambda asked: released.wait(120) and None
    with subprocess.Popen([*COMMAND, "app", "--no-browser", f"--port={port}"]) as process:
        try:
            wait_for_port(port)
            yield process, f"http://127.0.0.1:{port}"
        finally:
            process.kill()
            released.set()


@pytest.mark.browser
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])  # An orderly end, and an abrupt one.
def test_a_job_outlives_the_browser_and_ends_with_the_app(app, model, project, name):
    process, address = app
    save_document(project, Document(name="a.txt", text="Elena Ruiz spoke.", language="en"))
    project.mark_built("sources")
    with browser_page() as page:
        page.goto(f"{address}/ontology?project={project.id}")
        page.get_by_role("button", name="Go step by step").click()
        page.get_by_test_id("stMain").get_by_role("button", name="Stop").wait_for()
    eventually(lambda: model.requests)
    with browser_page() as page:
        page.goto(f"{address}/ontology?project={project.id}")
        page.get_by_test_id("stMain").get_by_role("button", name="Stop").wait_for()
        assert Job(project).running
        process.send_signal(getattr(signal, name))
        eventually(lambda: living(project.work / "worker.json") is None, seconds=20)
    assert Job(project).status().state == "stopped"
