"""The Graph page's dialogs for correcting entities and facts."""

from collections.abc import Callable
from dataclasses import dataclass

import streamlit as st

from mirofish_core.documents.words import terms
from mirofish_core.graph.editing import LONGEST_NAME, GraphEditor
from mirofish_core.graph.embedded import EmbeddedStore
from mirofish_core.graph.fact_editing import FactEditor
from mirofish_core.graph.schema import SUMMARY_CHARACTERS, Entity, Fact
from mirofish_core.pipeline.graph_edits import graph_editor
from mirofish_core.workspace.project import Project
from pages.widgets.graph.fact_editing import add_fact, edit_fact
from pages.widgets.text import plain, shown_errors

OPEN = "graph-editing"
GROUP_LABEL = "A group of unnamed people, such as “taxi drivers”"
GROUP_HELP = "A group becomes part of the crowd. Anyone else can join the cast."

Subject = Entity | Fact | type[Entity] | type[Fact]


@dataclass(frozen=True)
class Editing:
    """`subject` is as it was when the dialog opened, or else the class of what is to be added."""

    project_graph: str
    title: str
    subject: Subject
    revision: int


def edit_button(graph: EmbeddedStore, entity_id: str) -> None:
    """An entity that only a run has cannot be edited, and gets no button."""
    if entity := graph.entities_with([entity_id]).get(entity_id):
        opens = _opener(graph, f"Edit {plain(entity.name)}", entity)
        st.button("Edit", icon=":material/edit:", key="graph-edit", on_click=opens)


def fact_button(graph: EmbeddedStore, fact: Fact) -> None:
    opens = _opener(graph, "Correct a fact", fact)
    st.button("Correct or remove", key=f"graph-fact-{fact.id}", type="tertiary", on_click=opens)


def add_buttons(graph: EmbeddedStore) -> None:
    for title, subject in (("Add an entity", Entity), ("Add a fact", Fact)):
        st.button(title, icon=":material/add:", on_click=_opener(graph, title, subject))


def _opener(graph: EmbeddedStore, title: str, subject: Subject) -> Callable[[], None]:
    editing = Editing(str(graph.path), title, subject, graph.revision)
    return lambda: st.session_state.__setitem__(OPEN, editing)


def show_open_dialog(project: Project) -> None:
    editing = st.session_state.get(OPEN)
    if editing and editing.project_graph == str(project.graph_path):
        st.dialog(editing.title, on_dismiss=_close)(_dialog)(project, editing)


def _close() -> None:
    st.session_state.pop(OPEN, None)


def _dialog(project: Project, editing: Editing) -> None:
    subject = editing.subject
    with graph_editor(project, editing.revision) as editor:
        if isinstance(subject, Entity):
            parts = {"Details": _details, "Merge": _merge, "Split": _split, "Remove": _remove}
            for tab, part in zip(st.tabs(list(parts)), parts.values(), strict=True):
                with tab:
                    part(editor, subject)
        elif isinstance(subject, Fact):
            edit_fact(FactEditor(editor), subject, _save)
        elif subject is Fact:
            add_fact(FactEditor(editor), _save)
        else:
            _add(editor)


def _save(change: Callable[[], object]) -> None:
    with shown_errors():
        change()
        _close()
        st.rerun()


def _types(editor: GraphEditor) -> list[str]:
    return [entity_type.name for entity_type in editor.ontology.entity_types]


def _add(editor: GraphEditor) -> None:
    with st.form("graph-add", border=False):
        name = st.text_input("Name", max_chars=LONGEST_NAME)
        type = st.selectbox("Type", _types(editor))
        group = st.checkbox(GROUP_LABEL, help=GROUP_HELP)
        summary = st.text_area("Who they are", max_chars=SUMMARY_CHARACTERS)
        if st.form_submit_button("Add", type="primary"):
            _save(lambda: editor.add(name, type, summary, group))
    if removed := {entity.id: entity.name for entity in editor.graph.removed_entities()}:
        with st.expander("Restore an entity that was removed"):
            entity = st.selectbox("Removed entity", list(removed), format_func=removed.__getitem__)
            if st.button("Restore"):
                _save(lambda: editor.restore(entity))


def _details(editor: GraphEditor, entity: Entity) -> None:
    with st.form("graph-details", border=False):
        left, right = st.columns([3, 2])
        name = left.text_input("Name", entity.name)
        types = list(dict.fromkeys([*_types(editor), entity.type]))
        type = right.selectbox("Type", types, types.index(entity.type))
        group = st.checkbox(GROUP_LABEL, entity.kind == "group", help=GROUP_HELP)
        aliases = st.multiselect(
            "Other names",
            entity.aliases,
            entity.aliases,
            accept_new_options=True,
            placeholder="Add a name",
        )
        summary = st.text_area("Summary", entity.summary, max_chars=SUMMARY_CHARACTERS)
        if st.form_submit_button("Save", type="primary"):
            _save(
                lambda: editor.update(
                    entity.id, name=name, type=type, group=group, summary=summary, aliases=aliases
                )
            )


def _merge(editor: GraphEditor, entity: Entity) -> None:
    """Entities that share a word of the name are offered first."""
    words = set(terms(entity.name))
    everyone = sorted(editor.graph.entities(), key=lambda e: words.isdisjoint(terms(e.name)))
    names = {other.id: other.name for other in everyone if other.id != entity.id}
    others = st.multiselect(
        f"These are the same as {plain(entity.name)}", list(names), format_func=names.__getitem__
    )
    st.caption("Their names become aliases, and their facts move here. Split undoes it.")
    if st.button("Merge", type="primary", disabled=not others):
        _save(lambda: editor.merge(entity.id, others))


def _split(editor: GraphEditor, entity: Entity) -> None:
    if not entity.aliases:
        st.caption("There is no other name to split off. Add one under Details first.")
        return
    names = st.multiselect("These names belong to someone else", entity.aliases)
    st.caption("They become a new entity, which takes the sentences that use those names.")
    if st.button("Split", type="primary", disabled=not names):
        _save(lambda: editor.split(entity.id, names))


def _remove(editor: GraphEditor, entity: Entity) -> None:
    st.caption(
        "Its facts and statements go with it, and reading the documents again does not bring it "
        "back. To undo this, use Add an entity."
    )
    if st.button("Remove", type="primary"):
        _save(lambda: editor.remove(entity.id))
