"""Stance at a glance, in the colours that it has everywhere."""

import html
from collections.abc import Mapping

import streamlit as st

from mirofish_core.charts.curves import position_colours, position_labels
from mirofish_core.documents.schema import Span
from mirofish_core.simulation.positions import UNDECIDED, positions
from mirofish_core.world.schema import Segment, Side, World


def dot(world: World, position: str) -> str:
    """`position` is a side or, in a choice, an option. An open question has neither."""
    if world.is_open:
        return ""
    colour, label = position_colours(world)[position], position_labels(world)[position]
    return f'<span style="color:{colour}" title="{html.escape(label)}">●</span>'


def point_dot(world: World, side: Side, option: str) -> str:
    """A point has the colour of its side or, in a choice, of the option that it argues about."""
    if not world.is_choice:
        return dot(world, side)
    return dot(world, option if side != "neutral" and option in world.options else UNDECIDED)


def paragraph(text: str, *, mark: str = "", bold: bool = False, note: str = "") -> str:
    """HTML for a line of text, with a quieter note beneath it. `mark` comes from `dot`."""
    body = f"<b>{html.escape(text)}</b>" if bold else html.escape(text)
    quiet = f'<div style="opacity:.85;font-size:.85em">{html.escape(note)}</div>' if note else ""
    return f"<div>{mark} {body}</div>{quiet}"


def show_source(source: Span) -> None:
    st.html(f'<div style="font-size:.9em">{paragraph(source.text, note=source.document)}</div>')


def legend(world: World, amounts: Mapping[str, str]) -> str:
    """HTML for each position's amount and name, after its colour."""
    names = {p: p if p in world.options else n.lower() for p, n in position_labels(world).items()}
    return " &ensp;".join(
        f'<span style="display:inline-block">{dot(world, position)} '
        f"{amounts[position]} {html.escape(name)}</span>"
        for position, name in names.items()
    )


def opinion_bar(world: World, segment: Segment) -> str:
    sides = {"support": segment.support, "oppose": segment.oppose}
    held = segment.choices if world.is_choice else sides
    shares = {position: held.get(position, 0) for position in positions(world)}
    shares[UNDECIDED] = max(0, 1 - sum(shares.values()))
    bar = "".join(
        f'<div style="flex:{shares[position]:.3f};background:{colour}"></div>'
        for position, colour in position_colours(world).items()
    )
    words = legend(world, {position: f"{share:.0%}" for position, share in shares.items()})
    return (
        f'<div style="display:flex;gap:1px;height:.7em;margin:.4em 0">{bar}</div>'
        f'<div style="font-size:.85em">{words}</div>'
    )
