"""Step 2: who is in the documents, and how they are connected."""

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from mirofish_core.graph.embedded import EmbeddedStore
from mirofish_core.pipeline.graph import BuildGraph
from mirofish_core.workspace.project import Project
from pages.widgets.context import go, require_project, require_stage
from pages.widgets.graph.editing import add_buttons, show_open_dialog
from pages.widgets.graph.picture import show_picture
from pages.widgets.graph.search import show_search
from pages.widgets.graph.tables import show_tables
from pages.widgets.jobs import job_button, job_panel

TABS = {"Picture": show_picture, "Search": show_search, "Tables": show_tables}


def main() -> None:
    title, actions = st.columns([3, 6], vertical_alignment="center")
    title.title("Graph")
    project = require_project()
    require_stage(project, "sources")
    require_stage(project, "ontology")
    working = job_panel(project, BuildGraph.title)
    if not project.is_built("graph"):
        if not working:
            offer_build(project)
        return
    outdated = project.is_outdated("graph")
    if outdated and not working:
        offer_update(project)
    with EmbeddedStore(project.graph_path) as graph:
        show_totals(title, graph)
        with actions.container(horizontal=True, horizontal_alignment="right"):
            show_actions(project, graph, outdated)
        tabs = st.tabs(list(TABS), key="graph-tab", on_change="rerun")
        for tab, show in zip(tabs, TABS.values(), strict=True):
            if tab.open:
                with tab:
                    show(project, graph)
    show_open_dialog(project)


def offer_build(project: Project) -> None:
    st.write(
        "The graph holds the people, organisations and groups in your documents, what they said "
        "and did, and how they are connected. Every fact keeps the sentence it came from."
    )
    job_button("Build the graph", project, BuildGraph())


def offer_update(project: Project) -> None:
    message, button = st.columns([3, 1], vertical_alignment="center")
    message.warning(
        "The documents, question or ontology have changed since this graph was built. An update "
        "reads only what it must, and keeps your edits.",
        icon=":material/update:",
    )
    with button:
        job_button("Update the graph", project, BuildGraph())


def show_totals(place: DeltaGenerator, graph: EmbeddedStore) -> None:
    totals = graph.totals()
    expired = f" ({totals.expired:,} expired)" if totals.expired else ""
    place.caption(
        f"Entities: {totals.entities:,} · Facts: {totals.facts:,}{expired} · "
        f"Statements: {totals.statements:,}"
    )


def show_actions(project: Project, graph: EmbeddedStore, outdated: bool) -> None:
    add_buttons(graph)
    with (rebuild := st.popover("Rebuild", key="graph-rebuild", on_change="rerun")):
        st.caption(
            "Read every document again, for instance after setting a language model. Your edits "
            "and the runs' facts are kept."
        )
        if rebuild.open:  # Estimating the cost reads every document.
            job_button("Read everything again", project, BuildGraph(afresh=True), kind="secondary")
    label = "Next: update the world" if project.is_outdated("world") else "Next: the world"
    if st.button(label, type="secondary" if outdated else "primary"):
        go("world")


main()
