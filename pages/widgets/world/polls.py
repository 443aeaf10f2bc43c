"""The World page's polls: importing one, and starting from one that a document quotes."""

import streamlit as st

from mirofish_core.documents.sources import load_documents
from mirofish_core.world.polls.importing import read_polls, with_poll
from mirofish_core.world.polls.overall import from_quoted_poll
from mirofish_core.world.polls.quoted import quoted_polls
from mirofish_core.world.polls.table import Poll
from mirofish_core.world.schema import World
from mirofish_core.world.tables.segments import starting_shares
from pages.widgets.text import plain, shown_errors
from pages.widgets.world.editor import Editor, choose_table
from pages.widgets.world.marks import paragraph

MOST_OFFERS = 3
UPLOAD = "poll-upload"


def import_poll(editor: Editor) -> None:
    """The body of a dialog."""
    st.caption(
        "A cross-tab, a table with a row for each group, or a row for each respondent. "
        "Its groups replace the crowd's. You see the figures before anything changes."
    )
    file, world = choose_table("Poll or census, as CSV or XLSX"), None
    with shown_errors():
        if file and (poll := _choose(_read(editor.world, *file))):
            reverse = not editor.world.is_choice and st.checkbox(
                f"Support in this poll means being against {plain(editor.world.proposition)}",
                help="For a poll that asked the question the other way round.",
            )
            world = with_poll(editor.world, poll, reverse)
            _preview(world)
    if st.button("Import the groups", type="primary", disabled=not world) and world:
        with shown_errors():
            editor.save(world)
            st.rerun()


def offer_quoted_polls(editor: Editor) -> None:
    """Shows nothing if the crowd already starts from a poll, or no public document quotes one."""
    world = editor.world
    if world.is_open or any(segment.origin == "poll" for segment in world.crowd.segments):
        return
    polls = quoted_polls(load_documents(editor.project), world.options)
    for number, poll in enumerate(polls[:MOST_OFFERS]):
        with st.container(border=True):
            title = f"{poll.source.document} quotes a poll: {poll.summary}"
            st.html(paragraph(title, bold=True, note=poll.source.text))
            ways = {"Start from this poll": False}
            if not poll.names_the_options:
                ways["It asked the opposite: start from it reversed"] = True
            with st.container(horizontal=True):
                for label, reverse in ways.items():
                    if st.button(label, key=f"quoted-{number}-{reverse}", disabled=editor.locked):
                        with shown_errors():
                            editor.save(from_quoted_poll(world, poll, reverse=reverse))
                            st.rerun()


def _read(world: World, name: str, content: bytes) -> dict[str, dict[str, Poll]]:
    """Kept between clicks, as a large survey takes seconds to count."""
    key = name, content, world.options
    if st.session_state.get(UPLOAD, (None,))[0] != key:
        st.session_state[UPLOAD] = key, read_polls(world, name, content)
    polls: dict[str, dict[str, Poll]] = st.session_state[UPLOAD][1]
    return polls


def _choose(questions: dict[str, dict[str, Poll]]) -> Poll | None:
    question = _one_of("Which question?", list(questions))
    if question is None:
        return None
    if question and len(questions) == 1:
        st.caption(plain(question))
    breakdown = _one_of("Which breakdown?", list(questions[question]))
    return None if breakdown is None else questions[question][breakdown]


def _one_of(label: str, names: list[str]) -> str | None:
    if len(names) == 1:
        return names[0]
    return st.selectbox(label, names, index=None, placeholder=f"The file holds {len(names)}")


def _preview(world: World) -> None:
    st.dataframe(
        [
            {
                "Group": segment.name,
                "Size": f"{segment.share:.0%}{' (assumed)' * segment.size_assumed}",
                **{k: f"{share:.0%}" for k, share in starting_shares(world, segment).items()},
                "Margin": f"±{100 * segment.margin:.0f}",
            }
            for segment in world.crowd.segments
        ],
        hide_index=True,
    )
