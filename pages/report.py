"""Step 5: the report as it is written, its exports, and the chat with the report agent."""

from functools import partial

import streamlit as st

from mirofish_core.jobs.job import Job
from mirofish_core.pipeline.report import RewriteSection, WriteReport
from mirofish_core.report.exports.formats import FORMATS
from mirofish_core.report.files import ReportFiles
from mirofish_core.report.schema import Report
from mirofish_core.report.status import is_current
from mirofish_core.simulation.runs import load_state
from mirofish_core.workspace.settings import load_settings
from pages.widgets.context import ask_for, go, require_project, require_run
from pages.widgets.jobs import TICK_SECONDS, job_button, job_panel
from pages.widgets.report.chat import show_chat
from pages.widgets.report.text import show_report, show_trace, use_report_style

TITLES = (WriteReport.title, RewriteSection.title)


def main() -> None:
    st.title("Report")
    project = require_project()
    run = require_run(project)
    files = ReportFiles(run)
    busy = job_panel(project, *TITLES)
    use_report_style()
    report = files.saved()
    status, model = Job(project).status(), load_settings().llm_model_name
    current = report is not None and is_current(report, run, model)
    writing = busy and status is not None and status.current.title in TITLES
    if writing:
        _follow(files, _outline(report))
    elif report is None and not busy:
        _offer_first(files)
    elif report is None:
        st.info("The report can be written when this step has finished.")
    else:
        _actions(files, report, current=current)
    if report:
        reading, asking = st.tabs(["Report", "Ask the report agent"], key="report_tab")
        with reading:
            show_report(run, report, editable=current and bool(model) and not busy, writing=writing)
        with asking:
            show_chat(files, report.language)


def _offer_first(files: ReportFiles) -> None:
    run, state = files.run, load_state(files.run)
    if not state.rounds_done:
        ask_for("This run has not finished a round yet.", "simulation", "Go to Simulation")
    st.write(
        "The report answers your question from this run. Every figure in it is measured from the "
        "run's record, and every quote links to its source."
    )
    if state.status != "finished":
        st.warning("This run did not finish. The report will cover the part that ran, and say so.")
    job_button("Write the report", run.project, WriteReport(run_id=run.id))


def _actions(files: ReportFiles, report: Report, *, current: bool) -> None:
    run = files.run
    if not current:
        st.info(
            "The run, its comparisons, surveys or rooms, or the model changed since this report."
        )
    if not (current and report.finished):
        label = "Finish the report" if current else "Update the report"
        job_button(label, run.project, WriteReport(run_id=run.id))
    with st.container(horizontal=True):
        ready = current and report.finished
        with st.popover(
            "Export", icon=":material/download:", type="primary" if ready else "secondary"
        ):
            for suffix, kind in FORMATS.items():
                st.download_button(
                    f"{kind.label} ({suffix})",
                    partial(kind.make, files),
                    f"{run.project.id}-simulated-report{suffix}",
                    on_click="ignore",
                    width="stretch",
                )
        if st.button("Interview someone", icon=":material/forum:"):
            go("interview")
        if st.button("Compare options", icon=":material/balance:"):
            go("compare")


@st.fragment(run_every=TICK_SECONDS)
def _follow(files: ReportFiles, shown: list[tuple[str, int]]) -> None:
    """The tools in use now. The page reruns as each section is finished."""
    report, status = files.saved(), Job(files.run.project).status()
    if _outline(report) != shown:
        st.rerun()
    for section in report.sections if report and status else []:
        if status and section.title == status.message:
            show_trace(section.trace)


def _outline(report: Report | None) -> list[tuple[str, int]]:
    return [(section.key, section.attempt) for section in report.written] if report else []


main()
