"""A conversation with one agent, beside its card."""

import streamlit as st

from mirofish_core.documents.clipping import clipped
from mirofish_core.interview.conversation import (
    Interviewee,
    conversations_with,
    new_conversation_id,
)
from mirofish_core.interview.recall import minute_at, recall
from mirofish_core.interview.schema import LONGEST_QUESTION, Conversation
from mirofish_core.simulation.record import RunRecord
from mirofish_core.simulation.schema import Agent
from mirofish_core.workspace.project import Run
from mirofish_core.world.schema import Platform
from pages.widgets.interview.card import show_card
from pages.widgets.interview.parts import (
    SEARCH_KEYS,
    agent_label,
    choose_question,
    choose_setting,
    offer_instead,
    offer_transcript,
    put_question,
    show_exchanges,
    show_question_cost,
)
from pages.widgets.text import plain

CHAT_HEIGHT = 380


def show_chat(run: Run, record: RunRecord) -> None:
    platforms, hour, found, picker = choose_setting(record)
    with picker:
        agent = _choose_agent(record, found)
    if agent is None:
        st.info("Nobody in this run fits that. Open **Find** and loosen the search.")
        return
    until = minute_at(record, hour)
    talk, card = st.columns([8, 4])
    with card:
        show_card([recall(record, agent.id, platform, until) for platform in platforms])
    with talk:
        _show_talk(run, record, agent, platforms, hour)


def _choose_agent(record: RunRecord, found: list[Agent]) -> Agent | None:
    """The agent in the address stays chosen, as the list shifts in a live run, until a search."""
    search = [st.session_state.get(key) for key in SEARCH_KEYS]
    searched = st.session_state.setdefault("last search", search) != search
    st.session_state["last search"] = search
    remembered = f"agent in {record.run.project.id}"  # The address loses it on a change of run.
    last = st.session_state.get(remembered, "")
    kept = None if searched else record.agent_named(st.query_params.get("agent", last))
    agents = {agent.id: agent for agent in (*found, *filter(None, [kept]))}
    if not agents:
        st.query_params.pop("agent", None)
        st.session_state.pop(remembered, None)
        st.selectbox("Agent", [], disabled=True)
        return None
    st.session_state["agent picker"] = kept.id if kept else found[0].id
    chosen = st.selectbox(
        "Agent",
        agents,
        format_func=lambda agent: agent_label(agents[agent]),
        key="agent picker",
        on_change=lambda: st.query_params.update(agent=st.session_state["agent picker"]),
    )
    st.query_params["agent"] = st.session_state[remembered] = str(chosen)
    return agents[chosen]


def _show_talk(
    run: Run, record: RunRecord, agent: Agent, platforms: list[Platform], hour: float | None
) -> None:
    saved = {one.id: one for one in conversations_with(run, agent.id, hour)}
    key = f"conversation {run.id} {agent.id} {hour}"
    # Nothing is settled on while there is none: one that waits for a paste may yet arrive.
    if saved:
        st.session_state.setdefault(key, next(iter(saved)))
    current = st.session_state.get(key) or new_conversation_id()
    history = st.container(height=CHAT_HEIGHT, autoscroll=True)
    question = st.chat_input(
        f"Ask {agent.name}", max_chars=LONGEST_QUESTION, submit_mode="disable", key="question"
    )
    asked = [Interviewee(run=run.id, agent=agent.id)]
    show_question_cost(run.project, asked, platforms)
    _show_tools(key, current, saved)
    question = choose_question(record, "choice") or question
    with history:
        if current in saved:
            show_exchanges(saved[current])
            question = question or offer_instead(run.project, [saved[current]], "nearest")
        elif not question:
            st.caption("Type a question below, or choose one.")
        if question:
            st.chat_message("user", avatar=":material/mic:").markdown(plain(question))
            with st.chat_message("assistant", avatar=":material/person:"):
                if put_question(
                    run.project,
                    conversation=current,
                    questions=[question],
                    interviewees=asked,
                    platforms=platforms,
                    hour=hour,
                ):
                    st.rerun()


def _show_tools(key: str, current: str, saved: dict[str, Conversation]) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        if current in saved:
            start_afresh = {key: new_conversation_id()}
            st.button(
                "New conversation",
                type="tertiary",
                icon=":material/add:",
                on_click=st.session_state.update,
                args=(start_afresh,),
            )
            offer_transcript([saved[current]])
        if others := [one for one in saved.values() if one.id != current]:
            with st.popover("Other conversations", type="tertiary", icon=":material/history:"):
                for one in others:
                    st.button(
                        plain(clipped(one.exchanges[0].question, 70)),
                        key=one.id,
                        type="tertiary",
                        on_click=st.session_state.update,
                        args=({key: one.id},),
                    )
