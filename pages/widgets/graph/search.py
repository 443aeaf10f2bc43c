"""The three search tools on the Graph page."""

import streamlit as st

from mirofish_core.graph.embedded import EmbeddedStore
from mirofish_core.graph.findings import Findings
from mirofish_core.pipeline.search import IndexMeanings, SearchGraph, Tool
from mirofish_core.workspace.project import Project
from pages.widgets.graph.details import choose_layer, show_facts, show_statements
from pages.widgets.jobs import ask_desk, job_button, show_cost
from pages.widgets.text import plain, show_notice, shown_errors

TOOLS: dict[Tool, tuple[str, str]] = {
    "quick": ("QuickSearch", "The best matches for a name or a few words"),
    "panorama": ("PanoramaSearch", "Current and expired facts, by date"),
    "insight": ("InsightForge", "A question, taken in parts"),
}


def show_search(project: Project, graph: EmbeddedStore) -> None:
    tools, layer = st.columns([7, 2])
    tool = tools.radio(
        "Tool",
        list(TOOLS),
        format_func=lambda tool: TOOLS[tool][0],
        captions=[caption for _, caption in TOOLS.values()],
        horizontal=True,
    )
    with layer:
        run = choose_layer(project, graph, "graph-search-layer")
    with st.form("graph-search", border=False):
        words, button = st.columns([7, 2], vertical_alignment="bottom")
        hint = project.info().question if tool == "insight" else ""
        query = words.text_input("Search for", placeholder=hint, key="graph-query").strip() or hint
        submitted = button.form_submit_button("Search", icon=":material/search:", width="stretch")
    task = SearchGraph(query=query, tool=tool, run_id=run)
    show_cost(project, task)
    asked = (project.id, task, graph.revision)
    if submitted:
        with shown_errors():
            st.session_state["graph-found"] = (asked, ask_desk(project, task))
    answered, found = st.session_state.get("graph-found", (None, None))
    if answered == asked:
        _show_findings(found)
        if found.not_by_meaning:
            _offer_index(project, found.not_by_meaning)


def _offer_index(project: Project, sentences: int) -> None:
    st.caption(
        f"Every sentence was searched by keyword, and the main actors' by meaning too. "
        f"Indexing the other {sentences:,} by meaning is done once."
    )
    job_button(
        "Index them",
        project,
        IndexMeanings(),
        kind="secondary",
        before=lambda: st.session_state.pop("graph-found"),
    )


def _show_findings(found: Findings) -> None:
    for notice in found.notices:
        show_notice(notice)
    if found.sub_queries:
        st.caption("Also searched for: " + " · ".join(f"“{plain(q)}”" for q in found.sub_queries))
    if not (found.facts or found.statements):
        st.info("Nothing matches. Try a name, or other words that the documents might use.")
        return
    if found.chains:
        chains = "\n".join(f"- {plain(chain.text)}" for chain in found.chains)
        st.markdown(f"###### How they are connected\n{chains}")
    left, right = (
        st.columns(2, gap="large") if found.facts and found.statements else [st.container()] * 2
    )
    with left:
        show_statements(found.statements, found.names)
    with right:
        for title, simulated in (("Facts", False), ("Simulated", True)):
            facts = [fact for fact in found.facts if bool(fact.run) == simulated]
            show_facts(title, facts, found.names, most=len(facts))
