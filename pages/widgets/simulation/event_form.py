"""The fields of an event: a post, a leak, a rumour, a correction or a withdrawal."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from mirofish_core.documents.clipping import clipped
from mirofish_core.simulation.events import leak_event, withdrawal_event
from mirofish_core.workspace.errors import UserError
from mirofish_core.world.leaks import LONGEST_EVENT
from mirofish_core.world.schema import Event, EventKind, World

EventMaker = Callable[[float], Event]

KINDS: dict[EventKind, str] = {
    "post": "Post",
    "leak": "Leak",
    "rumour": "Rumour",
    "correction": "Correction",
    "withdrawal": "Withdrawal",
}
HINTS: dict[EventKind, str] = {
    "post": "An apology, a concession, a piece of news…",
    "rumour": "A claim that people may take up and spread…",
    "correction": "What is true, in answer to a rumour or a statement…",
}


def choose_kind(world: World, key: str) -> EventKind:
    """It belongs above the form, so that the form's fields follow it at once."""
    lacking = {"leak": not world.secrets, "withdrawal": not world.is_choice}
    kinds = [kind for kind in KINDS if not lacking.get(kind)]
    kind: EventKind = st.segmented_control(
        "What happens", kinds, default="post", required=True, format_func=KINDS.__getitem__, key=key
    )
    return kind


def event_fields(world: World, kind: EventKind, key: str) -> EventMaker:
    """Draws the fields, and returns what makes their event for an hour."""
    if kind == "withdrawal":
        return partial(withdrawal_event, world, option=st.selectbox("Who or what", world.options))
    names = [member.name for member in world.cast if not member.silenced]
    if kind == "leak":
        return _leak_fields(world, names)
    who, where = st.columns([3, 2])
    authors = ["", *names] if kind == "rumour" else [*names, ""]
    agent = who.selectbox("Posted by", authors, format_func=lambda name: name or "Unsigned")
    platform = where.selectbox(
        "On", ["", *world.platforms], format_func=lambda name: name.title() or "Every platform"
    )
    text = st.text_area("The post", max_chars=LONGEST_EVENT, placeholder=HINTS[kind], key=key)

    def make(hour: float) -> Event:
        if not text.strip():
            raise UserError("Write the post first.")
        return Event(
            hour=hour, agent=agent, kind=kind, platform=platform or None, text=text.strip()
        )

    return make


def _leak_fields(world: World, names: list[str]) -> EventMaker:
    parts: dict[tuple[str, str], str] = {}
    for secret in world.secrets:
        parts[secret.document, ""] = f"All of {secret.document}"
        for number, fact in enumerate(secret.facts, 1):
            parts[secret.document, str(number)] = f"Only: {clipped(fact.text, 110)}"
    document, part = st.selectbox("What comes out", list(parts), format_func=parts.__getitem__)
    agent = st.selectbox(
        "How", ["", *names], format_func=lambda name: f"{name} discloses it" if name else "It leaks"
    )
    return partial(leak_event, world, document=document, fact=part, agent=agent)
