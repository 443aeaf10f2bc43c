"""Opens a screen without a browser."""

from pathlib import Path

from streamlit.testing.v1 import AppTest

ROOT = Path(__file__).resolve().parents[2]


def open_screen(name, project=None, run=None):
    screen = AppTest.from_file(str(ROOT / "pages" / f"{name}.py"), default_timeout=60)
    for key, item in (("project", project), ("run", run)):
        if item:
            screen.query_params[key] = item.id
    screen.run()
    assert not screen.exception, screen.exception
    return screen
