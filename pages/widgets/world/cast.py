"""The World page's cast: each stance beside the sentence it came from."""

from collections import Counter
from functools import partial
from typing import Any

import streamlit as st

from mirofish_core.simulation.positions import position_of, positions
from mirofish_core.world.changes import amended, with_member
from mirofish_core.world.schema import CastMember, World, side_of
from mirofish_core.world.tables.cast import cast_table
from pages.widgets.text import plain, shown_errors
from pages.widgets.world.editor import Editor, export_buttons
from pages.widgets.world.marks import dot, legend, paragraph, show_source
from pages.widgets.world.member import ROLES, edit_member, import_members

MOST_SHOWN = 30
STANCES = {
    1.0: "Firmly supports",
    0.6: "Supports",
    0.0: "Undecided",
    -0.6: "Opposes",
    -1.0: "Firmly opposes",
}
NO_SOURCE = {
    "not stated": "The documents give no stance.",
    "unreadable": "The stance could not be read. Please choose one.",
    "edited": "Set by you.",
    "unsure": "The documents give no sentence for it.",
}


def show_cast(editor: Editor) -> None:
    cast = editor.world.cast
    with st.container(horizontal=True, vertical_alignment="center"):
        st.html(_tally(editor.world))
        editor.dialog_button("Add someone", "Add to the cast", edit_member, icon="add")
        editor.dialog_button("Import", "Import a cast", import_members, icon="upload")
        export_buttons(partial(cast_table, editor.world), "Cast")
    if doubtful := [member for member in cast if member.stance_origin == "unsure"]:
        with st.container(border=True):
            st.markdown(f"**Unsure ({len(doubtful)}).** These count as undecided until settled.")
            for member in doubtful:
                _show_doubtful(editor, member)
        cast = [member for member in cast if member not in doubtful]
    if len(cast) > MOST_SHOWN:
        wanted = st.text_input(f"Find among all {len(cast)}", placeholder="Part of a name")
        # Those added by hand come last in the cast, and would otherwise never be in view.
        cast = sorted(cast, key=lambda member: bool(member.entity))
        cast = [member for member in cast if wanted.strip().casefold() in member.name.casefold()]
    for member in cast[:MOST_SHOWN]:
        _show_member(editor, member)


def _tally(world: World) -> str:
    if world.is_open:
        return paragraph(f"{len(world.cast)} in the cast")
    held = Counter(position_of(world, world.views(member)) for member in world.cast)
    return legend(world, {position: str(held[position]) for position in positions(world)})


def _show_doubtful(editor: Editor, member: CastMember) -> None:
    world = editor.world
    who, source, buttons = st.columns([2.4, 5, 4.7], vertical_alignment="center")
    who.html(paragraph(member.name, bold=True, note=ROLES[member.role]))
    with source:
        _show_basis(member)
    answers: dict[str, dict[str, Any]]
    if world.is_choice:
        answers = {f"{'. '.join(_views(member.guess))} (best guess)": {"choices": member.guess}}
        answers |= {"Undecided": {"choices": {}}}
    else:
        guess = side_of(next(iter(member.guess.values()), 0))
        answers = {
            STANCES[stance] + " (best guess)" * (side_of(stance) == guess): {"stance": stance}
            for stance in (0.6, 0.0, -0.6)
        }
    with buttons.container(horizontal=True):
        for place, (label, fields) in enumerate(answers.items()):
            settled = amended(member, stance_origin="edited", **fields)
            change = partial(with_member, world, settled)
            editor.quick_button(plain(label), change, key=f"settle-{member.id}-{place}")


def _show_member(editor: Editor, member: CastMember) -> None:
    world = editor.world
    who, stance, source, edit = st.columns([3, 2.1, 6, 1], vertical_alignment="center")
    note = ROLES[member.role] + " · silenced" * member.silenced
    mark = "" if world.is_open else dot(world, position_of(world, world.views(member)))
    who.html(paragraph(member.name, mark=mark, bold=True, note=note))
    key = f"world-stance-{member.id}-{member.stance}-{member.stance_origin}"
    if world.is_choice:
        first, *rest = _views(member.choices)
        stance.html(paragraph(first, note="".join(rest)))
    elif not world.is_open:
        stance.selectbox(
            f"Stance of {plain(member.name)}",
            list(STANCES),
            None if member.stance_origin == "unreadable" else _nearest(member.stance),
            STANCES.__getitem__,
            key=key,
            on_change=_set_stance,
            args=(editor, member, key),
            placeholder="Choose",
            disabled=editor.locked,
            label_visibility="collapsed",
        )
    with source:
        if world.is_open:
            st.html(paragraph(member.bio))
        else:
            _show_basis(member)
    with edit:
        show = partial(edit_member, member=member)
        editor.dialog_button("Edit", plain(member.name), show, icon="edit", key=f"edit-{member.id}")


def _show_basis(member: CastMember) -> None:
    if member.stance_origin == "inferred":
        st.caption(plain(f"Inferred from their interest, not stated. {member.stance_reason}"))
    elif member.stance_source:
        show_source(member.stance_source)
    else:
        st.caption(NO_SOURCE.get(member.stance_origin, ""))


def _views(stances: dict[str, float]) -> list[str]:
    """Whom they back, and then whom they attack."""
    held = {
        verb: ", ".join(option for option, stance in stances.items() if side_of(stance) == side)
        for side, verb in (("support", "Backs"), ("oppose", "Attacks"))
    }
    return [f"{verb} {options}" for verb, options in held.items() if options] or ["Undecided"]


def _nearest(stance: float) -> int:
    alike = [value for value in STANCES if side_of(value) == side_of(stance)]
    return list(STANCES).index(min(alike, key=lambda value: abs(value - stance)))


def _set_stance(editor: Editor, member: CastMember, key: str) -> None:
    stance = st.session_state.pop(key)
    with shown_errors():
        edited = amended(member, stance=stance or 0, stance_origin="edited", stance_source=None)
        editor.save(with_member(editor.world, edited))
