"""Cards for options that post something: statements, leaks, rumours and withdrawals."""

import streamlit as st

from mirofish_core.analysis.option_events import OptionEvent
from mirofish_core.analysis.options import Option
from mirofish_core.workspace.wording import hour_text
from mirofish_core.world.schema import EventKind, World
from pages.widgets.compare.form import Maker, SetupForm, text_of

NOBODY, EVERYTHING = "Nobody: it leaks", "All of it"


def signed_post(form: SetupForm, number: int, world: World, kind: EventKind) -> Maker:
    top, (left, right) = st.container(), st.columns([2, 1])
    with left:
        agent = form.member("Who says it?", f"agent_{number}", world)
    with right:
        hour = _hour(form, number, world)
    verb = "speaks" if kind == "post" else "corrects it"
    with top:
        name = form.heading(number, suggestion=f"{agent} {verb} at {hour_text(hour)}")
    return _with_text(form, number, name, OptionEvent(hour=hour, agent=agent, kind=kind))


def unsigned_post(form: SetupForm, number: int, world: World, kind: EventKind) -> Maker:
    top = st.container()
    hour = _hour(form, number, world)
    with top:
        name = form.heading(number, suggestion=f"A {kind} at {hour_text(hour)}")
    return _with_text(form, number, name, OptionEvent(hour=hour, kind=kind))


def private_document(form: SetupForm, number: int, world: World) -> Maker:
    top, (left, right) = st.container(), st.columns(2)
    secrets = {secret.document: secret for secret in world.secrets}
    document = left.selectbox("Which document?", list(secrets), **form.kept("document", number))
    facts = [EVERYTHING, *(fact.text for fact in secrets[document].facts)]
    fact = right.selectbox("Which fact?", facts, **form.kept("fact", number, document))
    names = [NOBODY, *(member.name for member in world.cast)]
    who = left.selectbox("Who discloses it?", names, **form.kept("agent", number))
    with right:
        hour = _hour(form, number, world)
    verb = "leaks" if who == NOBODY else "is disclosed"
    with top:
        name = form.heading(number, suggestion=f"It {verb} at {hour_text(hour)}")
    event = OptionEvent(
        hour=hour,
        agent="" if who == NOBODY else who,
        kind="leak",
        document=document,
        fact="" if fact == EVERYTHING else fact,
    )
    return lambda: Option(name=name, events=[event])


def withdrawal(form: SetupForm, number: int, world: World) -> Maker:
    top, (left, right) = st.container(), st.columns([2, 1])
    choice = left.selectbox("Which choice?", world.options, **form.kept("choice", number))
    with right:
        hour = _hour(form, number, world)
    with top:
        name = form.heading(number, suggestion=f"{choice} withdraws at {hour_text(hour)}")
    event = OptionEvent(hour=hour, kind="withdrawal", option=choice)
    return lambda: Option(name=name, events=[event])


def _hour(form: SetupForm, number: int, world: World) -> float:
    last = world.clock.hours - 0.5
    hour: float = st.number_input(
        "Simulated hour", 0.0, last, min(6.0, last), 1.0, "%g", **form.kept("hour", number)
    )
    return hour


def _with_text(form: SetupForm, number: int, name: str, event: OptionEvent) -> Maker:
    text = st.text_area("What is posted", height=68, max_chars=2000, **form.kept("text", number))

    def make() -> Option:
        said = text_of(text, f"Write what is posted in “{name}”, or remove it.")
        return Option(name=name, events=[event.model_copy(update={"text": said})])

    return make
