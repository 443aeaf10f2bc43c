"""What the question is taken to mean, in plain words, and correcting that."""

from collections.abc import Callable

import streamlit as st

from mirofish_core.pipeline.question import foreseen, settled
from mirofish_core.pipeline.world import BuildWorld
from mirofish_core.question.files import set_meaning
from mirofish_core.question.schema import Kind, Question, question_about
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.project import Project
from mirofish_core.workspace.settings import load_settings
from pages.widgets.jobs import job_button
from pages.widgets.paste import offer_paste
from pages.widgets.text import plain

KINDS: dict[Kind, str] = {
    "for_or_against": "For or against one thing",
    "choice": "A choice among options",
    "open": "What happens next",
}
UNREAD = "does not say what people would be for or against, or choose between."


def show_foreseen(project: Project) -> None:
    """Beneath the question, before anything has been built."""
    found = foreseen(project)
    if load_settings().llm_model_name and not settled(project):
        st.caption("The model will say what it takes this to mean. You can correct it on World.")
    elif found.question:
        st.caption(f"Taken to mean: {plain(found.question.in_words())}")
    else:
        st.caption(f"This {UNREAD} Unless the documents make it plain, you will be asked.")


def check_question(project: Project, build: str) -> None:
    """The meaning, with the button called `build` if a world can be built on it."""
    found, has_model = foreseen(project), bool(load_settings().llm_model_name)
    if found.question and found.question.kind == "open" and not has_model:
        offer_paste(project, "tell what happens next", BuildWorld(), job=True)
    elif found.question or (has_model and found.by == "offline"):
        if found.question:
            st.markdown(f"**Your question is taken to mean:** {plain(found.question.in_words())}")
        job_button(build, project, BuildWorld())
    else:
        st.warning(plain(f"“{found.asked}” {UNREAD}"), icon=":material/help:")
        for suggestion in found.suggestions:
            st.button(plain(suggestion), on_click=project.set_question, args=(suggestion,))
    with st.expander("Say what you mean", expanded=found.question is None):
        edit_meaning(project, "Save and build")


def edit_meaning(project: Project, label: str, after: Callable[[], None] = lambda: None) -> None:
    before = foreseen(project).question or Question(kind="open")
    kinds, names = list(KINDS), [option.name for option in before.options]
    start = kinds.index(before.kind) if foreseen(project).question else 0
    kind = st.radio("It is about", kinds, start, KINDS.__getitem__, horizontal=True, key=label)
    typed = []
    if kind == "for_or_against":
        hint = "Something one can support, such as “the new timetable”."
        first = names[0] if len(names) == 1 else ""
        typed = [st.text_input("People are for or against…", first, 160, f"{label}-one", help=hint)]
    elif kind == "choice":
        listed = "\n".join(names) if len(names) > 1 else ""
        typed = st.text_area("The options, one a line", listed, key=f"{label}-all").splitlines()

    def save() -> None:
        question = Question(kind="open") if kind == "open" else question_about(typed)
        if question.kind != kind:
            raise UserError("A choice needs at least two options, one a line.")
        known = {option.name: option for option in before.options}
        question.options = [known.get(option.name, option) for option in question.options]
        set_meaning(project, question)
        after()

    by_paste = kind == "open" and not load_settings().llm_model_name
    if by_paste:
        st.caption("Offline mode cannot tell what happens next, so this is done by paste.")
    job_button(label, project, BuildWorld(by_paste=by_paste), kind="secondary", before=save)
