"""What the three kinds of interview share: choosing whom, where and when, and showing answers."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from mirofish_core.agents.memory import Recollection
from mirofish_core.agents.standpoint import position
from mirofish_core.charts.curves import position_labels
from mirofish_core.documents.sheets import to_csv
from mirofish_core.interview.conversation import Interviewee, InterviewPlan
from mirofish_core.interview.finding import Wanted, find_agents
from mirofish_core.interview.offline.reading import answerable_questions
from mirofish_core.interview.recall import minute_at
from mirofish_core.interview.schema import Answer, Conversation, Exchange
from mirofish_core.interview.tables import conversations_table
from mirofish_core.pipeline.interview import Interview
from mirofish_core.report.exports.hearings import screened_conversations
from mirofish_core.simulation.record import RunRecord
from mirofish_core.simulation.schema import Agent
from mirofish_core.workspace.project import Project
from mirofish_core.workspace.settings import load_settings
from mirofish_core.workspace.wording import hour_text
from mirofish_core.world.schema import Platform
from pages.widgets.jobs import ask_desk, show_cost
from pages.widgets.paste import offer_paste
from pages.widgets.sharing import copy_to_download
from pages.widgets.text import plain, shown_errors

CROWD_LISTED = 20
STARTERS = 6
SEARCH_KEYS = ("find", "segment", "side", "changed")


class InterviewSetting(NamedTuple):
    """Where and when to ask, the agents that fit the search, and the place for choosing one."""

    platforms: list[Platform]
    hour: float | None
    found: list[Agent]
    picker: DeltaGenerator


def choose_setting(record: RunRecord) -> InterviewSetting:
    who, find, where, when = st.columns([5, 2, 2, 3], vertical_alignment="bottom")
    with where:
        platforms = choose_platforms(record)
    with when:
        hour = choose_hour(record)
    with find:
        until = minute_at(record, None if hour is None else min(hour, minute_at(record) / 60))
        return InterviewSetting(platforms, hour, _search(record, platforms, until), who)


def choose_platforms(record: RunRecord) -> list[Platform]:
    everywhere = "Both" if len(record.platforms) == 2 else "All"
    where = {everywhere: record.platforms} | {name.title(): [name] for name in record.platforms}
    return where[st.selectbox("Platform", where, key="platform", bind="query-params")]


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
            "Name, id, role or description",
            placeholder="someone who changed their mind",
            key="find",
        ).strip()
        names = [segment.name for segment in record.world.crowd.segments]
        labels = position_labels(record.world)
        wanted = Wanted(
            segment=st.selectbox(
                "Segment", names, None, placeholder="Any", key="segment", disabled=bool(text)
            ),
            side=st.pills(
                "Stance",
                labels,
                format_func=lambda side: plain(labels[side]),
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


def show_question_cost(
    project: Project, interviewees: list[Interviewee], platforms: list[Platform]
) -> None:
    any_question = InterviewPlan(
        conversation="", questions=["?"], interviewees=interviewees, platforms=platforms
    )
    show_cost(project, Interview(plan=any_question))


def choose_question(record: RunRecord, key: str) -> str | None:
    """The questions that offline mode can answer, as choices. With a model, a few to start with."""
    questions, offline = answerable_questions(record.world), not load_settings().llm_model_name
    st.caption("Offline, these can be answered:" if offline else "Ask anything, or start with:")
    clicked = _clicked(questions[:STARTERS], key)
    if offline:
        with st.expander(f"{len(questions) - STARTERS} more", type="compact"):
            clicked = _clicked(questions[STARTERS:], key) or clicked
    return clicked


def offer_instead(project: Project, asked: Sequence[Conversation], key: str) -> str | None:
    """If the last question was declined: the nearest that can be answered, and paste mode."""
    exchange = asked[0].exchanges[-1]
    answers = [answer for one in asked for answer in one.exchanges[-1].answers]
    if not (declined := [answer for answer in answers if answer.declined and answer.suggestions]):
        return None
    st.caption("The nearest questions that offline mode can answer:")
    clicked = _clicked(declined[0].suggestions, key)
    plan = InterviewPlan(
        conversation=asked[0].id,
        questions=[exchange.question],
        interviewees=[Interviewee(run=one.run, agent=one.agent_id) for one in asked],
        platforms=[answer.platform for answer in exchange.answers],
        hour=asked[0].hour,
        panel=asked[0].panel,
    )
    offer_paste(project, "answer this question", Interview(plan=plan), key=key)
    return clicked


def _clicked(questions: Sequence[str], key: str) -> str | None:
    with st.container(horizontal=True, gap="xsmall"):
        clicked = [q for q in questions if st.button(plain(q), key=f"{key} {q}")]
    return next(iter(clicked), None)


def put_question(project: Project, **plan: object) -> bool:
    """Ask, showing the answer as it comes. False, with the reason shown, if it failed."""
    with shown_errors():
        ask_desk(project, Interview(plan=InterviewPlan.model_validate(plan)), streamed=True)
        return True
    return False


def show_exchanges(conversation: Conversation) -> None:
    for exchange in conversation.exchanges:
        st.chat_message("user", avatar=":material/mic:").markdown(plain(exchange.question))
        with st.chat_message("assistant", avatar=":material/person:"):
            show_answers(exchange, across=True)


def show_answers(exchange: Exchange, *, across: bool = False) -> None:
    """One agent's answers. The same words on several platforms are shown once."""
    answers = exchange.answers
    if (meant := answers[0].taken_as) not in ("", exchange.question):
        st.caption(f"Taken to mean: *{plain(meant)}*")
    alike: dict[tuple[str, str], list[Answer]] = {}
    for answer in answers:
        alike.setdefault((answer.text, answer.position or position(answer.opinion)), []).append(
            answer
        )
    places = st.columns(len(alike)) if across else [st.container() for _ in alike]
    for place, ((text, stance), same) in zip(places, alike.items(), strict=True):
        with place.container(gap="xsmall"):
            platforms = " and ".join(answer.platform.title() for answer in same)
            when = hour_text(same[0].minute / 60)
            st.caption(f"**{platforms}** · {when} · {plain(stance)} · simulated")
            st.markdown(plain(text))
            _show_memories([memory for answer in same for memory in answer.memories])


def _show_memories(memories: Sequence[Recollection]) -> None:
    if lines := dict.fromkeys(f"**{plain(m.occasion)}:** {plain(m.text)}" for m in memories):
        with st.expander(f"Memories behind this ({len(lines)})", type="compact"):
            st.caption("\n\n".join(lines))


def offer_transcript(conversations: Sequence[Conversation]) -> None:
    with shown_errors():
        shared = copy_to_download(screened_conversations(conversations), "interview")
        st.download_button(
            "CSV",
            lambda: to_csv(conversations_table(shared)),
            "simulated-interview.csv",
            "text/csv",
            on_click="ignore",
            type="tertiary",
            icon=":material/download:",
        )
