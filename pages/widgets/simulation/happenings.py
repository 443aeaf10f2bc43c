"""The turns in a run's story: leaks, rumours, developments and the like."""

import streamlit as st

from mirofish_core.simulation.schema import Happening
from mirofish_core.workspace.wording import hour_text
from mirofish_core.world.schema import World
from pages.widgets.simulation.cards import ORIGINS
from pages.widgets.text import plain


def show_happenings(world: World, happenings: list[Happening], is_over: bool) -> None:
    turns = [each for each in happenings if each.kind != "post" or each.discredited]
    if not (turns or world.is_open or world.developments):
        return
    with st.container(border=True):
        st.markdown("**What happened** :gray[· simulated]")
        st.markdown("\n".join(map(_line, turns)) or "No development has happened.")
        fired = {each.development for each in turns}
        others = [each for index, each in enumerate(world.developments) if index not in fired]
        if others and is_over:
            with st.expander("What could have happened, and did not in this run", type="compact"):
                st.markdown(
                    "\n".join(
                        f"- {plain(d.text)} :gray[Judged chance {d.chance:.0%}.]" for d in others
                    )
                )
                st.caption(
                    "One run is one draw. A comparison's repeats say how often each happens."
                )


def _line(happening: Happening) -> str:
    when, kind = hour_text(happening.minute / 60).capitalize(), ORIGINS[happening.kind]
    who = f"{plain(happening.name)}: " if happening.name and happening.development is None else ""
    cost = "".join(f" :orange-badge[{plain(name)} loses trust]" for name in happening.discredited)
    return f"- **{when}** :gray-badge[{kind}] {who}{plain(happening.text)}{cost}"
