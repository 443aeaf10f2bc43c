"""The choice to leave private material out of a download, which is the default."""

from typing import TYPE_CHECKING, TypeVar

import streamlit as st

if TYPE_CHECKING:
    from mirofish_core.report.exports.hearings import Screened

T = TypeVar("T")


def leaves_out_private(holds_private: bool, key: str | None = None) -> bool:
    public = holds_private and st.toggle("Leave out private material", value=True, key=key)
    if holds_private and not public:
        st.warning("What you download holds private material.", icon=":material/lock:")
    return public


def copy_to_download(screened: "Screened[T]", key: str) -> T:
    public = leaves_out_private(screened.holds_private, f"without-private-{key}")
    return screened.copy(without_private=public)
