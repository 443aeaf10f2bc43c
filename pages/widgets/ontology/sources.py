"""Adding, listing and removing a project's documents."""

from pathlib import Path

import streamlit as st

from mirofish_core.documents.language import language_name
from mirofish_core.documents.limits import MOST_CHARACTERS, SUFFIXES
from mirofish_core.documents.schema import Document
from mirofish_core.pipeline.sources import AddSources, remove_source, staged
from mirofish_core.pipeline.task import start_job
from mirofish_core.workspace.project import Project
from pages.widgets.privacy import privacy_box
from pages.widgets.text import plain, shown_errors

PREVIEW_CHARACTERS = 20_000
LISTED_WITHOUT_SCROLLING = 4


def show_adding(project: Project, busy: bool) -> None:
    """Files are read as soon as they arrive, so that problems and costs show before a run."""
    files, pasting = st.tabs(["Upload files", "Paste text"])
    uploads = files.file_uploader(
        "Documents",
        type=list(SUFFIXES),
        accept_multiple_files=True,
        key=_key("uploads"),
        disabled=busy,
        label_visibility="collapsed",
    )
    pasting.text_area(
        "Text",
        key=_key("pasted"),
        height=120,
        label_visibility="collapsed",
        placeholder="An article, a memo, a statement…",
    )
    clicked = pasting.button("Add this text", disabled=busy)
    with shown_errors():
        if clicked and not pasted_text():
            pasting.info("Paste some text first.")
        elif (uploads or clicked) and not busy:
            start_job(
                project,
                AddSources(files=take_files(project, [(u.name, u.getvalue()) for u in uploads])),
            )
            st.rerun()


def pasted_text() -> str:
    return str(st.session_state.get(_key("pasted"), "")).strip()


def take_files(project: Project, uploads: list[tuple[str, bytes]]) -> list[Path]:
    """The uploads or else the pasted text, as files. The widget that held them is emptied."""
    widget = "uploads" if uploads else "pasted"
    if not uploads and pasted_text():
        uploads = [("Pasted text", st.session_state[_key("pasted")].encode("utf-8-sig"))]
    paths = staged(project, uploads)
    st.session_state[f"{widget}-round"] = st.session_state.get(f"{widget}-round", 0) + 1
    return paths


def show_documents(project: Project, documents: list[Document], busy: bool) -> None:
    if not documents:
        st.caption(
            "News articles, memos, reports and statements work well. A project holds up to "
            f"{MOST_CHARACTERS:,} characters of text."
        )
        return
    height = 260 if len(documents) > LISTED_WITHOUT_SCROLLING else None
    with st.container(border=True, height=height or "content", gap="xsmall"):
        for document in documents:
            widths = [4.6, 2, 1.3, 1.6]
            about, private, read, remove = st.columns(widths, vertical_alignment="center", gap=None)
            with private:
                privacy_box(project, document, busy)
            details = f"{language_name(document.language)} · {len(document.text):,} characters"
            about.markdown(f"{plain(document.name)}  \n:small[{details}]")
            if read.button("Read", key=f"read-{document.name}", type="tertiary"):
                _preview(document)
            if remove.button(
                "Remove", key=f"remove-{document.name}", type="tertiary", disabled=busy
            ):
                _confirm_removal(project, document.name)
            for notice in document.notices:
                st.caption(f":material/warning: {plain(notice)}")


@st.dialog("The text as it was read", width="large")
def _preview(document: Document) -> None:
    st.text(document.text[:PREVIEW_CHARACTERS])
    if len(document.text) > PREVIEW_CHARACTERS:
        st.caption(f"This is the first {PREVIEW_CHARACTERS:,} characters. The rest is read too.")


@st.dialog("Remove this document?")
def _confirm_removal(project: Project, name: str) -> None:
    st.markdown(f"The graph will forget **{plain(name)}** when it is next built. Runs are kept.")
    if st.button("Remove it", type="primary"):
        with shown_errors():
            remove_source(project, name)
            st.rerun()


def _key(widget: str) -> str:
    """A widget can only be emptied by giving it a new key."""
    return f"{widget}-{st.session_state.get(f'{widget}-round', 0)}"
