"""The kinds of option on offer, and the cards of those that change the world as it is."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from mirofish_core.analysis.options import Option
from mirofish_core.rules.registry import SLOTS
from mirofish_core.simulation.platforms.registry import PLATFORM_RULES
from mirofish_core.world.schema import Part, World
from pages.widgets.compare import event_cards
from pages.widgets.compare.form import Maker, SetupForm, text_of

Card = Callable[[SetupForm, int, World], Maker]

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


def _silence(form: SetupForm, number: int, world: World) -> Maker:
    top = st.container()
    agent = form.member("Who posts nothing at all?", f"agent_{number}", world)
    with top:
        name = form.heading(number, suggestion=f"{agent} stays silent")
    return lambda: Option(name=name, silence=[agent])


def _rewording(form: SetupForm, number: int, world: World) -> Maker:
    name = form.heading(number, suggestion="Another wording of a planned post")
    texts = [event.text for event in world.events]
    index = st.selectbox(
        "Which post?", range(len(texts)), format_func=texts.__getitem__, **form.kept("post", number)
    )
    text = st.text_area(
        "Instead", texts[index], height=68, max_chars=2000, **form.kept("text", number, index)
    )

    def make() -> Option:
        return Option(name=name, reword={str(index + 1): text_of(text, f"“{name}” needs a text.")})

    return make


def _setting(form: SetupForm, number: int, world: World) -> Maker:
    owners: list[tuple[str, str, Part, dict[str, str]]] = [
        *((p.title(), p, world.platform(p), PLATFORM_SETTINGS) for p in world.platforms),
        *((s.name, f"crowd.segments.{s.name}", s, SEGMENT_SETTINGS) for s in world.crowd.segments),
        *((m.name, f"cast.{m.id}", m, CAST_SETTINGS) for m in world.cast),
        ("The story", "story", world.story, {"reach": "Share of people it reaches"}),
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


def _component(form: SetupForm, number: int, world: World) -> Maker:
    top, (left, middle, right) = st.container(), st.columns([2, 3, 3])
    platform = left.selectbox(
        "On", list(world.platforms), format_func=str.title, **form.kept("on", number)
    )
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


def cards_for(world: World) -> dict[str, Card]:
    """By the name of each kind of option that this world allows."""
    has_cast = bool(world.cast)
    cards: list[tuple[str, Card, bool]] = [
        ("A statement by someone else", partial(event_cards.signed_post, kind="post"), has_cast),
        ("A private document comes out", event_cards.private_document, bool(world.secrets)),
        ("A leak in your own words", partial(event_cards.unsigned_post, kind="leak"), True),
        ("A rumour", partial(event_cards.unsigned_post, kind="rumour"), True),
        ("A correction", partial(event_cards.signed_post, kind="correction"), has_cast),
        ("One of the choices withdraws", event_cards.withdrawal, world.is_choice),
        ("An actor stays silent", _silence, has_cast),
        ("A planned post is worded differently", _rewording, bool(world.events)),
        ("A setting changes", _setting, True),
        ("A platform works differently", _component, True),
    ]
    return {name: card for name, card, allowed in cards if allowed}
