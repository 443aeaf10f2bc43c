"""Who an agent is, how its opinion moved, and what it posted."""

from collections.abc import Sequence

import streamlit as st

from mirofish_core.charts.interviews import agent_opinion_figure
from mirofish_core.documents.clipping import clipped
from mirofish_core.interview.recall import WRITING, Recall
from mirofish_core.workspace.wording import hour_text
from mirofish_core.world.schema import CastMember
from pages.widgets.chart import show_chart
from pages.widgets.text import plain

POSTS_SHOWN = 20
BIO_SHOWN = 140


def show_card(recalls: Sequence[Recall]) -> None:
    """`recalls` are one agent's, on each platform."""
    first = recalls[0]
    agent, member = first.agent, first.persona.member
    with st.container(border=True, gap="xsmall"):
        st.markdown(f"**{plain(agent.name)}**")
        group = (
            f"Cast · {member.type}" if member else f"Invented member of the crowd · {agent.segment}"
        )
        about = clipped(agent.bio, BIO_SHOWN)
        st.caption(f"{plain(group)}  \n{plain(about)}")
        if not first.world.is_open:
            st.caption(f"**Opinion of {plain(first.world.proposition)}**")
            show_chart(agent_opinion_figure(recalls))
        if member:
            _show_persona(member)
        with st.expander(f"Posts ({sum(one.count(WRITING) for one in recalls)})", type="compact"):
            _show_posts(recalls)


def _show_persona(member: CastMember) -> None:
    details = {
        "About": member.bio,
        "Goals": member.goals,
        "Way of speaking": member.voice,
        "Stance read from": member.stance_source.text if member.stance_source else "",
    }
    with st.expander("Persona", type="compact"):
        for label, text in details.items():
            if text:
                st.caption(f"**{label}:** {plain(text)}")


def _show_posts(recalls: Sequence[Recall]) -> None:
    posts = sorted((post for one in recalls for post in one.written), key=lambda p: -p.minute)
    for post in posts[:POSTS_SHOWN]:
        st.caption(
            f"**{post.platform.title()}, {hour_text(post.minute // 60)}** · likes {post.likes:,} · "
            f"replies {post.replies:,}  \n{plain(post.content)}"
        )
    if not posts:
        st.caption("None so far.")
