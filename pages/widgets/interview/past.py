"""Every interview held in a run."""

import streamlit as st

from mirofish_core.documents.clipping import clipped
from mirofish_core.interview.saved import saved_conversations
from mirofish_core.interview.schema import Conversation
from mirofish_core.simulation.record import RunRecord
from mirofish_core.workspace.project import Run
from mirofish_core.workspace.wording import counted, hour_text
from pages.widgets.interview.parts import offer_transcript, show_exchanges
from pages.widgets.text import plain

LIST_HEIGHT = 520


def show_past(run: Run, record: RunRecord) -> None:
    conversations = {f"{one.id} {one.agent_id}": one for one in saved_conversations(run)}
    if not conversations:
        st.caption("Nobody in this run has been interviewed yet.")
        return
    listing, reading = st.columns([5, 7])
    with listing:
        with st.container(height=LIST_HEIGHT):
            picked = st.radio(
                counted(len(conversations), "interview"),
                conversations,
                format_func=lambda key: _label(conversations[key]),
                key=f"past interview {run.id}",
            )
        offer_transcript(list(conversations.values()))
    with reading, st.container(height=LIST_HEIGHT):
        show_exchanges(conversations[picked])


def _label(conversation: Conversation) -> str:
    first = conversation.exchanges[0]
    when = hour_text(first.answers[0].minute / 60)
    asked = counted(len(conversation.exchanges), "question")
    return plain(f"{conversation.agent}, {when}, {asked}: {clipped(first.question, 60)}")
