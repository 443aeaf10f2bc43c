"""Stance at a glance, in the colours that it has everywhere."""

import html

import streamlit as st

from mirofish_core.charts.palette import CATEGORY_COLOURS, SIDE_COLOURS, SIDE_LABELS
from mirofish_core.documents.schema import Span
from mirofish_core.world.schema import Segment, Side, World


def dot(side: Side) -> str:
    return f'<span style="color:{SIDE_COLOURS[side]}" title="{SIDE_LABELS[side]}">●</span>'


def paragraph(text: str, *, side: Side | None = None, bold: bool = False, note: str = "") -> str:
    """HTML for a line of text, with a quieter note beneath it."""
    body = f"<b>{html.escape(text)}</b>" if bold else html.escape(text)
    quiet = f'<div style="opacity:.85;font-size:.85em">{html.escape(note)}</div>' if note else ""
    return f"<div>{dot(side) if side else ''} {body}</div>{quiet}"


def show_source(source: Span) -> None:
    st.html(f'<div style="font-size:.9em">{paragraph(source.text, note=source.document)}</div>')


def opinion_bar(world: World, segment: Segment) -> str:
    if world.is_choice:
        colours = dict(zip(world.options, CATEGORY_COLOURS, strict=False))
        held = [(name, segment.choices.get(name, 0), colours[name]) for name in world.options]
    else:
        sides: dict[Side, float] = {"support": segment.support, "oppose": segment.oppose}
        held = [(SIDE_LABELS[s].lower(), share, SIDE_COLOURS[s]) for s, share in sides.items()]
    undecided = max(0, 1 - sum(share for _, share, _ in held))
    held.insert(
        len(held) if world.is_choice else 1, ("undecided", undecided, SIDE_COLOURS["neutral"])
    )
    bar = "".join(
        f'<div style="flex:{share:.3f};background:{colour}"></div>' for _, share, colour in held
    )
    words = html.escape(" · ".join(f"{share:.0%} {name}" for name, share, _ in held))
    return (
        f'<div style="display:flex;gap:1px;height:.7em;margin:.4em 0">{bar}</div>'
        f'<div style="font-size:.85em">{words}</div>'
    )
