"""Compare: which response works best, and how sure are we?"""

import streamlit as st

from mirofish_core.analysis.comparison import Comparison
from mirofish_core.analysis.saved import saved_comparisons
from mirofish_core.jobs.job import Job
from mirofish_core.pipeline.comparison import Compare, VaryAssumptions
from mirofish_core.workspace.project import Project
from pages.widgets.compare.result import show_result
from pages.widgets.compare.setup import NEW, show_setup
from pages.widgets.context import require_project, require_stage
from pages.widgets.jobs import job_panel


def main() -> None:
    heading = st.container(horizontal=True, vertical_alignment="bottom")
    heading.title("Compare options", anchor=False, width="stretch")
    project = require_project()
    require_stage(project, "world")
    busy = job_panel(project, Compare.title, VaryAssumptions.title)
    saved = {comparison.id: comparison for comparison in saved_comparisons(project)}
    wanted = st.query_params.get("comparison") or _under_way(project) or next(iter(saved), NEW)
    if wanted in saved:
        with heading:
            _offer_others(saved, wanted)
        show_result(project, saved[wanted])
    elif busy and wanted == _under_way(project):
        st.caption("The answer will appear here. You can leave this page: the work goes on.")
    else:
        if saved and heading.button("Saved comparisons", icon=":material/history:"):
            _open(next(iter(saved)))
        show_setup(project)


def _under_way(project: Project) -> str | None:
    status = Job(project).status()
    if status and status.state == "running" and status.current.title == Compare.title:
        return str(status.current.params["comparison_id"])
    return None


def _offer_others(saved: dict[str, Comparison], shown: str) -> None:
    if len(saved) > 1:
        ids = list(saved)
        names = {key: f"{len(ids) - n}. {saved[key].title}" for n, key in enumerate(ids)}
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
    st.rerun()


main()
