"""The World page's cast: each stance beside the sentence it came from."""

from collections import Counter
from functools import partial
from typing import Any

import streamlit as st

from mirofish_core.charts.palette import SIDE_LABELS
from mirofish_core.workspace.errors import UserError
from mirofish_core.world.casting import HABITS, new_member
from mirofish_core.world.changes import amended, free_id, with_cast, with_member
from mirofish_core.world.schema import SIDES, CastMember, Role, World, side_of
from mirofish_core.world.tables.cast import cast_table, hours_in, hours_text, import_cast
from mirofish_core.world.tables.sheet import split_list
from pages.widgets.text import plain, shown_errors
from pages.widgets.world.editor import Editor, choose_table, export_buttons
from pages.widgets.world.marks import dot, paragraph, show_source

MOST_SHOWN = 30
STANCES = {
    1.0: "Firmly supports",
    0.6: "Supports",
    0.0: "Undecided",
    -0.6: "Opposes",
    -1.0: "Firmly opposes",
}
ROLES: dict[Role, str] = {
    "person": "Private person",
    "institution": "Institution or official",
    "media": "Media",
    "expert": "Expert",
}
NO_SOURCE = {
    "not stated": "The documents give no stance.",
    "unreadable": "The stance could not be read. Please choose one.",
    "edited": "Set by you.",
}


def show_cast(editor: Editor) -> None:
    cast = editor.world.cast
    sides = Counter(side_of(member.stance) for member in cast)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.html(" &ensp; ".join(f"{dot(s)} {sides[s]} {SIDE_LABELS[s].lower()}" for s in SIDES))
        editor.dialog_button("Add someone", "Add to the cast", _edit, icon="add")
        editor.dialog_button("Import", "Import a cast", _import, icon="upload")
        export_buttons(partial(cast_table, editor.world), "Cast")
    if len(cast) > MOST_SHOWN:
        wanted = st.text_input(f"Find among all {len(cast)}", placeholder="Part of a name")
        # Those added by hand come last in the cast, and would otherwise never be in view.
        cast = sorted(cast, key=lambda member: bool(member.entity))
        cast = [member for member in cast if wanted.strip().casefold() in member.name.casefold()]
    for member in cast[:MOST_SHOWN]:
        _show_member(editor, member)


def _show_member(editor: Editor, member: CastMember) -> None:
    who, stance, source, edit = st.columns([3, 2.1, 6, 1], vertical_alignment="center")
    note = ROLES[member.role] + " · silenced" * member.silenced
    who.html(paragraph(member.name, side=side_of(member.stance), bold=True, note=note))
    key = f"world-stance-{member.id}-{member.stance}-{member.stance_origin}"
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
        if member.stance_source:
            show_source(member.stance_source)
        else:
            st.caption(NO_SOURCE.get(member.stance_origin, ""))
    with edit:
        show = partial(_edit, member=member)
        editor.dialog_button("Edit", plain(member.name), show, icon="edit", key=f"edit-{member.id}")


def _nearest(stance: float) -> int:
    alike = [value for value in STANCES if side_of(value) == side_of(stance)]
    return list(STANCES).index(min(alike, key=lambda value: abs(value - stance)))


def _set_stance(editor: Editor, member: CastMember, key: str) -> None:
    stance = st.session_state.pop(key)
    with shown_errors():
        edited = amended(member, stance=stance or 0, stance_origin="edited", stance_source=None)
        editor.save(with_member(editor.world, edited))


def _edit(editor: Editor, member: CastMember | None = None) -> None:
    world = editor.world
    shown = member or new_member(free_id(world.cast), "New")
    with st.form("world-member", border=False):
        name, role = st.columns(2)
        fields: dict[str, Any] = {
            "name": name.text_input("Name", member.name if member else "", max_chars=120).strip(),
            "role": role.selectbox(
                "Role", list(ROLES), list(ROLES).index(shown.role), ROLES.__getitem__
            ),
            "stance": st.slider(
                "Stance, from opposes (−1) to supports (1)", -1.0, 1.0, float(shown.stance), 0.05
            ),
            "bio": st.text_area("Who they are", shown.bio, height=96),
            "goals": st.text_input("What they want", shown.goals),
            "voice": st.text_area("How they speak", shown.voice, height=68),
            "silenced": st.checkbox("Silenced: takes no turns", shown.silenced),
        }
        with st.expander("Habits, follows and other names"):
            fields |= _details(world, shown)
        with st.container(horizontal=True):
            editor.submit("Save", lambda: with_member(world, _edited(shown, fields)))
            if member:
                others = [other for other in world.cast if other.id != member.id]
                editor.submit(
                    "Remove from the cast", lambda: with_cast(world, others), primary=False
                )


def _details(world: World, member: CastMember) -> dict[str, Any]:
    others = {other.id: other.name for other in world.cast if other.id != member.id}
    left, right = st.columns(2)
    return {
        "activity": left.number_input(
            "Turns a simulated hour", 0.0, 12.0, float(member.activity), 0.1
        ),
        "influence": right.number_input(
            "Influence", 0.0, 20.0, float(member.influence), 0.1, help="A private person has 0.8."
        ),
        "reply_delay": (
            left.number_input("Quickest reply, in minutes", 0, None, member.reply_delay[0]),
            right.number_input("Slowest reply, in minutes", 0, None, member.reply_delay[1]),
        ),
        "active_hours": hours_in(left.text_input("Active hours", hours_text(member.active_hours))),
        "aliases": split_list(
            right.text_input("Other names, with ; between", "; ".join(member.aliases))
        ),
        "follows": st.multiselect("Follows", list(others), member.follows, others.__getitem__),
        "is_person": st.checkbox("A person, not an organisation", member.is_person),
    }


def _edited(member: CastMember, fields: dict[str, Any]) -> CastMember:
    """A new role brings its habits, except those that were changed along with it."""
    if not fields["name"]:
        raise UserError("Give this member a name.")
    if fields["active_hours"] is None:
        raise UserError("Write the active hours like “8 to 12; 18 to 23”.")
    typed = {name: value for name, value in fields.items() if value != getattr(member, name)}
    return amended(member, **(HABITS[typed["role"]] if "role" in typed else {}) | typed)


def _import(editor: Editor) -> None:
    st.caption(
        "A table with a Name column and any of Stance, Role, Bio, Goals and the other columns of "
        "an export. Rows update the members they name and add the rest."
    )
    file = choose_table("Cast, as CSV or XLSX")
    replace = st.checkbox("Remove members that the file does not name")
    if st.button("Import the cast", type="primary", disabled=not file) and file:
        with shown_errors():
            editor.save(import_cast(editor.world, *file, replace=replace))
            st.rerun()
