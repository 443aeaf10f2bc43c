"""Rooms: a press conference, a focus group or another turn-based scene."""

import streamlit as st

from mirofish_core.rooms.saved import saved_transcripts
from pages.widgets.context import require_project
from pages.widgets.rooms.scene import show_room
from pages.widgets.rooms.setup import show_setup


def main() -> None:
    st.title("Rooms")
    project = require_project()
    rooms = saved_transcripts(project)
    names = {room.id: f"{len(rooms) - n}. {room.title}" for n, room in enumerate(rooms)}
    opened = st.query_params.get("room", "")
    opened = opened if opened in names else ""
    if names:
        choices = ["", *names]
        picked = st.selectbox(
            "Room",
            choices,
            choices.index(opened),
            lambda room: names.get(room, "A new room"),
            label_visibility="collapsed",
            width=360,
        )
        if picked != opened:
            st.query_params["room"] = picked
            st.rerun()
    if opened:
        show_room(project, opened)
    else:
        show_setup(project)


main()
