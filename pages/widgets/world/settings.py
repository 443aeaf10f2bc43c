"""The World page's clock, crowd size and platform settings."""

from typing import Any

import pandas as pd
import streamlit as st

from mirofish_core.workspace.errors import UserError
from mirofish_core.world.changes import changed
from mirofish_core.world.schema import MAX_CROWD, MAX_VOICED, Platform, World
from mirofish_core.world.tables.sheet import split_list
from pages.widgets.world.editor import Editor

SHOWN = "world-settings-shown"
WEIGHTS = {
    "recency": ("Recency", "How much the feed favours new posts."),
    "popularity": ("Popularity", "How much it favours posts that others have liked and shared."),
    "relevance": ("Relevance", "How much it favours posts on the reader's own concerns."),
    "echo_chamber": ("Echo chamber", "How much it favours posts that agree with the reader."),
}


def show_settings(editor: Editor) -> None:
    # The form is submitted one run after it was drawn, and is saved against what it showed then.
    seen: Editor = st.session_state.get(SHOWN, editor)
    st.session_state[SHOWN] = editor
    world = editor.world
    with st.form("world-settings", border=False):
        parts = _main_settings(world)
        with st.expander("Platforms"):
            for column, platform in zip(
                st.columns(len(world.platforms), gap="large"), world.platforms, strict=True
            ):
                with column:
                    parts[platform] = _platform(world, platform)
        with st.expander("Uncertainty, model budget and the rhythm of the day"):
            _expert_settings(world, parts)
        saver = seen if seen.project == editor.project and not seen.locked else editor
        saver.submit("Save the settings", lambda: _saved(world, parts))


def _main_settings(world: World) -> dict[str, Any]:
    clock, crowd = world.clock, world.crowd
    first, second, third = st.columns(3)
    clock_parts = {
        "hours": first.number_input("Simulated hours", 1, None, clock.hours),
        "minutes_per_round": second.number_input(
            "Simulated minutes a round", 1, 1440, clock.minutes_per_round
        ),
        "start_hour": third.selectbox(
            "The news breaks at", range(24), clock.start_hour, "{:02}:00".format
        ),
    }
    crowd_parts = {
        "size": first.number_input("People in the crowd", 0, MAX_CROWD, crowd.size, 1_000),
        "voiced": second.number_input(
            "Of whom, voiced one by one",
            0,
            MAX_VOICED,
            crowd.voiced,
            help="They take turns as the cast does. With a model, each turn is a call.",
        ),
    }
    topics = third.text_input("Hot topics, with ; between", "; ".join(world.hot_topics))
    return {
        "clock": dict(clock) | clock_parts,
        "crowd": dict(crowd) | crowd_parts,
        "hot_topics": split_list(topics),
    }


def _platform(world: World, platform: Platform) -> dict[str, Any]:
    settings, name = world.platform(platform), platform.title()
    weights = {
        field: st.slider(
            f"{name}: {label.lower()}", 0.0, 1.0, float(getattr(settings, field)), 0.05, help=hint
        )
        for field, (label, hint) in WEIGHTS.items()
    }
    viral = st.number_input(
        f"{name}: viral threshold",
        1,
        None,
        settings.viral_threshold,
        help="The number of reactions at which the feed starts to boost a post.",
    )
    return dict(settings) | weights | {"viral_threshold": viral}


def _expert_settings(world: World, parts: dict[str, Any]) -> None:
    *columns, last = st.columns(3)
    for column, name in zip(columns, ("openness", "activity"), strict=True):
        parts["crowd"][f"{name}_range"] = column.slider(
            f"Uncertainty in {name}",
            0.0,
            1.0,
            float(getattr(world.crowd, f"{name}_range")),
            0.05,
            help=f"Repeats draw each group's {name} within this fraction either way.",
        )
    parts["turn_budget"] = last.number_input(
        "Most model-driven turns in a run", 0, None, world.turn_budget, 50
    )
    st.caption("Activity at each hour of the day, as a multiple of the usual")
    rhythm = pd.DataFrame(
        [world.clock.rhythm], columns=[f"{hour:02}" for hour in range(24)], dtype=float
    )
    parts["clock"]["rhythm"] = st.data_editor(rhythm, hide_index=True).fillna(0).iloc[0].tolist()


def _saved(world: World, parts: dict[str, Any]) -> World:
    if parts["crowd"]["voiced"] > parts["crowd"]["size"]:
        raise UserError("More people are voiced than are in the crowd.")
    if late := [event for event in world.events if event.hour >= parts["clock"]["hours"]]:
        raise UserError(
            f"An event is set for hour {late[0].hour:g}. Move it first, or run for longer."
        )
    return changed(world, **parts)
