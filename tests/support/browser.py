"""The real app in a process of its own, and Chromium to drive it."""

import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

from playwright.sync_api import sync_playwright

from tests.support.screens import ROOT

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_for_port(port, seconds=60):
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(OSError), socket.create_connection(("127.0.0.1", port), timeout=1):
            return
        time.sleep(0.05)
    raise TimeoutError(f"nothing listens on port {port}")


@contextmanager
def running_app():
    """Yields the app's address. It uses this process's MIROFISH_HOME and model settings."""
    port = free_port()
    command = [sys.executable, "-m", "streamlit", "run", str(ROOT / "app.py")]
    with subprocess.Popen([*command, f"--server.port={port}", "--server.headless=true"]) as app:
        try:
            wait_for_port(port)
            yield f"http://127.0.0.1:{port}"
        finally:
            app.terminate()


@contextmanager
def browser_page(scheme="light", height=768):
    with sync_playwright() as playwright:
        path = os.environ.get("MIROFISH_TEST_CHROMIUM") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=path, args=QUIET)
        page = browser.new_page(viewport={"width": 1366, "height": height}, color_scheme=scheme)
        page.set_default_timeout(60_000)
        yield page
        browser.close()


def settle(page):
    """Wait until the screen has finished running."""
    page.wait_for_timeout(400)
    page.locator('[data-testid="stApp"][data-test-script-state="notRunning"]').wait_for()
    page.wait_for_timeout(300)
