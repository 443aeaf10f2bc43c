"""The warning on every page that starts work from a world that is out of date."""

import streamlit as st

from mirofish_core.workspace.project import Project
from mirofish_core.world.files import staleness
from pages.widgets.context import go
from pages.widgets.text import plain


def warn_if_stale(project: Project) -> None:
    if stale := staleness(project):
        with st.container(horizontal=True, vertical_alignment="center"):
            st.warning(plain(stale), icon=":material/update:")
            if st.button("Update it on World"):
                go("world")
