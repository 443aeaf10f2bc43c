"""The World page's forms for one cast member, and for importing many."""

from typing import Any

import streamlit as st

from mirofish_core.workspace.errors import UserError
from mirofish_core.world.casting import HABITS, new_member
from mirofish_core.world.changes import amended, free_id, with_cast, with_member
from mirofish_core.world.schema import CastMember, Role, World
from mirofish_core.world.tables.cast import hours_in, hours_text, import_cast
from mirofish_core.world.tables.sheet import split_list
from pages.widgets.text import plain, shown_errors
from pages.widgets.world.editor import Editor, choose_table

ROLES: dict[Role, str] = {
    "person": "Private person",
    "institution": "Institution or official",
    "media": "Media",
    "expert": "Expert",
}


def edit_member(editor: Editor, member: CastMember | None = None) -> None:
    world = editor.world
    shown = member or new_member(free_id(world.cast), "New")
    with st.form("world-member", border=False):
        name, role = st.columns(2)
        fields: dict[str, Any] = {
            "name": name.text_input("Name", member.name if member else "", max_chars=120).strip(),
            "role": role.selectbox(
                "Role", list(ROLES), list(ROLES).index(shown.role), ROLES.__getitem__
            ),
            **_stance_fields(world, shown),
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


def import_members(editor: Editor) -> None:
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


def _stance_fields(world: World, member: CastMember) -> dict[str, Any]:
    def slider(label: str, stance: float) -> float:
        return st.slider(f"{label}, from opposes (−1) to supports (1)", -1.0, 1.0, stance, 0.05)

    if not world.is_choice:
        return {} if world.is_open else {"stance": slider("Stance", float(member.stance))}
    held = dict(zip(world.options, world.views(member), strict=True))
    typed = {option: slider(plain(option), float(stance)) for option, stance in held.items()}
    return {"choices": member.choices if typed == held else typed}
