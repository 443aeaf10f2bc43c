"""Marking a document private or public, and what the public is told if none is public."""

from collections.abc import Sequence

import streamlit as st

from mirofish_core.documents.schema import Document
from mirofish_core.documents.sources import set_private
from mirofish_core.workspace.project import Project
from mirofish_core.world.appraisal import is_news
from mirofish_core.world.files import load_world, staleness


def privacy_box(project: Project, document: Document, busy: bool, label: str = "Private") -> None:
    # The key holds the saved value, so that the box follows a change made in another tab.
    st.checkbox(
        label,
        document.private,
        key=f"private-{document.name}-{document.private}",
        on_change=set_private,
        args=(project, document.name, not document.private),
        disabled=busy,
        help="Only its insiders know what a private document says, unless you have it leak.",
    )


def show_announcement(project: Project, documents: Sequence[Document], busy: bool) -> None:
    if not documents or not all(document.private for document in documents):
        return
    saved, slot = project.info().announcement, f"announcement-{project.id}"
    # A world that is out of date may open with news from a document that has since become private.
    is_current = project.world_path.exists() and not staleness(project)
    told = load_world(project).events if is_current else []
    st.text_area(
        "Every document is private. What is the public told?",
        saved,
        key=f"{slot}-{saved}",
        max_chars=2_000,
        placeholder=next((event.text for event in told if is_news(event)), None)
        or "Left empty, it is told only that what you ask about has been announced.",
        on_change=lambda: project.set_announcement(st.session_state[f"{slot}-{saved}"]),
        disabled=busy,
        help="Only those whom the announcement names are on the platforms.",
    )
