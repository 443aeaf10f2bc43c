"""Opens a screen without a browser, and finds its widgets."""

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


def labelled(widgets, label):
    return next(widget for widget in widgets if widget.label.startswith(label))


def button(screen, label):
    return next(each for each in screen.button if each.label == label)
