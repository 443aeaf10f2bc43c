"""A room as it plays: the transcript, the analyst's seat, and what came of it."""

from itertools import groupby
from typing import NoReturn

import streamlit as st

from mirofish_core.charts.stances import stances_figure
from mirofish_core.documents.clipping import clipped
from mirofish_core.documents.sheets import to_csv
from mirofish_core.jobs.desk import Desk, Ticket
from mirofish_core.jobs.job import Job
from mirofish_core.pipeline.rooms import (
    PlayRoom,
    as_event,
    is_playing,
    schedule_event,
    stop_room,
    take_turn,
)
from mirofish_core.report.exports.hearings import screened_room
from mirofish_core.rooms.cues import choices_offered
from mirofish_core.rooms.play import seat_moves
from mirofish_core.rooms.room import Room, Utterance
from mirofish_core.rooms.saved import delete_room, load_room
from mirofish_core.rooms.tables import audience, lines_table, stances_table
from mirofish_core.rooms.transcript import Move, RoomLine
from mirofish_core.simulation.control import inject
from mirofish_core.simulation.runs import load_state
from mirofish_core.workspace.project import Project
from mirofish_core.workspace.settings import load_settings
from mirofish_core.world.files import load_world
from pages.widgets.chart import show_chart
from pages.widgets.context import current_run
from pages.widgets.sharing import copy_to_download
from pages.widgets.text import plain, shown_errors

ENDINGS = {
    "turn limit": "The scene reached its turn limit.",
    "silence": "The scene ended: nobody had more to say.",
    "repetition": "The scene ended: people had begun to repeat themselves.",
    "closed": "The chair closed the scene.",
    "stopped": "You ended the scene.",
}
OFFLINE_LISTENERS = (
    "Without an endpoint, people react only to the subject of your line and to its kind, such as "
    "an apology, a promise or blame. Questions on its substance take a language model."
)


def send(project: Project, task: PlayRoom) -> NoReturn:
    st.session_state[task.room_id] = Desk.of(project).send(task.call(), owned=True)
    st.rerun()


def show_room(project: Project, room_id: str) -> None:
    if _under_way(project, room_id):
        _watch(project, room_id)
        return
    room = load_room(project, room_id)
    talk, side = st.columns([3, 2], gap="large")
    with talk:
        _show_transcript(room)
        if room.ending:
            st.caption(ENDINGS[room.ending])
        elif room.waiting:
            _take_turn(project, room)
        else:
            if room.typed and room.typed.text:
                st.info(f"Your line is kept, and Continue delivers it: {plain(room.typed.text)}")
            if st.button("Continue", type="primary"):
                send(project, PlayRoom(room_id=room.id))
    with side:
        _show_outcome(project, room)


def _under_way(project: Project, room_id: str) -> bool:
    """Shows the failure, if the last turn sent from this tab failed."""
    ticket: Ticket | None = st.session_state.pop(room_id, None)
    if ticket:
        with shown_errors():
            status = ticket.status()
            if status.state == "running":
                st.session_state[room_id] = ticket
                return True
            for message in filter(None, [status.error, *status.notices]):
                st.warning(plain(message))
    return is_playing(project, room_id)


@st.fragment(run_every=0.5)
def _watch(project: Project, room_id: str) -> None:
    ticket: Ticket | None = st.session_state.get(room_id)
    if not (ticket.pending if ticket else is_playing(project, room_id)):
        st.rerun()
    room = load_room(project, room_id)
    with st.columns([3, 2], gap="large")[0]:
        _show_transcript(room)
        bar, button = st.columns([3, 1], vertical_alignment="center")
        bar.progress(room.turn / room.setting.max_turns, f"Turn {room.turn + 1}…")
        if button.button("End the scene"):
            stop_room(project, room_id)


def _show_transcript(room: Room) -> None:
    st.caption(f"{plain(room.title)} on {plain(room.topic)} · simulated speech")
    with st.container(height=400, autoscroll=room.ending is None):
        for hands, lines in groupby(room.shown_lines, lambda line: line.move == Move.RAISE_HAND):
            if hands:
                st.caption(
                    f":material/front_hand: {plain(', '.join(each.speaker for each in lines))}"
                )
            else:
                for line in lines:
                    _show_line(room, line)


