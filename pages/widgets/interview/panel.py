"""Questions to several agents, or to the same agent in several runs, side by side."""

import streamlit as st

from mirofish_core.documents.clipping import clipped
from mirofish_core.interview.conversation import (
    MOST_INTERVIEWEES,
    Interviewee,
    interviewees_in,
    new_conversation_id,
    saved_panels,
)
from mirofish_core.interview.schema import LONGEST_QUESTION, Conversation
from mirofish_core.simulation.record import RunRecord
from mirofish_core.simulation.schema import Agent
from mirofish_core.workspace.project import Run
from pages.widgets.context import run_names
from pages.widgets.interview.parts import (
    agent_label,
    choose_question,
    choose_setting,
    offer_instead,
    offer_transcript,
    put_question,
    show_answers,
    show_question_cost,
)
from pages.widgets.text import plain

ACROSS = 3


def show_panel(run: Run, record: RunRecord) -> None:
    platforms, hour, found, picker = choose_setting(record)
    panels, names = saved_panels(run), run_names(run.project)
    latest = panels[0] if panels else []
    with picker:
        agents = _choose_agents(run, record, found, latest)
    asked = interviewees_in([run, *_choose_other_runs(run, names, latest)], agents)
    question = st.container().chat_input(
        "Ask them all. Put each question on a line of its own."
        if asked
        else "Choose at least one agent",
        max_chars=LONGEST_QUESTION,
        disabled=not asked,
        submit_mode="disable",
    )
    same_people = {Interviewee(run=one.run, agent=one.agent_id) for one in latest} == set(asked)
    could_carry_on = bool(asked) and same_people and latest[0].hour == hour
    carry_on = could_carry_on and st.toggle("They remember the questions below", True)
    if asked:
        show_question_cost(run.project, asked, platforms)
        question = choose_question(record, "panel choice") or question
    if could_carry_on and not question:
        question = offer_instead(run.project, latest, "panel nearest")
    if question and put_question(
        run.project,
        conversation=latest[0].id if carry_on else new_conversation_id(),
        questions=[line for line in question.splitlines() if line.strip()],
        interviewees=asked,
        platforms=platforms,
        hour=hour,
        panel=True,
    ):
        st.session_state.pop("session shown", None)
        st.rerun()
    if panels:
        _show_saved(panels, names)
    else:
        st.caption("Choose several agents, or one agent and another run, and ask a question.")


def _choose_agents(
    run: Run, record: RunRecord, found: list[Agent], latest: list[Conversation]
) -> list[Agent]:
    """Those already chosen stay in the list through any later search."""
    key = f"panel agents {run.id}"
    last_asked = [one.agent_id for one in latest if one.run == run.id]
    chosen = st.session_state.setdefault(key, last_asked or [agent.id for agent in found[:2]])
    agents = {agent.id: agent for agent in (*found, *map(record.agent, chosen))}
    picked = st.multiselect(
        "Agents",
        agents,
        format_func=lambda agent: agent_label(agents[agent]),
        max_selections=MOST_INTERVIEWEES,
        key=key,
    )
    return [agents[agent] for agent in picked]


def _choose_other_runs(run: Run, names: dict[str, str], latest: list[Conversation]) -> list[Run]:
    others = [other for other in names if other != run.id]
    if not others:
        return []
    key = f"panel runs {run.id}"
    st.session_state.setdefault(key, [o for o in others if any(one.run == o for one in latest)])
    picked = st.multiselect(
        f"Besides {plain(names[run.id])}, also ask them in",
        others,
        format_func=names.__getitem__,
        placeholder="No other run or branch",
        key=key,
    )
    return [run.project.run(other) for other in picked]


def _show_saved(panels: list[list[Conversation]], names: dict[str, str]) -> None:
    panel = panels[0]
    answers = st.container()
    with st.container(horizontal=True, vertical_alignment="bottom"):
        if len(panels) > 1:
            titles = {
                one[0].id: f"{len(panels) - place}. {clipped(one[0].exchanges[0].question, 80)}"
                for place, one in enumerate(panels)
            }
            picked = st.selectbox(
                "Saved sessions", titles, format_func=titles.__getitem__, key="session shown"
            )
            panel = next(one for one in panels if one[0].id == picked)
        offer_transcript(panel)
    with answers:
        for turn in reversed(range(min(len(one.exchanges) for one in panel))):
            _show_turn(panel, turn, names)


def _show_turn(panel: list[Conversation], turn: int, names: dict[str, str]) -> None:
    st.subheader(plain(panel[0].exchanges[turn].question), anchor=False)
    several_runs = len({one.run for one in panel}) > 1
    across = 2 if len(panel) in (2, 4) else min(len(panel), ACROSS)
    for first in range(0, len(panel), across):
        columns = st.columns(across, border=True)
        for column, one in zip(columns, panel[first : first + across], strict=False):
            with column.container(gap="xsmall"):
                place = f" · {plain(names[one.run])}" if several_runs else ""
                st.markdown(f"**{plain(one.agent)}**{place}")
                show_answers(one.exchanges[turn])
