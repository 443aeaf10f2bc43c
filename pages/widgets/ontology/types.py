"""The editor for entity and relation types."""

from dataclasses import dataclass
from functools import partial

import pandas as pd
import streamlit as st

from mirofish_core.ontology.files import load_ontology, save_ontology
from mirofish_core.ontology.rules import MOST_RELATION_TYPES, MOST_SPECIFIC_TYPES
from mirofish_core.ontology.schema import Ontology
from mirofish_core.ontology.tables import BODIES, PEOPLE, entity_table, from_tables, relation_table
from mirofish_core.pipeline.ontology import MakeOntology
from mirofish_core.workspace.files import revision
from mirofish_core.workspace.project import Project
from pages.widgets.jobs import job_button
from pages.widgets.text import shown_errors

COLUMNS = {
    "Covers": st.column_config.SelectboxColumn(options=[PEOPLE, BODIES], default=PEOPLE),
    "Description": st.column_config.TextColumn(width="large"),
    "Attributes": st.column_config.TextColumn(
        help="Details to record, with commas between. Offline, only the title is read."
    ),
    "Between": st.column_config.TextColumn(
        help="Such as “Person > Company”, with commas between pairs. Empty means any two types."
    ),
}
KINDS, LINKS = "Kinds of actor", "Kinds of link"


@dataclass
class _Opened:
    """The types that the tables started from, their revision, and that of this tab's last save."""

    ontology: Ontology
    first: str
    saved: str

    def is_edited(self) -> bool:
        states = (st.session_state.get(f"{label}-{self.first}", {}) for label in (KINDS, LINKS))
        return any(any(state.values()) for state in states)


def show_types(project: Project, busy: bool) -> bool:
    """Each edit is saved as it is made. False while one cannot be, which stays on the screen."""
    st.subheader("Types to look for")
    if project.is_outdated("ontology"):
        st.caption("The documents have changed since these types were chosen.")
    slot, now = f"opened-ontology-{project.id}", revision(project.ontology_path)
    opened: _Opened | None = st.session_state.get(slot)
    # Leaving the page empties the tables' edits, so they must then start from what was saved.
    if opened is None or (opened.first != now and not opened.is_edited()):
        opened = st.session_state[slot] = _Opened(load_ontology(project), now, now)
    limit = f"Up to {MOST_SPECIFIC_TYPES} besides Person and Organization, all able to speak."
    entities = _editor(KINDS, limit, entity_table(opened.ontology), opened.first, busy)
    limit = f"Up to {MOST_RELATION_TYPES}, each read from one actor to another."
    relations = _editor(LINKS, limit, relation_table(opened.ontology), opened.first, busy)
    is_saved = not opened.is_edited()
    if not is_saved and not busy:
        with shown_errors():
            edited = from_tables(entities, relations, opened.ontology)
            if edited != load_ontology(project):
                save_ontology(project, edited, opened.saved)
                opened.saved = revision(project.ontology_path)
            is_saved = True
            st.caption("Your changes to the types are saved.")
    with st.expander("Start the types over"):
        st.caption("This chooses them afresh from the documents, and replaces your edits.")
        forget = partial(st.session_state.__delitem__, slot)
        job_button(
            "Choose the types again", project, MakeOntology(), kind="secondary", before=forget
        )
    return is_saved


def _editor(label: str, note: str, table: pd.DataFrame, version: str, busy: bool) -> pd.DataFrame:
    st.markdown(f"**{label}** :small[{note}]")
    return st.data_editor(
        table,
        key=f"{label}-{version}",
        num_rows="dynamic",
        hide_index=True,
        height="content",
        column_config=COLUMNS,
        disabled=busy,
    )
