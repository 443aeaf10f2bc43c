"""Stance at a glance, in the colours that it has everywhere."""

import html

import streamlit as st

from mirofish_core.charts.palette import SIDE_COLOURS, SIDE_LABELS
from mirofish_core.documents.schema import Span
from mirofish_core.world.schema import Segment, Side


def dot(side: Side) -> str:
    return f'<span style="color:{SIDE_COLOURS[side]}" title="{SIDE_LABELS[side]}">●</span>'


def paragraph(text: str, *, side: Side | None = None, bold: bool = False, note: str = "") -> str:
    """HTML for a line of text, with a quieter note beneath it."""
    body = f"<b>{html.escape(text)}</b>" if bold else html.escape(text)
    quiet = f'<div style="opacity:.7;font-size:.85em">{html.escape(note)}</div>' if note else ""
    return f"<div>{dot(side) if side else ''} {body}</div>{quiet}"


def show_source(source: Span) -> None:
    st.html(f'<div style="font-size:.9em">{paragraph(source.text, note=source.document)}</div>')


def opinion_bar(segment: Segment) -> str:
    undecided = max(0, 1 - segment.support - segment.oppose)
    shares: dict[Side, float] = {
        "support": segment.support,
        "neutral": undecided,
        "oppose": segment.oppose,
    }
    bar = "".join(
        f'<div style="flex:{share:.3f};background:{SIDE_COLOURS[side]}"></div>'
        for side, share in shares.items()
    )
    words = " · ".join(f"{share:.0%} {SIDE_LABELS[side].lower()}" for side, share in shares.items())
    return (
        f'<div style="display:flex;gap:1px;height:.7em;margin:.4em 0">{bar}</div>'
        f'<div style="font-size:.85em">{words}</div>'
    )
