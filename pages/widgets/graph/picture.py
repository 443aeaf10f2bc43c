"""The Graph page's picture, with its controls and the chosen entity's facts beside it."""

from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

import streamlit as st

from mirofish_core.charts.network import Picture, View, network_picture
from mirofish_core.charts.network_drawing import drawing, network_script
from mirofish_core.graph.embedded import EmbeddedStore
from mirofish_core.graph.schema import Entity
from mirofish_core.graph.wording import type_words
from mirofish_core.workspace.project import Project
from pages.widgets.graph.details import choose_layer, show_entity

HTML = '<div class="network"><div class="canvas"></div><div class="legend"></div></div>'
CSS = Path(__file__).with_suffix(".css").read_text(encoding="utf-8")
HEIGHT = 480
SIZES = (30, 60, 120, 250)
MOST_EXPANDED = 4
DRAWING, CHOSEN = "graph-drawing", "graph-chosen"


@dataclass
class Browsing:
    """What has been clicked."""

    expanded: list[str] = field(default_factory=list)
    hidden_types: set[str] = field(default_factory=set)

    def expand(self, entity: str | None) -> None:
        """Choosing nobody folds everything up again."""
        if entity is None:
            self.expanded = []
        elif entity not in self.expanded:
            self.expanded = [*self.expanded, entity][-MOST_EXPANDED:]


def show_picture(project: Project, graph: EmbeddedStore) -> None:
    browsing = st.session_state.setdefault(f"graph-browsing-{project.id}", Browsing())
    find, size, day, layer = st.columns([3, 2, 2, 2])
    with layer:
        run = choose_layer(project, graph, "graph-picture-layer")
    entities = {entity.id: entity for entity in graph.entities(run)}
    if st.session_state.get(CHOSEN) not in entities:
        st.session_state[CHOSEN] = None
    chosen = find.selectbox(
        "Find an entity",
        list(entities),
        None,
        lambda entity: _option(entities[entity]),
        key=CHOSEN,
        placeholder="Type a name",
    )
    browsing.expand(chosen)
    if chosen:
        browsing.hidden_types.discard(type_words(entities[chosen]))
    sizes = [most for smaller, most in pairwise((0, *SIZES)) if smaller < max(len(entities), 1)]
    dates = graph.dates()
    view = View(
        most=size.selectbox(
            "Show",
            sizes,
            format_func=lambda most: (
                "Everyone" if most >= len(entities) else f"{most} most central"
            ),
        ),
        hidden_types=browsing.hidden_types,
        expanded=browsing.expanded,
        selected=chosen,
        as_of=day.selectbox(
            "As of",
            dates,
            None,
            placeholder="Any time" if dates else "No dated facts",
            disabled=not dates,
            help="Shows the facts that held on that day, and those that have no date.",
        ),
        run=run,
    )
    picture = network_picture(graph, list(entities.values()), view)
    left, right = st.columns([2, 1])
    with left:
        _draw(picture, browsing, entities)
    with right.container(height=HEIGHT):
        if chosen:
            show_entity(graph, entities[chosen], view)
        else:
            st.markdown("**Click an entity** to see its facts and the sentences they came from.")
            st.caption(
                "Check the cast here, before it becomes agents. If one person appears twice, or "
                "something is not an actor, click it and choose Edit.\n\n"
                "Click a type in the legend to hide it. Scroll to zoom, and drag to move."
            )


def _option(entity: Entity) -> str:
    """With the aliases that typing a part of the name would not find."""
    others = [alias for alias in entity.aliases if alias.casefold() not in entity.name.casefold()]
    return f"{entity.name} ({', '.join(others[:3])})" if others else entity.name


def _draw(picture: Picture, browsing: Browsing, entities: dict[str, Entity]) -> None:
    def picked() -> None:
        st.session_state[CHOSEN] = st.session_state[DRAWING]["picked"]["id"]

    def toggled() -> None:
        browsing.hidden_types ^= {st.session_state[DRAWING]["toggled"]}
        if picture.selected and type_words(entities[picture.selected]) in browsing.hidden_types:
            st.session_state[CHOSEN] = None

    draw = st.components.v2.component("network", html=HTML, css=CSS, js=network_script())
    draw(data=drawing(picture), key=DRAWING, on_picked_change=picked, on_toggled_change=toggled)
    if len(picture.nodes) < len(entities) or picture.links_left_out:
        weaker = " and their strongest links" if picture.links_left_out else ""
        st.caption(
            f"Showing {len(picture.nodes):,} of {len(entities):,} entities{weaker}. "
            "A click brings in an entity's neighbours."
        )
