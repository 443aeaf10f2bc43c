"""The whole graph as tables, and its exports."""

from collections.abc import Callable

import pandas as pd
import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from mirofish_core.api import graph as api
from mirofish_core.documents.sheets import to_csv
from mirofish_core.graph.embedded import EmbeddedStore
from mirofish_core.graph.wording import relation_words, type_words
from mirofish_core.workspace.project import Project
from pages.widgets.graph.details import choose_layer
from pages.widgets.graph.editing import edit_button, fact_button

HEIGHT = 460
TABLES = ["Entities", "Facts", "Statements"]


def show_tables(project: Project, graph: EmbeddedStore) -> None:
    choice, aside, exports = st.columns([4, 3, 3], vertical_alignment="bottom")
    name = choice.segmented_control("Table", TABLES, default=TABLES[0], required=True)
    run = None
    if name == "Entities":
        table = _show_entities(graph, aside)
    else:
        if name == "Facts":
            with aside:
                run = choose_layer(project, graph, "graph-tables-layer")
        table = _table(project.id, name, run, graph.revision)
        if name == "Facts" and not run:
            _show_editable_facts(graph, table)
        else:
            st.dataframe(table, hide_index=True, height=HEIGHT, placeholder="")
    with exports.container(horizontal=True, horizontal_alignment="right"):
        _download("CSV", f"{project.id}-{name.lower()}.csv", lambda: to_csv(table))
        _download(
            "GraphML", f"{project.id}.graphml", lambda: api.graph(project.id, run=run).graphml()
        )


def _show_entities(graph: EmbeddedStore, aside: DeltaGenerator) -> pd.DataFrame:
    entities = graph.entities()
    table = pd.DataFrame(
        [(e.name, type_words(e), e.mentions, "; ".join(e.aliases), e.summary) for e in entities],
        columns=["Name", "Type", "Mentions", "Other names", "Summary"],
    )
    rows = st.dataframe(
        table,
        hide_index=True,
        height=HEIGHT,
        column_config={"Other names": st.column_config.TextColumn(width="medium")},
        on_select="rerun",
        selection_mode="single-row",
        key=f"graph-entities-{graph.revision}",
    )["selection"]["rows"]
    if rows:
        with aside:
            edit_button(graph, entities[rows[0]].id)
    else:
        aside.caption("Tick a row to edit, merge, split or remove it.")
    return table


def _show_editable_facts(graph: EmbeddedStore, table: pd.DataFrame) -> None:
    rows = st.dataframe(
        table,
        hide_index=True,
        height=HEIGHT,
        placeholder="",
        on_select="rerun",
        selection_mode="single-row",
        key=f"graph-facts-{graph.revision}",
    )["selection"]["rows"]
    if rows:
        fact_button(graph, graph.facts(limit=1, offset=rows[0])[0])
    else:
        st.caption("Tick a row to correct or remove it.")


@st.cache_data(show_spinner="Reading the graph…", max_entries=2)
def _table(project: str, name: str, run: str | None, revision: int) -> pd.DataFrame:
    if name == "Facts":
        table = api.facts(project, run=run)
        table["relation"] = table["relation"].map(relation_words)
        table["run"] = table["run"].notna()
        table = table.drop(columns="expired_at").rename(
            columns={"valid_at": "from", "invalid_at": "until", "run": "simulated"}
        )
    else:
        table = api.statements(project)
    return table.rename(columns=str.capitalize)


def _download(label: str, file_name: str, content: Callable[[], bytes]) -> None:
    st.download_button(label, content, file_name, icon=":material/download:", on_click="ignore")
