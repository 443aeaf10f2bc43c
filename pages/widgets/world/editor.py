"""Saving the World page's edits, each against the world that the analyst was looking at."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import pandas as pd
import streamlit as st

from mirofish_core.documents.grids import TABLE_SUFFIXES
from mirofish_core.workspace.files import revision
from mirofish_core.workspace.project import Project
from mirofish_core.world.files import load_world, save_world
from mirofish_core.world.schema import World
from mirofish_core.world.tables.saving import table_file
from pages.widgets.text import shown_errors

DIALOG = "world-dialog"


@dataclass(frozen=True)
class Editor:
    """`locked` is true while a job runs, which may be about to replace the world."""

    project: Project
    world: World
    revision: str
    locked: bool

    def save(self, world: World) -> None:
        save_world(self.project, world, based_on=self.revision)
        _close()

    def close(self) -> None:
        _close()

    def quick_button(self, label: str, change: Callable[[], World], key: str) -> None:
        """A button that saves `change` in one click."""

        def clicked() -> None:
            with shown_errors():
                self.save(change())

        st.button(label, key=f"world-{key}", on_click=clicked, disabled=self.locked)

    def submit(self, label: str, change: Callable[[], World], *, primary: bool = True) -> None:
        """A form's button. A refused change shows why, and leaves the form as it was typed."""
        if st.form_submit_button(
            label, type="primary" if primary else "secondary", disabled=self.locked
        ):
            with shown_errors():
                self.save(change())
                st.rerun()

    def dialog_button(
        self, label: str, title: str, show: Callable[["Editor"], None], icon: str, key: str = ""
    ) -> None:
        st.button(
            label,
            icon=f":material/{icon}:",
            key=f"world-{key or title}",
            type="tertiary" if icon == "edit" else "secondary",
            disabled=self.locked,
            on_click=st.session_state.__setitem__,
            args=(DIALOG, (title, show, self)),
        )


def open_editor(project: Project, *, locked: bool) -> Editor:
    opened = revision(project.world_path)  # Before reading, so that a race is a conflict.
    return Editor(project, load_world(project), opened, locked)


def show_open_dialog(project: Project) -> None:
    if DIALOG in st.session_state:
        title, show, editor = st.session_state[DIALOG]
        if editor.project == project:
            st.dialog(title, width="medium", on_dismiss=_close)(_in_dialog)(show, editor)


def choose_table(label: str) -> tuple[str, bytes] | None:
    file = st.file_uploader(label, type=list(TABLE_SUFFIXES))
    return (file.name, file.getvalue()) if file else None


def export_buttons(table: Callable[[], pd.DataFrame], title: str) -> None:
    def content(name: str) -> bytes:
        return table_file(table(), name, title)

    with st.popover("Export", icon=":material/download:"):
        for kind in ("csv", "xlsx"):
            name = f"{title.lower()}.{kind}"
            st.download_button(
                f"{title} as {kind.upper()}", partial(content, name), name, on_click="ignore"
            )


def _in_dialog(show: Callable[[Editor], None], editor: Editor) -> None:
    """Streamlit needs a plain function here, and `show` is often a partial."""
    show(editor)


def _close() -> None:
    st.session_state.pop(DIALOG, None)
