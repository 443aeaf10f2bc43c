"""The controls for what counts as best."""

from collections.abc import Sequence

import streamlit as st

from mirofish_core.analysis.measures import MEASURES, Judging

MEANINGS = "\n".join(f"- **{measure.label}**: {measure.meaning}." for measure in MEASURES.values())


def pick_judging(key: str, start: Judging, choices: Sequence[str]) -> Judging:
    first, *for_target, second, third = st.columns(4 if choices else 3)
    target = None
    if choices:
        target = for_target[0].selectbox(
            "Of which choice?",
            choices,
            choices.index(start.target) if start.target else None,
            placeholder="Whichever the speaker backs",
            key=f"{key}_target",
            persist_state="session",
        )
    names = list(MEASURES)
    measure = first.selectbox(
        "Judge by",
        names,
        names.index(start.measure),
        lambda name: MEASURES[name].label,
        help=MEANINGS,
        key=f"{key}_measure",
        persist_state="session",
    )
    usual = start if measure == start.measure else Judging(measure=measure)
    higher = second.selectbox(
        "Better is",
        (True, False),
        0 if usual.higher_is_better else 1,
        lambda higher: "Higher" if higher else "Lower",
        key=f"{key}_better_{measure}",
        persist_state="session",
    )
    margin = third.number_input(
        "Winning margin (points)",
        min_value=0.0,
        value=start.margin,
        step=0.1,
        help="A winner beats every other option by at least this much.",
        key=f"{key}_margin",
        persist_state="session",
    )
    flipped = "higher" if higher else "lower"
    better = usual.better if higher == usual.higher_is_better else flipped
    return Judging(measure=measure, better=better, margin=round(margin, 4), target=target or "")
