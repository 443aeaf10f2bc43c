"""Paste mode on every page: the message to copy, the box for the reply, and the offer of it."""

from typing import Any

import streamlit as st

from mirofish_core.jobs.job import Job
from mirofish_core.models.errors import needs_model
from mirofish_core.pipeline.pasting import WaitingTask, accept_reply, cancel_waiting, waiting_tasks
from mirofish_core.pipeline.task import Task, start_job, task_of
from mirofish_core.workspace.files import digest
from mirofish_core.workspace.project import Project
from mirofish_core.workspace.settings import load_settings
from pages.widgets.jobs import TICK_SECONDS, ask_desk
from pages.widgets.text import plain, shown_errors

BOX_HEIGHT = 170


def paste_panel(project: Project) -> None:
    """The newest task that waits for an answer. Any others follow once it is answered."""
    # The container is always there, so that the page below keeps its place and its open tabs.
    with st.container():
        if tasks := waiting_tasks(project):
            with st.container(border=True):
                _show(project, tasks[0], others=len(tasks) - 1)
        elif load_settings().pastes and Job(project).running:
            _rerun_when_a_paste_is_needed(project)


def offer_paste(
    project: Project, what: str, task: Task[Any] | None = None, *, job: bool = False, key: str = ""
) -> None:
    """Say that offline mode cannot do `what`, and offer to run `task` by paste just this once."""
    if job and (status := Job(project).status()) and (status.paste or status.state == "running"):
        return
    st.info(plain(needs_model(what, has_button=task is not None)), icon=":material/content_paste:")
    if task and st.button("Do this by paste", key=f"paste-offer-{key or what}"):
        by_paste = task.model_copy(update={"by_paste": True})
        with shown_errors():
            if job:
                start_job(project, by_paste)
            else:
                ask_desk(project, by_paste)
            st.rerun()


@st.fragment(run_every=TICK_SECONDS)
def _rerun_when_a_paste_is_needed(project: Project) -> None:
    """A page that shows no progress would otherwise never learn of the message."""
    if (status := Job(project).status()) and status.paste:
        st.rerun()


def _show(project: Project, waiting: WaitingTask, others: int) -> None:
    message = waiting.messages[0]
    after = f" Other tasks waiting after it: {others}." if others else ""
    st.markdown(f":material/content_paste: **{plain(waiting.summary)}**{after}")
    left, right = st.columns(2)
    with left:
        st.markdown("1\\. Copy this message into a new chat with any assistant.")
        st.code(message.text, language=None, height=BOX_HEIGHT, wrap_lines=True)
        show = st.warning if message.private or any(message.documents.values()) else st.caption
        show(plain(f"{len(message.text):,} characters. {message.contents}"))
    with right, st.form(f"paste-{digest(message.text)}", border=False):
        st.markdown("2\\. Paste its whole reply here.")
        reply = st.text_area("The reply", height=BOX_HEIGHT, label_visibility="collapsed")
        with st.container(horizontal=True):
            use = st.form_submit_button("Use this answer", type="primary")
            cancel = st.form_submit_button("Cancel")
    with shown_errors():
        if use:
            _go_on(project, accept_reply(project, reply))
        if cancel:
            cancel_waiting(project, waiting)
        if use or cancel:
            st.rerun()


def _go_on(project: Project, waiting: WaitingTask) -> None:
    if waiting.at_desk:
        ask_desk(project, task_of(waiting.call))
    else:
        Job(project).resume()
