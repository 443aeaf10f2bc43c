"""A comparison that is under way, or was stopped or killed."""

import streamlit as st

from mirofish_core.analysis.saved import ComparisonFolder
from mirofish_core.pipeline.comparison import Compare
from mirofish_core.pipeline.unfinished_comparisons import comparison_under_way
from mirofish_core.workspace.project import Project
from pages.widgets.compare.actions import offer_delete, offer_options_file, start_button
from pages.widgets.text import plain, shown_errors


def show_unfinished(project: Project, task: Compare) -> None:
    if task.comparison_id == comparison_under_way(project):
        st.caption("The answer will appear here. You can leave this page: the work goes on.")
        return
    done = ComparisonFolder.of(project, task.comparison_id).repeats_done()
    st.info(f"Not finished: {done} of its {task.repeats * len(task.options)} runs are done.")
    for option in task.options:
        texts = "".join(f"\n- {plain(text)}" for text in option.typed_texts())
        st.markdown(f"**{plain(option.name)}**{texts}")
    with shown_errors():
        start_button("Finish this comparison", project, task)
    with st.container(horizontal=True):
        offer_options_file(task.options)
        offer_delete(project, task.comparison_id)
