"""Step 1: the documents, the question, and the types to look for."""

from pathlib import Path
from typing import Any

import streamlit as st

from mirofish_core.documents.schema import Document
from mirofish_core.documents.sources import load_documents
from mirofish_core.jobs.job import Job
from mirofish_core.pipeline.costs import estimate_notice
from mirofish_core.pipeline.extraction import estimate_extraction
from mirofish_core.pipeline.journey import Step, remaining_steps
from mirofish_core.pipeline.ontology import MakeOntology
from mirofish_core.pipeline.sources import AddSources
from mirofish_core.pipeline.task import Task, start_job
from mirofish_core.workspace.errors import EditConflict, UserError
from mirofish_core.workspace.project import Project
from mirofish_core.workspace.settings import load_settings
from pages.widgets.context import go, require_project
from pages.widgets.jobs import job_panel
from pages.widgets.ontology.sources import pasted_text, show_adding, show_documents, take_files
from pages.widgets.ontology.types import show_types
from pages.widgets.privacy import show_announcement
from pages.widgets.question import show_foreseen
from pages.widgets.text import plain, shown_errors


def show_job(project: Project) -> bool:
    """A file that cannot be read needs replacing, so no Resume is offered for it."""
    status = Job(project).status()
    if status and status.state == "failed" and status.current.title == AddSources.title:
        st.error(plain(status.error), icon=":material/error:")
        return False
    return job_panel(project, MakeOntology.title)


def show_question(project: Project, has_documents: bool) -> None:
    saved, slot = project.info().question, f"question-{project.id}"
    seen = st.session_state.get(f"{slot}-seen")
    if slot not in st.session_state or st.session_state[slot].strip() == seen != saved:
        st.session_state[slot] = seen = saved
    typed = st.text_area(
        "What do you want to know?",
        key=slot,
        height=126,
        max_chars=1_000,
        placeholder="How will residents react if the council introduces the congestion charge?",
    ).strip()
    st.session_state[f"{slot}-seen"] = saved
    if typed != saved and saved != seen:
        raise EditConflict(
            f"In another tab the question was changed to “{saved}”. Reload to keep that one, or "
            "go on to replace it with yours."
        )
    project.set_question(typed)
    st.session_state[f"{slot}-seen"] = typed
    if typed and has_documents:
        show_foreseen(project)
    else:
        st.caption("Name what people will be for or against, or the options that they choose from.")


def start(project: Project, has_documents: bool, *, everything: bool) -> None:
    if not (has_documents or pasted_text()):
        raise UserError("Add a document first: upload a file, or paste some text.")
    if not project.info().question:
        raise UserError("Ask your question first.")
    until: Step = "report" if everything else "ontology"
    run = project.new_run()
    tasks: list[Task[Any]] = remaining_steps(project, take_files(project, []), until=until, run=run)
    if tasks:
        start_job(project, *tasks)
    if everything:
        go("simulation", project, run)
    if project.is_built("ontology"):
        go("graph")
    st.rerun()


def show_next(project: Project, has_documents: bool, busy: bool) -> None:
    row = st.container(horizontal=True)
    step = "Next: the graph" if project.is_built("ontology") else "Go step by step"
    everything = row.button(
        "Run everything", type="primary", icon=":material/play_arrow:", disabled=busy
    )
    if row.button(step, disabled=busy) or everything:
        with shown_errors():
            start(project, has_documents, everything=everything)
    st.caption(
        "“Run everything” goes through to the report with default settings. Step by step, you "
        "can check and edit each result first."
    )
    if (has_documents or pasted_text()) and not busy:
        show_journey_cost(project)


def show_journey_cost(project: Project) -> None:
    """Pasted text counts before it is added, since either button adds it and goes on."""
    if not load_settings().llm_model_name:
        return
    text = pasted_text()
    unread = [Document(name="", text=text, language="")] if text else []
    steps = remaining_steps(project, files=[Path("Pasted text")] if text else [])
    total = sum((step.estimate(project) for step in steps), estimate_extraction(unread))
    st.caption(estimate_notice(project, total))


def main() -> None:
    project = require_project()
    st.title("Documents and question")
    with st.container():  # Keeps the fields below in place, and so what is being typed in them.
        busy = show_job(project)
    documents = load_documents(project)
    left, right = st.columns([6, 5], gap="large")
    with left:
        show_adding(project, busy)
        show_documents(project, documents, busy)
        show_announcement(project, documents, busy)
    with right, shown_errors():
        show_question(project, bool(documents))
    # The types come before the buttons, so that going on never leaves an edit to them unsaved.
    types_are_saved = not project.is_built("ontology") or show_types(project, busy)
    with right, shown_errors():
        show_next(project, bool(documents), busy or not types_are_saved)


main()
