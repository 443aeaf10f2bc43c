"""The editor for entity and relation types."""

import pandas as pd
import streamlit as st

from mirofish_core.ontology.files import load_ontology, save_ontology
from mirofish_core.ontology.rules import MOST_RELATION_TYPES, MOST_SPECIFIC_TYPES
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


def show_types(project: Project, busy: bool) -> None:
    st.subheader("Types to look for")
    if project.is_outdated("ontology"):
        st.caption("The documents or the question have changed since these types were chosen.")
    # A save is checked against the version that was on the screen when it was clicked.
    slot = f"opened-ontology-{project.id}"
    if not st.session_state.get("save-types") or slot not in st.session_state:
        st.session_state[slot] = revision(project.ontology_path), load_ontology(project)
    based_on, ontology = st.session_state[slot]
    with st.form("types", border=False):
        limit = f"Up to {MOST_SPECIFIC_TYPES} besides Person and Organization, all able to speak."
        entities = _editor("Kinds of actor", limit, entity_table(ontology), based_on, busy)
        limit = f"Up to {MOST_RELATION_TYPES}, each read from one actor to another."
        relations = _editor("Kinds of link", limit, relation_table(ontology), based_on, busy)
        if st.form_submit_button("Save the types", key="save-types", disabled=busy):
            with shown_errors():
                save_ontology(project, from_tables(entities, relations, ontology), based_on)
                st.toast("The types are saved.")
                st.rerun()
    with st.expander("Start the types over"):
        st.caption("This chooses them afresh from the documents, and replaces your edits.")
        job_button("Choose the types again", project, MakeOntology(), kind="secondary")


def _editor(label: str, note: str, table: pd.DataFrame, version: str, busy: bool) -> pd.DataFrame:
    st.markdown(f"**{label}** :gray[:small[{note}]]")
    return st.data_editor(
        table,
        key=f"{label}-{version}",
        num_rows="dynamic",
        hide_index=True,
        height="content",
        column_config=COLUMNS,
        disabled=busy,
    )
