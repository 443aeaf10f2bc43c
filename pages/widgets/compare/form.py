"""What has been typed while setting up a comparison."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import streamlit as st

from mirofish_core.analysis.options import Option
from mirofish_core.workspace.errors import UserError
from mirofish_core.world.schema import CastMember, World

# A card draws its controls, and gives this way to make its option.
Maker = Callable[[], Option]

LONGEST_NAME = 60


@dataclass(frozen=True)
class SetupForm:
    """What has been typed for one project. It survives a visit to another page."""

    prefix: str

    def kept(self, *name: object) -> dict[str, Any]:
        return {"key": "_".join(map(str, (self.prefix, *name))), "persist_state": "session"}

    def cards(self, at_first: Sequence[str] = ()) -> dict[int, str]:
        """The kind of each card, by a number that no later card reuses."""
        made = st.session_state.setdefault(f"{self.prefix}_cards", list(at_first))
        return {number: kind for number, kind in enumerate(made) if kind}

    def add(self, kind: str) -> None:
        st.session_state[f"{self.prefix}_cards"].append(kind)

    def remove(self, number: int) -> None:
        st.session_state[f"{self.prefix}_cards"][number] = None

    def heading(self, number: int, name: str = "", suggestion: str = "") -> str:
        """The card's name, which is `suggestion` until one is typed."""
        with st.container(horizontal=True, vertical_alignment="center"):
            typed = st.text_input(
                f"Name of option {number + 1}",
                name,
                max_chars=LONGEST_NAME,
                placeholder=suggestion[:LONGEST_NAME],
                label_visibility="collapsed",
                **self.kept("name", number),
            )
            st.button(
                "Remove",
                type="tertiary",
                on_click=self.remove,
                args=(number,),
                key=f"{self.prefix}_remove_{number}",
            )
        return str(typed).strip() or suggestion[:LONGEST_NAME]

    def member(self, label: str, key: object, world: World, first: CastMember | None = None) -> str:
        names = [member.name for member in world.cast]
        start = names.index(first.name) if first else 0
        return st.selectbox(label, names, start, **self.kept(key)) or ""


def text_of(typed: str, complaint: str) -> str:
    if not typed.strip():
        raise UserError(complaint)
    return typed.strip()
