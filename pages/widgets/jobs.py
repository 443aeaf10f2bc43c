"""Starting work from a page and watching it. A rerun or reload never starts or ends any."""

from collections.abc import Callable
from typing import Any, Literal

import streamlit as st

from mirofish_core.jobs.job import Job
from mirofish_core.jobs.status import PasteNeeded, Status
from mirofish_core.pipeline.costs import cost_notice, spending
from mirofish_core.pipeline.task import R, Task, start_job
from mirofish_core.workspace.project import Project
from pages.widgets.text import plain, show_notice, shown_errors

TICK_SECONDS = 0.7


def job_button(
    label: str,
    project: Project,
    *tasks: Task[Any],
    kind: Literal["primary", "secondary"] = "primary",
    before: Callable[[], None] | None = None,
    key: str | None = None,
) -> None:
    """A button that starts `tasks` as the project's job, with their cost beneath it."""
    clicked = st.button(label, type=kind, disabled=Job(project).running, key=key)
    show_cost(project, *tasks)
    if clicked:
        with shown_errors():
            if before:
                before()
            start_job(project, *tasks)
            st.rerun()


def show_cost(project: Project, *tasks: Task[Any]) -> None:
    if notice := cost_notice(project, *tasks):
        st.caption(notice)


def job_panel(project: Project, *titles: str) -> bool:
    """Live progress with Stop, or the failure with Resume. True while the job runs.

    The page reruns whenever a task ends. Afterwards it shows the notices of the tasks with
    these `titles`.
    """
    status = Job(project).status()
    if status is None:
        return False
    if status.state == "running":
        _live_progress(project, len(status.results))
        return True
    if status.paste:
        st.info("This step goes on once the message at the top of the page is answered.")
    elif status.state != "finished":
        _offer_resume(project, status)
    for notice, title in status.notices.items():
        if title in titles:
            show_notice(notice)
    return False


def ask_desk(project: Project, task: Task[R], *, streamed: bool = False) -> R:
    """Have the desk answer, showing its progress and, if `streamed`, its text as it comes."""
    slot = st.empty()

    def show(status: Status) -> None:
        if streamed and status.draft:
            slot.text(status.draft)
        else:
            slot.progress(status.fraction, plain(f"{status.message}…"))

    try:
        return task.ask(project, show, owned=True)
    except PasteNeeded:
        st.toast("This needs a paste: see the top of the page.", icon=":material/content_paste:")
        st.rerun()
    finally:
        slot.empty()


@st.fragment(run_every=TICK_SECONDS)
def _live_progress(project: Project, finished_before: int) -> None:
    job = Job(project)
    status = job.status()
    if status is None or status.state != "running" or len(status.results) != finished_before:
        st.rerun()
    step = status.current.title
    count = f" (step {finished_before + 1} of {len(status.calls)})" * (len(status.calls) > 1)
    detail = f" · {plain(status.message)}" if status.message not in (step, "Starting") else ""
    with st.container(border=True):
        bar, button = st.columns([7, 1], vertical_alignment="center")
        bar.progress(status.fraction, f"**{step}**{count}{detail}")
        if button.button("Stop", icon=":material/stop:", width="stretch"):
            job.stop()
            st.rerun()
        if spent := spending(project).get(step):
            failed = f", {spent.fallbacks:,} unusable answers" if spent.fallbacks else ""
            st.caption(f"This step so far: {spent.calls:,} calls, {spent.tokens:,} tokens{failed}")


def _offer_resume(project: Project, status: Status) -> None:
    message, button = st.columns([7, 1], vertical_alignment="center")
    step = status.current.title
    if status.state == "failed":
        message.error(f"**{step} failed.** {plain(status.error)}", icon=":material/error:")
    else:
        detail = plain(status.error) or "Finished work is kept."
        message.warning(f"**{step} is on hold.** {detail}", icon=":material/pause:")
    if button.button("Resume", icon=":material/play_arrow:", width="stretch"):
        with shown_errors():
            Job(project).resume()
            st.rerun()
