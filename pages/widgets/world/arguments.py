"""The World page's arguments, by the side that they work for."""

import streamlit as st

from mirofish_core.world.appraisal import unappraised
from mirofish_core.world.schema import Argument, Side, World, side_of
from pages.widgets.text import plain
from pages.widgets.world.editor import Editor
from pages.widgets.world.marks import paragraph

HEADINGS: dict[Side, str] = {"support": "For", "oppose": "Against", "neutral": "Background"}


def show_arguments(editor: Editor) -> None:
    world = editor.world
    st.caption(
        "The points that the documents make, which the crowd picks up and passes on. To try one "
        "that they do not make, add an event."
    )
    if world.hot_topics:
        st.markdown(f"**Hot topics:** {plain('; '.join(world.hot_topics))}")
    fresh = not unappraised(world)
    for column, (side, heading) in zip(st.columns(3, gap="medium"), HEADINGS.items(), strict=True):
        made = [
            a for a in world.arguments if side_of(a.appraisal.stance if a.appraisal else 0) == side
        ]
        column.subheader(f"{heading} ({len(made)})", anchor=False)
        for argument in made:
            note = _note(world, argument, with_audience=fresh and side != "neutral")
            column.html(paragraph(argument.text, side=side, note=note))


def _note(world: World, argument: Argument, *, with_audience: bool) -> str:
    parts = [argument.source.document] if argument.source else []
    if argument.speaker is not None:
        parts = [world.member(argument.speaker).name]
    if with_audience and argument.appraisal:
        scores = argument.appraisal.persuasiveness
        parts.append(f"lands best with: {world.crowd.segments[scores.index(max(scores))].name}")
    return " · ".join(parts)
