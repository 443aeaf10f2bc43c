"""The World page's events: the opening posts, and whatever the analyst schedules."""

from functools import partial
from typing import Any

import streamlit as st

from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.wording import hour_text
from mirofish_core.world.changes import changed
from mirofish_core.world.schema import PLATFORMS, Event, Trigger, World
from pages.widgets.world.editor import Editor
from pages.widgets.world.marks import paragraph

UNSIGNED = "Unsigned"
KINDS = {"post": "A post or news", "rumour": "A rumour", "correction": "A correction"}
TRIGGERS = {
    "": "At that hour",
    "oppose": "Once opposition passes…",
    "support": "Once support passes…",
}


def show_events(editor: Editor) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        st.markdown("Posts that are made at a set time, or when opinion turns.", width="stretch")
        editor.dialog_button("Add an event", "Add an event", _edit, icon="add")
    events = editor.world.events
    if not events:
        st.info(
            "Nothing breaks the story. Add an event at hour 0 to give people something to react to."
        )
    for place, event in sorted(enumerate(events), key=lambda pair: pair[1].hour):
        when, what, edit = st.columns([3, 8.1, 1], vertical_alignment="center")
        when.html(paragraph(hour_text(event.hour).capitalize(), bold=True, note=_conditions(event)))
        author = editor.world.member(event.agent).name if event.agent else UNSIGNED
        what.html(paragraph(event.text, note=author))
        with edit:
            show = partial(_edit, place=place)
            editor.dialog_button("Edit", "Edit the event", show, icon="edit", key=f"event-{place}")


def _conditions(event: Event) -> str:
    parts = [f"{event.platform.title()} only"] if event.platform else []
    parts += [f"{event.kind} {event.document or event.option}".strip()] * (event.kind != "post")
    if trigger := event.trigger:
        parts.append(f"or later: {TRIGGERS[trigger.side][:-1].lower()} {trigger.above:.0%}")
    return " · ".join(parts)


def _edit(editor: Editor, place: int | None = None) -> None:
    world = editor.world
    event = (
        Event(hour=min(2, world.clock.hours - 1), text="New")
        if place is None
        else world.events[place]
    )
    others = [other for index, other in enumerate(world.events) if index != place]
    with st.form("world-event", border=False):
        text = st.text_area("The post", "" if place is None else event.text, max_chars=2_000)
        fields = {"text": text.strip()} | _kind(world, event) | _circumstances(world, event)
        with st.container(horizontal=True):
            editor.submit("Save", lambda: _saved(world, others, fields, place))
            if place is not None:
                editor.submit(
                    "Remove this event", lambda: changed(world, events=others), primary=False
                )


def _kind(world: World, event: Event) -> dict[str, Any]:
    kinds = {label: {"kind": kind} for kind, label in KINDS.items()}
    for secret in world.secrets:
        kinds[f"The leak of {secret.document}"] = {"kind": "leak", "document": secret.document}
    for option in world.options if world.is_choice else []:
        kinds[f"The withdrawal of {option}"] = {"kind": "withdrawal", "option": option}
    now = {"kind": event.kind, "document": event.document, "option": event.option}
    fitting = (n for n, fields in enumerate(kinds.values()) if fields.items() <= now.items())
    return kinds[st.selectbox("It is", list(kinds), next(fitting, 0))]


def _circumstances(world: World, event: Event) -> dict[str, Any]:
    authors = ["", *(member.name for member in world.cast)]
    author = authors.index(world.member(event.agent).name) if event.agent else 0
    platforms, sides = [None, *PLATFORMS], list(TRIGGERS)
    left, right = st.columns(2)
    agent = left.selectbox("Posted by", authors, author, lambda name: name or UNSIGNED)
    platform = right.selectbox(
        "On",
        platforms,
        platforms.index(event.platform),
        lambda p: p.title() if p else "Both platforms",
    )
    first, second, third = st.columns([1, 1.4, 1])
    hour = first.number_input("Simulated hour", 0.0, None, float(event.hour), 1.0, "%g")
    trigger = event.trigger or Trigger(above=0.5)
    side = second.selectbox(
        "When", sides, sides.index(trigger.side) if event.trigger else 0, TRIGGERS.__getitem__
    )
    above = third.number_input("Share to pass, %", 0, 100, round(100 * trigger.above))
    fires = {"side": side, "above": above / 100} if side else None
    return {"agent": agent, "platform": platform, "hour": hour, "trigger": fires}


def _saved(world: World, others: list[Event], fields: dict[str, Any], place: int | None) -> World:
    if not fields["text"]:
        raise UserError("Write the text of the post.")
    if fields["hour"] >= world.clock.hours:
        raise UserError(f"The run ends at hour {world.clock.hours}. Choose an earlier hour.")
    at = len(others) if place is None else place
    return changed(world, events=[*others[:at], Event.model_validate(fields), *others[at:]])
