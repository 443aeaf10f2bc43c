"""Step 5: the report, what goes into it, its exports, and the chat with the report agent."""

import streamlit as st

from mirofish_core.jobs.job import Job
from mirofish_core.pipeline.report import RewriteSection, WriteReport
from mirofish_core.report.files import ReportFiles
from mirofish_core.report.schema import Report
from mirofish_core.report.status import is_current, writing_model
from mirofish_core.simulation.runs import load_state
from mirofish_core.workspace.project import Run
from mirofish_core.workspace.settings import load_settings
from pages.widgets.compare.setup import compare_from
from pages.widgets.context import ask_for, go, require_project, require_run
from pages.widgets.jobs import job_button, job_panel
from pages.widgets.report.chat import show_chat
from pages.widgets.report.contents import choose_contents
from pages.widgets.report.exports import offer_exports
from pages.widgets.report.text import show_report, use_report_style

TITLES = (WriteReport.title, RewriteSection.title)


def main() -> None:
    st.title("Report")
    project = require_project()
    run = require_run(project)
    files = ReportFiles(run)
    busy = job_panel(project, *TITLES)
    use_report_style()
    report, status = files.saved(), Job(project).status()
    model = writing_model(load_settings())
    current = report is not None and is_current(report, run, model)
    if report is None and not busy:
        _offer_first(run, model)
    elif report is None and status and status.current.title not in TITLES:
        st.info("The report can be written when this step has finished.")
    elif report:
        _actions(run, report, model, current=current, busy=busy)
        reading, asking = st.tabs(["Report", "Ask the report agent"], key="report_tab")
        with reading:
            show_report(run, report, editable=current and not busy, by_paste=not model)
        with asking:
            show_chat(files, has_model=bool(model))


def _offer_first(run: Run, model: str) -> None:
    state = load_state(run)
    if not state.rounds_done:
        ask_for("This run has not finished a round yet.", "simulation", "Go to Simulation")
    st.write(
        "The report answers your question from this run. Every figure in it is measured from the "
        "run's record, and every quote links to its source."
    )
    if state.status != "finished":
        st.warning("This run did not finish. The report will cover the part that ran, and say so.")
    job_button("Write the report", run.project, WriteReport(run_id=run.id))
    with st.container(horizontal=True):
        choose_contents(run)
        if not model:
            _offer_paste(run)


def _actions(run: Run, report: Report, model: str, *, current: bool, busy: bool) -> None:
    if not busy and (report.is_earlier_version or not current):
        st.info(
            "This report was written by an earlier version of MiroFish."
            if current
            else "The run, a comparison, the chosen surveys and rooms, or the model has changed "
            "since this report. Updating keeps the sections whose findings still hold."
        )
        job_button("Update the report", run.project, WriteReport(run_id=run.id))
    with st.container(horizontal=True):
        offer_exports(run, report, ready=current)
        choose_contents(run)
        if not model and not (current and report.model):
            _offer_paste(run)
        if st.button("Interview someone", icon=":material/forum:"):
            go("interview")
        if st.button("Compare options", icon=":material/balance:"):
            compare_from(run.project, run)


def _offer_paste(run: Run) -> None:
    with st.popover("Write by paste", icon=":material/content_paste:"):
        st.write(
            "A chat assistant writes the prose and the advice from this run's figures. It takes "
            "one paste, and a second if any sentence fails a check."
        )
        task = WriteReport(run_id=run.id, by_paste=True)
        job_button("Show the message", run.project, task, kind="secondary", key="report-by-paste")


main()
