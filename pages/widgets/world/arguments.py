"""The World page's arguments, by the side that they work for. Doubtful ones come first."""

from functools import partial
from statistics import fmean

import streamlit as st

from mirofish_core.world.appraisal import unappraised
from mirofish_core.world.changes import changed, with_argument
from mirofish_core.world.schema import Argument, ArgumentOrigin, Side, World, side_of
from pages.widgets.text import plain
from pages.widgets.world.editor import Editor
from pages.widgets.world.marks import paragraph

HEADINGS: dict[Side, str] = {"support": "For", "oppose": "Against", "neutral": "Background"}
STANCES: dict[Side, float] = {"support": 0.7, "oppose": -0.7, "neutral": 0.0}
ORIGINS: dict[ArgumentOrigin, str] = {
    "source": "",
    "posts": "From imported posts",
    "anticipated": "Anticipated: in no document",
    "raised": "Raised in a run",
    "analyst": "Added by you",
}


def show_arguments(editor: Editor) -> None:
    world = editor.world
    with st.container(horizontal=True, vertical_alignment="center"):
        st.markdown("The points that the crowd picks up and passes on.", width="stretch")
        editor.dialog_button("Add an argument", "Add an argument", _edit, icon="add")
    if world.hot_topics:
        st.markdown(f"**Hot topics:** {plain('; '.join(world.hot_topics))}")
    numbered = list(enumerate(world.arguments))
    if doubtful := [pair for pair in numbered if pair[1].unsure]:
        with st.container(border=True):
            st.markdown(
                f"**Unsure of the side ({len(doubtful)}).** These move nobody until settled."
            )
            for place, argument in doubtful:
                _show_doubtful(editor, place, argument)
    stale = {id(item) for item in unappraised(world)}
    for column, (side, heading) in zip(st.columns(3, gap="medium"), HEADINGS.items(), strict=True):
        made = [pair for pair in numbered if not pair[1].unsure and pair[1].side == side]
        column.subheader(f"{heading} ({len(made)})", anchor=False)
        for place, argument in made:
            note = _note(world, argument, is_judged=id(argument) not in stale)
            column.html(paragraph(argument.text, side=side, note=note))
            with column:
                show = partial(_edit, place=place)
                editor.dialog_button("Edit", "An argument", show, "edit", key=f"argument-{place}")


def _show_doubtful(editor: Editor, place: int, argument: Argument) -> None:
    text, buttons = st.columns([7, 5], vertical_alignment="center")
    text.html(paragraph(argument.text, note=_note(editor.world, argument, is_judged=False)))
    with buttons.container(horizontal=True):
        for side, heading in HEADINGS.items():
            is_guess = side == side_of(argument.stance or 0)
            settled = partial(with_argument, editor.world, place, stance=STANCES[side])
            label = heading + " (best guess)" * is_guess
            editor.quick_button(label, settled, key=f"settle-argument-{place}-{side}")


def _note(world: World, argument: Argument, *, is_judged: bool) -> str:
    parts = [f"About {argument.option}" if argument.option else "", ORIGINS[argument.origin]]
    if argument.speaker is not None:
        parts.append(world.member(argument.speaker).name)
    elif argument.source:
        parts.append(argument.source.document)
    if is_judged and (score := argument.appraisal) and any(score.shifts):
        judge = f", judged by {score.judge}" if score.judge else ""
        parts += [f"a reading moves {fmean(score.shifts):+.1f} points{judge}", score.reason]
    return " · ".join(filter(None, parts))


def _edit(editor: Editor, place: int | None = None) -> None:
    world = editor.world
    shown = Argument(text="", stance=-0.7) if place is None else world.arguments[place]
    if shown.source:
        st.caption(plain(f"{shown.source.document}: {shown.source.text}"))
    with st.form("world-argument", border=False):
        text = st.text_area("The point", shown.text, max_chars=600).strip()
        sides = list(HEADINGS)
        side = st.radio(
            "It is", sides, sides.index(shown.side), HEADINGS.__getitem__, horizontal=True
        )
        option = ""
        if world.is_choice:
            index = world.options.index(shown.option) if shown.option in world.options else 0
            option = st.selectbox("About", world.options, index)
        shift = st.number_input(
            "Your own rating, in points",
            -100.0,
            100.0,
            _own_rating(shown),
            help="How far one attentive reading moves people towards support, on a scale of 100. "
            "A sound argument moves them about 5. Leave it empty to have it judged.",
        )
        is_same_side = side == shown.side and shown.stance is not None and not shown.unsure
        stance = shown.stance if is_same_side else STANCES[side]
        fields = {"text": text, "stance": stance, "option": option}
        with st.container(horizontal=True):
            editor.submit("Save", lambda: with_argument(world, place, shift=shift, **fields))
            if place is not None:
                others = [each for each in world.arguments if each is not shown]
                editor.submit("Remove", lambda: changed(world, arguments=others), primary=False)


def _own_rating(argument: Argument) -> float | None:
    score = argument.appraisal
    return fmean(score.shifts) if score and score.judge == "analyst" else None
