"""Starting, saving and deleting a comparison from any part of the page."""

from collections.abc import Sequence
from typing import Literal

import streamlit as st

from mirofish_core.analysis.options import Option
from mirofish_core.analysis.options_file import options_yaml
from mirofish_core.jobs.job import Job
from mirofish_core.pipeline.comparison import Compare
from mirofish_core.pipeline.unfinished_comparisons import delete_comparison
from mirofish_core.workspace.project import Project
from pages.widgets.jobs import job_button
from pages.widgets.text import shown_errors


def start_button(
    label: str, project: Project, task: Compare, kind: Literal["primary", "secondary"] = "primary"
) -> None:
    def keep_and_open() -> None:
        task.keep(project)
        st.query_params["comparison"] = task.comparison_id

    job_button(label, project, task, kind=kind, before=keep_and_open)


def offer_options_file(options: Sequence[Option]) -> None:
    st.download_button(
        "These options (YAML)", options_yaml(options), "options.yaml", icon=":material/download:"
    )


def offer_delete(project: Project, comparison_id: str) -> None:
    with st.popover("Delete this comparison", disabled=Job(project).running):
        st.write("Runs replayed from it are kept. This cannot be undone.")
        if st.button("Delete it", type="primary"):
            with shown_errors():
                delete_comparison(project, comparison_id)
                st.query_params.pop("comparison", None)
                st.rerun()