def _show_line(room: Room, line: RoomLine) -> None:
    heard = f"heard by {plain(audience(room, line))}"
    if line.move == Move.NOTE:
        st.caption(f"{plain(line.text)} · {heard}")
        return
    doing = {Move.GO_TO: " goes to", Move.CALL_ON: " gives the floor"}.get(line.move, "")
    name = plain(line.speaker) + " (you)" * line.by_analyst
    if line.author is not None and room.people[line.author].agent.segment:
        heard = f"invented person · {heard}"
    st.markdown(f"**{name}**{doing} :small[:gray[· {heard}]]  \n{plain(line.text)}")


def _take_turn(project: Project, room: Room) -> None:
    def take(move: Move, text: str = "", to: str = "") -> None:
        with shown_errors():
            take_turn(project, room.id, Utterance(move=move, text=text, to=to), room.turn)
            send(project, PlayRoom(room_id=room.id))

    moves, seat = seat_moves(room), room.seat or 0
    prompt = f"Your turn, as {plain(room.people[seat].name)}"
    if Move.SPEAK in moves:
        choices = choices_offered(room.setting, room.shown_lines, seat)
        text = _decision(prompt, choices) if choices else st.chat_input(prompt, max_chars=2_000)
        if text:
            take(Move.SPEAK, text)
        if not load_settings().has_endpoint:
            st.caption(OFFLINE_LISTENERS)
    callable_ = room.hands if Move.CALL_ON in moves else []
    places = room.setting.locations if Move.GO_TO in moves else []
    buttons = [
        *((f"Call on {room.people[n].name}", Move.CALL_ON, room.people[n].name) for n in callable_),
        *((f"Go to {place}", Move.GO_TO, place) for place in places),
        ("Raise your hand", Move.RAISE_HAND, ""),
        ("Send them into groups", Move.GROUP_DISCUSS, ""),
        ("Say nothing", Move.LISTEN, ""),
    ]
    with st.container(horizontal=True):
        for label, move, to in buttons:
            if move in moves and st.button(plain(label)):
                take(move, to=to)
        if st.button("End the scene", type="tertiary"):
            stop_room(project, room.id)
            st.rerun()


def _decision(prompt: str, choices: list[str]) -> str:
    """The choice is picked, and not read from the words, so that it cannot be misread."""
    with st.form("decision", border=False, enter_to_submit=False):
        words = st.text_input(prompt, max_chars=1_500, placeholder="Anything you want to say first")
        with st.container(horizontal=True):
            picked = [choice for choice in choices if st.form_submit_button(plain(choice))]
    return f"{words} {picked[0]}".strip() if picked else ""


def _show_outcome(project: Project, room: Room) -> None:
    if room.failed_turns:
        st.warning(f"The model gave no usable answer on {room.failed_turns} turns.")
    stances = stances_table(room)
    if room.options and not stances.empty:
        for tab, option in zip(st.tabs(list(map(plain, room.options))), room.options, strict=True):
            with tab:
                st.markdown(f"**View of {plain(option)}, before and after**")
                show_chart(stances_figure(stances[stances["option"] == option]), key=option)
    elif not stances.empty:
        st.markdown(f"**Stance on {plain(room.proposition)}, before and after**")
        show_chart(stances_figure(stances))
    room = room.model_copy(update={"lines": room.shown_lines})
    spoken = [n for n, line in enumerate(room.lines) if line.is_speech]
    with st.container(horizontal=True):
        if spoken and project.is_built("world"):
            with st.popover("Send a statement into the simulation"):
                _send_statement(project, room, spoken)
        shared = copy_to_download(screened_room(project, room), room.id)
        st.download_button(
            "Transcript (CSV)", lambda: to_csv(lines_table(shared)), f"{room.id}.csv"
        )
        with st.popover("Delete", icon=":material/delete:"), shown_errors():
            if st.button("Delete this room for good"):
                delete_room(project, room.id)
                st.rerun()


def _send_statement(project: Project, room: Room, spoken: list[int]) -> None:
    number = st.selectbox(
        "Statement",
        spoken,
        format_func=lambda n: clipped(f"{room.lines[n].speaker}: {room.lines[n].text}", 110),
    )
    hour = st.number_input("At simulated hour", 0, load_world(project).clock.hours - 1, 0)
    run = current_run(project)
    with shown_errors():
        if st.button("Add it to the world's events", type="primary"):
            schedule_event(project, as_event(room, number, hour))
            st.success("Added. It will be posted in every new run.")
        live = run and Job(project).running and load_state(run).status in ("running", "paused")
        if run and live and st.button("Post it now, in the live run"):
            inject(run, as_event(room, number, 0))
            st.success("Sent. It appears in the next round.")
