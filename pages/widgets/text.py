"""Showing text that came from a user, a document or a model, and errors."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import streamlit as st

from mirofish_core.documents.escaping import as_markdown
from mirofish_core.workspace.errors import cause_of


def apply_style() -> None:
    st.html(Path(__file__).with_name("style.css"))


def plain(text: object) -> str:
    """For anything that Streamlit reads as Markdown: labels, options, captions, alerts."""
    return as_markdown(str(text))


def show_notice(notice: str) -> None:
    st.warning(plain(notice), icon=":material/info:")


@contextmanager
def shown_errors() -> Iterator[None]:
    """Turn a failure that the user can mend into one message, in place."""
    try:
        yield
    except Exception as error:
        if (cause := cause_of(error)) is None:
            raise
        st.error(plain(cause), icon=":material/error:")
