"""The World page's arguments, by side or option. Doubtful ones come first."""

from functools import partial
from statistics import fmean

import streamlit as st

from mirofish_core.audience.error import judge_title
from mirofish_core.world.appraisal import unappraised
from mirofish_core.world.changes import changed, with_argument
from mirofish_core.world.schema import Argument, ArgumentOrigin, Side, World, side_of
from pages.widgets.text import plain
from pages.widgets.world.editor import Editor
from pages.widgets.world.marks import paragraph, point_dot

Numbered = list[tuple[int, Argument]]
COLUMNS = 3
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
    groups = _grouped(world, [pair for pair in numbered if not pair[1].unsure])
    for start in range(0, len(groups), COLUMNS):
        row = list(groups.items())[start : start + COLUMNS]
        columns = st.columns(min(len(groups), COLUMNS), gap="medium")
        for column, (heading, made) in zip(columns, row, strict=False):
            column.subheader(plain(f"{heading} ({len(made)})"), anchor=False)
            for place, argument in made:
                with column.container(gap=None):
                    _show_settled(editor, place, argument, is_judged=id(argument) not in stale)


def _grouped(world: World, numbered: Numbered) -> dict[str, Numbered]:
    """By side or, in a choice, by option, since “for” alone would not say for whom."""
    if world.is_open:
        return {"Points": numbered}
    if not world.is_choice:
        return {
            heading: [pair for pair in numbered if pair[1].side == side]
            for side, heading in HEADINGS.items()
        }
    groups: dict[str, Numbered] = {option: [] for option in world.options}
    for place, argument in sorted(numbered, key=lambda pair: pair[1].side != "support"):
        is_argued = argument.side != "neutral" and argument.option in world.options
        heading = argument.option if is_argued else HEADINGS["neutral"]
        groups.setdefault(heading, []).append((place, argument))
    return groups


def _show_settled(editor: Editor, place: int, argument: Argument, *, is_judged: bool) -> None:
    world, text, side = editor.world, argument.text, argument.side
    if world.is_choice and side != "neutral":
        text = f"{HEADINGS[side]}: {text}"
    note = _note(world, argument, is_judged=is_judged)
    st.html(paragraph(text, mark=point_dot(world, side, argument.option), note=note))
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
        show = partial(_edit, place=place)
        editor.dialog_button("Edit", "An argument", show, "edit", key=f"argument-{place}")


def _note(world: World, argument: Argument, *, is_judged: bool) -> str:
    about = f"About {argument.option}" if argument.option and argument.unsure else ""
    parts = [about, ORIGINS[argument.origin]]
    if argument.speaker is not None:
        parts.append(world.member(argument.speaker).name)
    elif argument.source:
        parts.append(argument.source.document)
    if is_judged and (score := argument.appraisal) and any(score.shifts):
        judge = f", judged by {judge_title(score.judge)}" if score.judge else ""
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
        side: Side = "neutral"
        if not world.is_open:
            side = st.radio(
                "It is", sides, sides.index(shown.side), HEADINGS.__getitem__, horizontal=True
            )
        option = ""
        if world.is_choice:
            index = world.options.index(shown.option) if shown.option in world.options else 0
            option = st.selectbox("About", world.options, index)
        shift = (
            None
            if world.is_open
            else st.number_input(
                "Your own rating, in points",
                -100.0,
                100.0,
                _own_rating(shown),
                help="How far one attentive reading moves people towards support, on a scale of "
                "100. A sound argument moves them about 5. Leave it empty to have it judged.",
            )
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
