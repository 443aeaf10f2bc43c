"""Where each option's backers turn when it is withdrawn or attacked."""

import streamlit as st

from mirofish_core.world.changes import with_second_choices
from pages.widgets.text import plain
from pages.widgets.world.editor import Editor


def show_second_choices(editor: Editor) -> None:
    world = editor.world
    given = world.crowd.second_choices
    assumed = " (assumed)" * any(not given.get(option) for option in world.options)
    with st.expander(f"Second choices{assumed}"), st.form("world-second-choices", border=False):
        st.caption(
            "Where an option's backers turn if it is withdrawn or they go off it. The rest become "
            "undecided. For a row left empty, 60% are assumed to turn to the other options, in "
            "proportion to their support."
        )
        typed: dict[str, dict[str, float]] = {}
        for first in world.options:
            others = [option for option in world.options if option != first]
            for column, second in zip(st.columns(len(others)), others, strict=True):
                share = given.get(first, {}).get(second)
                percent = column.number_input(
                    plain(f"{first} to {second}, %"),
                    0.0,
                    100.0,
                    None if share is None else 100.0 * share,
                    1.0,
                    "%.0f",
                )
                if percent is not None:
                    typed.setdefault(first, {})[second] = percent / 100
        editor.submit("Save second choices", lambda: with_second_choices(world, typed))
