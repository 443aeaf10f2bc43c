"""The World page's crowd: its groups, and where each one's starting opinion comes from."""

from functools import partial
from typing import Any

import streamlit as st

from mirofish_core.documents.schema import Span
from mirofish_core.pipeline.world import BuildWorld
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.settings import load_settings
from mirofish_core.world.changes import with_opinion, with_segment, with_segments
from mirofish_core.world.publics import MARGINS
from mirofish_core.world.schema import Origin, Segment, World
from mirofish_core.world.tables.segments import segments_table, starting_shares
from mirofish_core.world.tables.sheet import split_list
from pages.widgets.paste import offer_paste
from pages.widgets.text import plain
from pages.widgets.world.editor import Editor, export_buttons
from pages.widgets.world.marks import opinion_bar, paragraph, show_source
from pages.widgets.world.polls import import_poll, offer_quoted_polls
from pages.widgets.world.second_choices import show_second_choices

ORIGINS: dict[Origin, str] = {
    "assumed": "Not known",
    "inferred": "Guessed from the documents",
    "posts": "From imported posts",
    "model": "Judged by the model",
    "analyst": "Set by you",
    "poll": "From a poll",
}
NEW = Segment(name="New", share=0.1, margin=MARGINS["assumed"])


def show_crowd(editor: Editor) -> None:
    world, crowd = editor.world, editor.world.crowd
    with st.container(horizontal=True, vertical_alignment="center"):
        st.markdown(
            f"{crowd.size:,} simulated people, in {len(crowd.segments)} groups", width="stretch"
        )
        editor.dialog_button("Add a group", "Add a group", _edit, icon="add")
        editor.dialog_button("Import a poll", "Import a poll or census", import_poll, icon="upload")
        export_buttons(partial(segments_table, editor.world), "Segments")
    offer_quoted_polls(editor)
    if not (world.opinion_is_known or world.is_open):
        _ask_for_opinion(editor)
    if quoted := next(filter(None, map(_quoted_poll, crowd.segments)), None):
        show_source(quoted)
    total = sum(segment.share for segment in crowd.segments)
    for place, segment in enumerate(crowd.segments):
        share = segment.share / total
        who, opinion, origin, edit = st.columns([3.6, 3.7, 3.8, 1], vertical_alignment="center")
        title = f"{segment.name} · {share:.0%}" if share >= 0.01 else f"{segment.name} · under 1%"
        notes = ["Size assumed" * segment.size_assumed, "; ".join(segment.concerns)]
        who.html(paragraph(title, bold=True, note=" · ".join(filter(None, notes))))
        if segment.origin == "assumed":
            opinion.caption("" if world.is_open else "Its opinion is not known.")
        else:
            opinion.html(opinion_bar(world, segment))
            origin.html(_basis(segment))
        with edit:
            show = partial(_edit, segment=segment.model_copy(update={"share": share}))
            editor.dialog_button(
                "Edit", plain(segment.name), show, icon="edit", key=f"group-{place}"
            )
    if world.is_choice:
        show_second_choices(editor)
    if world.is_open:
        st.caption("The groups' sizes are estimates.")
    elif all(segment.origin != "poll" for segment in crowd.segments):
        st.caption("The groups' sizes and starting opinions are estimates. A poll replaces them.")


def _quoted_poll(segment: Segment) -> Span | None:
    """A poll that a document quotes gives the whole public's figures, and none for the group."""
    return segment.source if segment.origin == "poll" else None


def _basis(segment: Segment) -> str:
    margin = f"±{100 * segment.margin:.0f} points"
    if segment.origin == "poll" != segment.own_origin:
        return paragraph("Estimated", note=f"Fitted to the poll's total ({margin}).")
    margin += ", for the total only" * (segment.own_origin != segment.origin)
    why = segment.source.text if segment.source else segment.reason
    return paragraph(f"{ORIGINS[segment.origin]}, {margin}", note=why)


def _ask_for_opinion(editor: Editor) -> None:
    world = editor.world
    with st.form("world-opinion"):
        st.markdown("**Where does opinion start?** Give your best estimate, or import a poll.")
        blank = NEW.model_copy(update={"support": 0, "oppose": 0})
        shares = _shares(world, blank, "Estimated")

        def estimated() -> World:
            if not any([*shares.get("choices", shares).values()]):
                raise UserError("Give at least one share above zero. The rest are undecided.")
            return with_opinion(world, **shares)

        editor.submit("Use for every group", estimated)
    if not load_settings().llm_model_name:
        offer_paste(editor.project, "judge what people think", BuildWorld(), job=True)


def _shares(world: World, segment: Segment, label: str) -> dict[str, Any]:
    held = starting_shares(world, segment)
    typed = {
        name: _percent(column, plain(f"{label}: {name}, %"), share)
        for column, (name, share) in zip(st.columns(len(held)), held.items(), strict=True)
    }
    if world.is_choice:
        return {"choices": segment.choices if typed == held else typed}
    return dict(zip(("support", "oppose"), typed.values(), strict=True))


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
        fields: dict[str, Any] = {
            "name": name.strip(),
            "concerns": split_list(concerns),
            "share": _percent(st, "Share of the crowd, %", shown.share),
            **({} if world.is_open else _shares(world, shown, "At the start")),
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
    if any(fields[n] != getattr(old, n) for n in ("support", "oppose", "choices") if n in fields):
        # The figures are now the analyst's, unless they say that they copied them from a poll.
        origin: Origin = "poll" if fields["origin"] == "poll" != old.origin else "analyst"
        margin = MARGINS[origin] if fields["margin"] == old.margin else fields["margin"]
        fields = fields | {"origin": origin, "margin": margin, "source": None, "reason": ""}
    if fields["share"] != old.share:
        fields = fields | {"size_assumed": False}
    segment = Segment.model_validate(dict(old) | fields)
    return with_segment(world, segment, before.name if before else None)
