"""The World page's crowd: its groups, and where each one's starting opinion comes from."""

from functools import partial
from typing import Any

import streamlit as st

from mirofish_core.workspace.errors import UserError
from mirofish_core.world.changes import with_segment, with_segments
from mirofish_core.world.publics import MARGINS
from mirofish_core.world.schema import Origin, Segment, World
from mirofish_core.world.tables.segments import segments_table
from mirofish_core.world.tables.sheet import split_list
from pages.widgets.text import plain
from pages.widgets.world.editor import Editor, export_buttons
from pages.widgets.world.marks import opinion_bar, paragraph
from pages.widgets.world.polls import import_poll, offer_quoted_polls

ORIGINS: dict[Origin, str] = {
    "assumed": "Assumed",
    "inferred": "Inferred from the documents",
    "poll": "From a poll",
}
NEW = Segment(name="New", share=0.1, margin=MARGINS["assumed"])


def show_crowd(editor: Editor) -> None:
    crowd = editor.world.crowd
    with st.container(horizontal=True, vertical_alignment="center"):
        st.markdown(
            f"{crowd.size:,} simulated people, in {len(crowd.segments)} groups", width="stretch"
        )
        editor.dialog_button("Add a group", "Add a group", _edit, icon="add")
        editor.dialog_button("Import a poll", "Import a poll or census", import_poll, icon="upload")
        export_buttons(partial(segments_table, editor.world), "Segments")
    offer_quoted_polls(editor)
    total = sum(segment.share for segment in crowd.segments)
    for place, segment in enumerate(crowd.segments):
        share = segment.share / total
        who, opinion, origin, edit = st.columns([3.6, 3.7, 3.8, 1], vertical_alignment="center")
        title = f"{segment.name} · {share:.0%}" if share >= 0.01 else f"{segment.name} · under 1%"
        title += " (size assumed)" * segment.size_assumed
        who.html(paragraph(title, bold=True, note="; ".join(segment.concerns)))
        opinion.html(opinion_bar(segment))
        basis = f"{ORIGINS[segment.origin]}, ±{100 * segment.margin:.0f} points"
        origin.html(paragraph(basis, note=segment.source.text if segment.source else ""))
        with edit:
            show = partial(_edit, segment=segment.model_copy(update={"share": share}))
            editor.dialog_button(
                "Edit", plain(segment.name), show, icon="edit", key=f"group-{place}"
            )
    if all(segment.origin != "poll" for segment in crowd.segments):
        st.caption("The groups' sizes and starting opinions are estimates. A poll replaces them.")


def _edit(editor: Editor, segment: Segment | None = None) -> None:
    world, shown = editor.world, segment or NEW
    with st.form("world-segment", border=False):
        name = st.text_input("Name of the group", segment.name if segment else "", max_chars=80)
        concerns = st.text_area(
            "What they care about, one thing a line",
            "\n".join(shown.concerns),
            height=90,
            help="Arguments that speak to these concerns move this group most.",
        )
        share, support, oppose = st.columns(3)
        fields: dict[str, Any] = {
            "name": name.strip(),
            "concerns": split_list(concerns),
            "share": _percent(share, "Share of the crowd, %", shown.share),
            "support": _percent(support, "Support at the start, %", shown.support),
            "oppose": _percent(oppose, "Oppose at the start, %", shown.oppose),
        }
        with st.expander("Certainty, openness and activity"):
            fields |= _details(shown)
        with st.container(horizontal=True):
            editor.submit("Save", lambda: _saved(world, segment, fields))
            if segment:
                others = [other for other in world.crowd.segments if other.name != segment.name]
                editor.submit(
                    "Remove this group", lambda: with_segments(world, others), primary=False
                )


def _details(segment: Segment) -> dict[str, Any]:
    left, right = st.columns(2)
    origins = list(ORIGINS)
    return {
        "origin": left.selectbox(
            "The figures are", origins, origins.index(segment.origin), ORIGINS.__getitem__
        ),
        "margin": _percent(right, "Margin, in points", segment.margin),
        "openness": left.slider("Openness to argument", 0.0, 1.0, float(segment.openness), 0.05),
        "activity": right.number_input(
            "Activity, where 1 is ordinary", 0.0, 10.0, float(segment.activity), 0.1
        ),
    }


def _percent(place: Any, label: str, fraction: float) -> float:
    """The fraction exactly as it was, unless the figure shown for it is changed."""
    shown = round(100.0 * fraction, 1)
    typed = place.number_input(label, 0.0, 100.0, shown, 1.0, "%.1f")
    return fraction if typed == shown else float(typed) / 100


def _saved(world: World, before: Segment | None, fields: dict[str, Any]) -> World:
    if not fields["name"] or not fields["share"]:
        raise UserError("Give the group a name, and a share above zero.")
    old = before or NEW
    if (fields["support"], fields["oppose"]) != (old.support, old.oppose):
        # The figures are now the analyst's, and no longer what a sentence suggested.
        origin = "assumed" if fields["origin"] == "inferred" else fields["origin"]
        fields = fields | {"origin": origin, "source": None}
    segment = Segment.model_validate(dict(old) | fields)
    return with_segment(world, segment, before.name if before else None)
