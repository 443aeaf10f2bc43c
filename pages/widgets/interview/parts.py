"""What the three kinds of interview share: choosing whom, where and when, and showing answers."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from mirofish_core.charts.palette import SIDE_LABELS
from mirofish_core.documents.sheets import to_csv
from mirofish_core.interview.conversation import Seat, Sitting
from mirofish_core.interview.finding import Wanted, find_agents
from mirofish_core.interview.recall import minute_at
from mirofish_core.interview.schema import Answer, Conversation, Recollection
from mirofish_core.interview.tables import conversations_table
from mirofish_core.interview.wording import occasion, position
from mirofish_core.pipeline.interview import Interview
from mirofish_core.simulation.record import RunRecord
from mirofish_core.simulation.schema import Agent
from mirofish_core.workspace.project import Project
from mirofish_core.workspace.wording import hour_at
from mirofish_core.world.schema import PLATFORMS, SIDES, Platform
from pages.widgets.jobs import ask_desk, show_cost
from pages.widgets.text import plain, shown_errors

CROWD_LISTED = 20
SEARCH_KEYS = ("find", "segment", "side", "changed")
WHERE: dict[str, list[Platform]] = {"Both": list(PLATFORMS)} | {p.title(): [p] for p in PLATFORMS}


class Setting(NamedTuple):
    """Where and when to ask, the agents that fit the search, and the place for choosing one."""

    platforms: list[Platform]
    hour: float | None
    found: list[Agent]
    picker: DeltaGenerator


def choose_setting(record: RunRecord) -> Setting:
    who, find, where, when = st.columns([5, 2, 2, 3], vertical_alignment="bottom")
    with where:
        platforms = choose_platforms()
    with when:
        hour = choose_hour(record)
    with find:
        until = minute_at(record, None if hour is None else min(hour, minute_at(record) / 60))
        return Setting(platforms, hour, _search(record, platforms, until), who)


def choose_platforms() -> list[Platform]:
    return WHERE[st.selectbox("Platform", WHERE, key="platform", bind="query-params")]


def choose_hour(record: RunRecord) -> float | None:
    """None for the latest hour, which moves on while the run does."""
    hour = st.number_input(
        "Simulated hour",
        min_value=0,
        max_value=record.world.clock.hours,
        value=None,
        placeholder=f"Latest ({math.floor(minute_at(record) / 60)})",
        help="Agents asked at an earlier hour know nothing that came after it.",
        key="hour",
        bind="query-params",
    )
    return None if hour is None else float(hour)


def _search(record: RunRecord, platforms: Sequence[Platform], until: int) -> list[Agent]:
    """A search box and filters, folded away, and the agents that fit them."""
    searching = any(st.session_state.get(key) for key in SEARCH_KEYS)
    icon = ":material/filter_alt:" if searching else ":material/search:"
    with st.popover("Filtered" if searching else "Find", icon=icon, width="stretch", key="finder"):
        text = st.text_input(
            "Name, id or description", placeholder="someone who changed their mind", key="find"
        ).strip()
        names = [segment.name for segment in record.world.crowd.segments]
        wanted = Wanted(
            segment=st.selectbox(
                "Segment", names, None, placeholder="Any", key="segment", disabled=bool(text)
            ),
            side=st.pills(
                "Stance",
                SIDES,
                format_func=SIDE_LABELS.__getitem__,
                key="side",
                disabled=bool(text),
            ),
            changed=st.toggle("Changed their mind", key="changed", disabled=bool(text)),
        )
    return _found(record, str(record.run.folder), text or wanted, platforms, until)


@st.cache_data(show_spinner="Looking through the crowd…", max_entries=64)
def _found(
    _record: RunRecord, run: str, wanted: Wanted | str, platforms: Sequence[Platform], until: int
) -> list[Agent]:
    """Kept, since a search reads the whole crowd and the past never changes. `run` is the key."""
    limit = len(_record.world.cast) + CROWD_LISTED
    return find_agents(_record, wanted, platforms=platforms, until=until, limit=limit)


def agent_label(agent: Agent) -> str:
    return agent.name if agent.segment is None else f"{agent.name} · {agent.segment}"


def show_question_cost(project: Project, seats: list[Seat], platforms: list[Platform]) -> None:
    any_question = Sitting(conversation="", question="?", seats=seats, platforms=platforms)
    show_cost(project, Interview(sitting=any_question))


def put_question(project: Project, **sitting: object) -> bool:
    """Ask, showing the answer as it comes. False, with the reason shown, if it failed."""
    with shown_errors():
        ask_desk(project, Interview(sitting=Sitting.model_validate(sitting)), streamed=True)
        return True
    return False


def show_answers(answers: Sequence[Answer], *, across: bool = False) -> None:
    """One agent's answers. The same words on both platforms are shown once."""
    alike: dict[tuple[str, str], list[Answer]] = {}
    for answer in answers:
        alike.setdefault((answer.text, position(answer.opinion)), []).append(answer)
    places = st.columns(len(alike)) if across else [st.container() for _ in alike]
    for place, ((text, stance), same) in zip(places, alike.items(), strict=True):
        with place.container(gap="xsmall"):
            platforms = " and ".join(answer.platform.title() for answer in same)
            st.caption(f"**{platforms}** · hour {hour_at(same[0].minute)} · {stance} · simulated")
            st.markdown(plain(text))
            _show_memories([memory for answer in same for memory in answer.memories])


def _show_memories(memories: Sequence[Recollection]) -> None:
    if lines := dict.fromkeys(f"**{plain(occasion(m))}:** {plain(m.text)}" for m in memories):
        with st.expander(f"Memories behind this ({len(lines)})", type="compact"):
            st.caption("\n\n".join(lines))


def offer_transcript(conversations: Sequence[Conversation]) -> None:
    st.download_button(
        "CSV",
        lambda: to_csv(conversations_table(conversations)),
        "simulated-interview.csv",
        "text/csv",
        on_click="ignore",
        type="tertiary",
        icon=":material/download:",
    )
