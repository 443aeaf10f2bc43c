"""A card for each kind of option. It draws its controls, and gives a way to make the option."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import streamlit as st

from mirofish_core.analysis.options import Option
from mirofish_core.rules.registry import SLOTS
from mirofish_core.simulation.platforms.registry import PLATFORM_RULES
from mirofish_core.workspace.errors import UserError
from mirofish_core.world.schema import PLATFORMS, CastMember, Event, Part, World

Maker = Callable[[], Option]

LONGEST_NAME = 60
PLATFORM_SETTINGS = {
    "echo_chamber": "Echo chamber",
    "recency": "Weight of recency",
    "popularity": "Weight of popularity",
    "relevance": "Weight of relevance",
    "viral_threshold": "Viral threshold",
}
SEGMENT_SETTINGS = {
    "openness": "Openness",
    "activity": "Activity",
    "support": "Starting support",
    "oppose": "Starting opposition",
}
CAST_SETTINGS = {
    "influence": "Influence",
    "activity": "Turns an hour",
    "stance": "Stance",
}
SLOT_LABELS = {
    "order": "Who acts when",
    "describer": "What feeds show",
    "selector": "Which acts count",
    "updater": "How opinion moves",
    "visibility": "Who can see whom",
}


@dataclass(frozen=True)
class Form:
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


def _statement(form: Form, number: int, world: World) -> Maker:
    top, (left, right) = st.container(), st.columns([2, 1])
    with left:
        agent = form.member("Who says it?", f"agent_{number}", world)
    with right:
        hour = _hour(form, number, world)
    with top:
        name = form.heading(number, suggestion=f"{agent} speaks at hour {hour:g}")
    return _post(form, number, name, hour, agent)


def _leak(form: Form, number: int, world: World) -> Maker:
    top = st.container()
    hour = _hour(form, number, world)
    with top:
        name = form.heading(number, suggestion=f"A leak at hour {hour:g}")
    return _post(form, number, name, hour, "")


def _hour(form: Form, number: int, world: World) -> float:
    last = world.clock.hours - 0.5
    hour: float = st.number_input(
        "Simulated hour", 0.0, last, min(6.0, last), 1.0, "%g", **form.kept("hour", number)
    )
    return hour


def _post(form: Form, number: int, name: str, hour: float, agent: str) -> Maker:
    text = st.text_area("What is posted", height=68, max_chars=2000, **form.kept("text", number))

    def make() -> Option:
        said = text_of(text, f"Write what is posted in “{name}”, or remove it.")
        return Option(name=name, events=[Event(hour=hour, agent=agent, text=said)])

    return make


def _silence(form: Form, number: int, world: World) -> Maker:
    top = st.container()
    agent = form.member("Who posts nothing at all?", f"agent_{number}", world)
    with top:
        name = form.heading(number, suggestion=f"{agent} stays silent")
    return lambda: Option(name=name, silence=[text_of(agent, "The cast has nobody to silence.")])


def _rewording(form: Form, number: int, world: World) -> Maker:
    name = form.heading(number, suggestion="Another wording of a planned post")
    texts = [event.text for event in world.events]
    index = st.selectbox(
        "Which post?", range(len(texts)), format_func=texts.__getitem__, **form.kept("post", number)
    )
    old = "" if index is None else texts[index]
    text = st.text_area(
        "Instead", old, height=68, max_chars=2000, **form.kept("text", number, index)
    )

    def make() -> Option:
        text_of(old, f"This world plans no posts. Remove “{name}”.")
        return Option(name=name, reword={str(index + 1): text_of(text, f"“{name}” needs a text.")})

    return make


def _setting(form: Form, number: int, world: World) -> Maker:
    owners: list[tuple[str, str, Part, dict[str, str]]] = [
        *((p.title(), p, world.platform(p), PLATFORM_SETTINGS) for p in PLATFORMS),
        *((s.name, f"crowd.segments.{s.name}", s, SEGMENT_SETTINGS) for s in world.crowd.segments),
        *((m.name, f"cast.{m.id}", m, CAST_SETTINGS) for m in world.cast),
        (
            "The clock",
            "clock",
            world.clock,
            {"start_hour": "Hour of day at the start"},
        ),
    ]
    top, (left, middle, right) = st.container(), st.columns([3, 3, 2])
    index = left.selectbox(
        "Of", range(len(owners)), format_func=lambda i: owners[i][0], **form.kept("of", number)
    )
    owner, path, part, labels = owners[index]
    field = middle.selectbox(
        "Setting", list(labels), format_func=labels.__getitem__, **form.kept("what", number, index)
    )
    now = getattr(part, field)
    value = right.number_input(
        f"From {now:.3g} to",
        value=now,
        step=1 if isinstance(now, int) else 0.1,
        **form.kept("value", number, index, field),
    )
    with top:
        setting = labels[field].lower()
        name = form.heading(number, suggestion=f"{owner}: {setting} {value:.3g}")
    return lambda: Option(name=name, world={f"{path}.{field}": round(value, 6)})


def _component(form: Form, number: int, world: World) -> Maker:
    top, (left, middle, right) = st.container(), st.columns([2, 3, 3])
    platform = left.selectbox("On", PLATFORMS, format_func=str.title, **form.kept("on", number))
    slot = middle.selectbox(
        "Rule", list(SLOTS), 1, SLOT_LABELS.__getitem__, **form.kept("slot", number)
    )
    kind = right.selectbox(
        "Becomes",
        PLATFORM_RULES.choices(slot),
        format_func=lambda name: name.replace("_", " ").capitalize(),
        **form.kept("type", number, slot),
    )
    with top:
        name = form.heading(number, suggestion=f"{platform.title()}: {kind.replace('_', ' ')}")
    return lambda: Option(name=name, world={platform: {"rules": {slot: {"type": kind}}}})


KINDS: dict[str, Callable[[Form, int, World], Maker]] = {
    "A statement by someone else": _statement,
    "A leak": _leak,
    "An actor stays silent": _silence,
    "A planned post is worded differently": _rewording,
    "A setting changes": _setting,
    "A platform works differently": _component,
}
