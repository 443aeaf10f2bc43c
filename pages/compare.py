"""Compare: which response works best, and how sure are we?"""

import streamlit as st

from mirofish_core.analysis.comparison import title_of
from mirofish_core.analysis.saved import saved_comparisons
from mirofish_core.pipeline.comparison import Compare, VaryAssumptions
from mirofish_core.pipeline.unfinished_comparisons import (
    comparison_under_way,
    unfinished_comparisons,
)
from pages.widgets.compare.result import show_result
from pages.widgets.compare.setup import NEW, show_setup
from pages.widgets.compare.unfinished import show_unfinished
from pages.widgets.context import require_project, require_stage
from pages.widgets.jobs import job_panel


def main() -> None:
    heading = st.container(horizontal=True, vertical_alignment="bottom")
    heading.title("Compare options", anchor=False, width="stretch")
    project = require_project()
    require_stage(project, "world")
    job_panel(project, Compare.title, VaryAssumptions.title)
    unfinished = {task.comparison_id: task for task in unfinished_comparisons(project)}
    saved = {comparison.id: comparison for comparison in saved_comparisons(project)}
    titles = {key: f"(not finished) {title_of(task.options)}" for key, task in unfinished.items()}
    titles |= {key: comparison.title for key, comparison in saved.items()}
    titles = dict(sorted(titles.items(), reverse=True))
    newest = next(iter(titles), NEW)
    wanted = st.query_params.get("comparison") or comparison_under_way(project) or newest
    if wanted not in titles:
        if titles and heading.button("Saved comparisons", icon=":material/history:"):
            _open(newest)
        show_setup(project)
        return
    with heading:
        _offer_others(titles, wanted)
    if wanted in saved:
        show_result(project, saved[wanted])
    else:
        show_unfinished(project, unfinished[wanted])


def _offer_others(titles: dict[str, str], shown: str) -> None:
    if len(titles) > 1:
        ids = list(titles)
        names = {key: f"{len(ids) - n}. {titles[key]}" for n, key in enumerate(ids)}
        picked = st.selectbox(
            "Saved comparison",
            ids,
            ids.index(shown),
            names.__getitem__,
            label_visibility="collapsed",
            width=360,
        )
        if picked != shown:
            _open(picked)
    if st.button("New comparison", icon=":material/add:"):
        _open(NEW)


def _open(comparison: str) -> None:
    st.query_params["comparison"] = comparison
    st.query_params.pop("from", None)
    st.rerun()


main()
