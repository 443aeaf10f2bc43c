"""Choosing a room's scene, people and topic."""

import streamlit as st

from mirofish_core.agents.wording import question_phrase
from mirofish_core.pipeline.costs import estimate_notice
from mirofish_core.pipeline.rooms import NOT_BY_PASTE, PlayRoom, estimate_room, open_room, pool_of
from mirofish_core.rooms.library import BUNDLED, find_scene, read_scene
from mirofish_core.rooms.scene import MAX_PEOPLE, Scene, worded
from mirofish_core.workspace.project import Project, Run
from mirofish_core.workspace.settings import load_settings
from pages.widgets.context import current_run, require_stage, run_names
from pages.widgets.rooms.scene import send
from pages.widgets.stale import warn_if_stale
from pages.widgets.text import plain, shown_errors

OWN_FILE = "Your own"


def show_setup(project: Project) -> None:
    name, scene = _pick_scene()
    run, chosen, topic, language = None, {}, scene.topic, "en"
    present: list[str] = []
    if scene.seats:
        require_stage(project, "world")
        left, right = st.columns(2)
        with right:
            run = _pick_run(project)
        if run is None:
            warn_if_stale(project)
        with pool_of(project, run) as pool:
            topic = left.text_input("Topic", topic or question_phrase(pool.world), max_chars=200)
            language = pool.world.language
            candidates = {agent.id: agent for agent in pool.candidates}
            suggested = pool.suggest(scene.seats, {})
        labels = {
            a.id: " · ".join([a.name, a.segment or "cast", pool.standpoint(a).text])
            for a in candidates.values()
        }
        for places in scene.seats:
            chosen[places.label] = st.multiselect(
                plain(places.label),
                list(labels),
                suggested[places.label],
                labels.__getitem__,
                max_selections=1 if places.role == "chair" else MAX_PEOPLE // 2,
                key=f"{name}-{places.label}-{run and run.id}",
            )
        present = [candidates[agent].name for agents in chosen.values() for agent in agents]
    present += [worded(person.name, language) for person in scene.people]
    seat = st.selectbox(
        "Take a seat yourself",
        present,
        index=None,
        placeholder="No, I will only watch",
        help="You then speak for that person, for instance to rehearse a spokesperson's answers.",
        width=360,
    )
    if st.button("Open the room", type="primary"):
        with shown_errors():
            seed = len(list(project.folder.glob("rooms/*.json")))
            room = open_room(
                project,
                name,
                scene,
                run=run,
                topic=topic,
                chosen=chosen,
                seat=seat or "",
                seed=seed,
            )
            st.query_params["room"] = room.id
            send(project, PlayRoom(room_id=room.id))
    if notice := estimate_notice(project, estimate_room(scene)):
        st.caption(notice)
    elif load_settings().pastes:
        st.caption(NOT_BY_PASTE)


def _pick_scene() -> tuple[str, Scene]:
    titles = {name: find_scene(name).title for name in BUNDLED} | {OWN_FILE: OWN_FILE}
    name = st.pills(
        "Scene", list(titles), default=BUNDLED[0], format_func=titles.__getitem__, required=True
    )
    if name in BUNDLED:
        scene = find_scene(name)
    else:
        upload = st.file_uploader("A scene, or an AgentVerse task file", type=["yaml", "yml"])
        if upload is None:
            st.stop()
        name, scene = "own", read_scene(upload.getvalue(), upload.name)
    st.caption(plain(scene.about))
    return name, scene


def _pick_run(project: Project) -> Run | None:
    names, current = run_names(project), current_run(project)
    choices = [*names, ""]
    picked = st.selectbox(
        "What they remember",
        choices,
        choices.index(current.id) if current else 0,
        lambda run: names.get(run, "Only the documents"),
    )
    return project.run(picked) if picked else None
