"""The World page's view ahead: the story's size, what actors may do, and what could leak."""

from functools import partial

import streamlit as st

from mirofish_core.documents.sources import load_documents
from mirofish_core.pipeline.world import BuildWorld
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.settings import load_settings
from mirofish_core.world.changes import changed
from mirofish_core.world.schema import Development, World
from pages.widgets.paste import offer_paste
from pages.widgets.privacy import privacy_box, show_announcement
from pages.widgets.text import plain
from pages.widgets.world.editor import Editor
from pages.widgets.world.marks import paragraph

SIZES = {"analyst": "Set by you", "model": "Judged by the model", "assumed": "Assumed"}


def show_outlook(editor: Editor) -> None:
    story = editor.world.story
    with st.container(horizontal=True, vertical_alignment="center"):
        size = f"The story reaches about {story.reach:.0%} of the crowd."
        st.html(paragraph(size, bold=True, note=f"{SIZES[story.origin]}. {story.reason}"))
        editor.dialog_button("Change its size", "How big the story is", _edit_size, icon="edit")
    _show_developments(editor)
    _show_secrets(editor)


def _edit_size(editor: Editor) -> None:
    story = editor.world.story
    with st.form("world-story", border=False):
        percent = st.slider("Would come across it, %", 1, 100, max(1, round(100 * story.reach)))
        sized = dict(story) | {"reach": percent / 100, "origin": "analyst", "reason": ""}
        editor.submit("Save", lambda: changed(editor.world, story=sized))


def _show_developments(editor: Editor) -> None:
    world = editor.world
    with st.container(horizontal=True, vertical_alignment="center"):
        st.subheader("What the cast may do", anchor=False, width="stretch")
        if world.cast:
            editor.dialog_button("Add a development", "Add a development", _edit, icon="add")
    if not world.developments and not load_settings().llm_model_name:
        offer_paste(editor.project, "foresee what people will do or say", BuildWorld(), job=True)
    for place, development in enumerate(world.developments):
        who, what, edit = st.columns([3, 8.1, 1], vertical_alignment="center")
        steady = "" if world.is_open else ", if opinion stays as it starts"
        chance = f"{development.chance:.0%} chance{steady}"
        who.html(paragraph(world.member(development.actor).name, bold=True, note=chance))
        sign = f"Early sign: {development.sign}" if development.sign else ""
        notes = " ".join(filter(None, [development.ruling, sign]))
        what.html(paragraph(development.text, note=notes))
        with edit:
            show = partial(_edit, place=place)
            editor.dialog_button("Edit", "A development", show, icon="edit", key=f"ahead-{place}")


def _edit(editor: Editor, place: int | None = None) -> None:
    world = editor.world
    shown = None if place is None else world.developments[place]
    others = [each for each in world.developments if each is not shown]
    names = {member.id: member.name for member in world.cast}
    with st.form("world-development", border=False):
        index = list(names).index(shown.actor) if shown else 0
        actor = st.selectbox("Who does it", list(names), index, names.__getitem__)
        text = st.text_area("The news of it", shown.text if shown else "", max_chars=400).strip()
        sign = st.text_input("An early sign", shown.sign if shown else "")
        chance = st.slider("Its chance, %", 1, 100, round(100 * shown.chance) if shown else 20)

        def saved() -> World:
            if not text:
                raise UserError("Write the news of it.")
            pressed_by = shown.pressed_by if shown else "oppose"
            own = Development(
                actor=actor, text=text, sign=sign, chance=chance / 100, pressed_by=pressed_by
            )
            return changed(world, developments=[*others, own])

        with st.container(horizontal=True):
            editor.submit("Save", saved)
            if shown:
                editor.submit("Remove", lambda: changed(world, developments=others), primary=False)


def _show_secrets(editor: Editor) -> None:
    st.subheader("What could leak", anchor=False)
    documents, world = load_documents(editor.project), editor.world
    secrets = {secret.document: secret for secret in world.secrets}
    for document in documents:
        privacy_box(editor.project, document, editor.locked, f"{plain(document.name)} is private")
        if document.private and (secret := secrets.get(document.name)):
            insiders = ", ".join(m.name for m in world.cast if m.id in secret.insiders)
            with st.expander(plain(f"Known to {insiders or 'nobody in the cast'}")):
                for fact in secret.facts:
                    st.html(paragraph(fact.text))
    show_announcement(editor.project, documents, editor.locked)
