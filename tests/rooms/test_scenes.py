import threading

import pytest

from mirofish_core.pipeline.rooms import PlayRoom, as_event, open_room, pool_of, schedule_event
from mirofish_core.rooms.library import BUNDLED, find_scene
from mirofish_core.rooms.model import ModelTalker
from mirofish_core.rooms.room import Utterance
from mirofish_core.rooms.saved import saved_transcripts
from mirofish_core.workspace.errors import UserError
from mirofish_core.world.files import load_world, save_world
from mirofish_core.world.schema import Segment
from tests.support.commands import refusal_of, result_of
from tests.support.rooms import played, scene_of
from tests.support.runs import finished_run
from tests.support.screens import open_screen
from tests.support.worlds import sample_world


@pytest.fixture
def town(project):
    save_world(project, sample_world())
    project.mark_built("world")
    return project


@pytest.mark.parametrize("name", BUNDLED)
def test_offline_people_talk_from_their_material_and_never_repeat_a_point(name):
    room = played(name)
    argued = [line for line in room.lines if line.argument is not None]
    assert len({line.speaker for line in argued}) >= 2
    assert len({(line.speaker, line.argument) for line in argued}) == len(argued) >= 4
    assert played(name).lines == room.lines


@pytest.mark.parametrize("name", BUNDLED)
def test_every_scene_plays_with_a_model(model, gateway, name):
    room = played(name, ModelTalker(gateway))
    assert len({line.speaker for line in room.lines if line.is_speech}) >= 2
    assert room.ending in ("closed", "turn limit")
    assert not room.failed_turns


def test_those_who_act_in_one_turn_are_asked_together(model, gateway):
    everyone = threading.Barrier(4, timeout=20)
    model.intercept = lambda asked: {"move": "speak", "text": f"Here, {everyone.wait()}."}
    assert len(played(scene_of(order="concurrent", max_turns=1), ModelTalker(gateway)).lines) == 4


def test_a_town_hall_has_break_out_groups_and_moves_stances():
    room = played("town_hall")
    assert {len(line.heard_by) for line in room.lines if line.is_speech} == {3, 10}
    assert any(person.opinion != person.agent.start_opinion for person in room.people)


def test_people_bring_their_memories_and_opinions_from_a_run(model, gateway, project):
    with pool_of(project, finished_run(project, sample_world(500, 12))) as pool:
        room = played("debate", ModelTalker(gateway), pool=pool)
    assert room.people[0].memories[0] in model.requests[0].system


def test_the_analyst_speaks_from_a_seat_and_sends_the_words_to_the_simulation(model, kit, town):
    room = open_room(town, "debate", find_scene("debate"), seat="ruiz")
    assert not PlayRoom(room_id=room.id).run(kit).lines
    typed = Utterance(text="Night workers will not pay.", by_analyst=True)
    reply = PlayRoom(room_id=room.id, typed=typed, at_turn=0)
    assert [line.by_analyst for line in reply.run(kit).lines] == [True, False]
    assert typed.text in model.asked("room_turn")[0].user
    with pytest.raises(UserError, match="moved on"):
        reply.run(kit)
    schedule_event(town, as_event(saved_transcripts(town)[0], 0, hour=2))
    event = load_world(town).events[-1]
    assert (event.hour, event.agent, event.text) == (2, "Elena Ruiz", typed.text)


def test_a_group_added_since_the_world_was_built_can_take_part(model, kit, town):
    world = load_world(town)
    world.crowd.segments.append(Segment(name="Night cleaners", share=1))
    save_world(town, world)
    room = PlayRoom(room_id=open_room(town, "focus", find_scene("focus_group")).id).run(kit)
    assert "Night cleaners" in {person.agent.segment for person in room.people}
    assert {len(argument.appraisal.interest) for argument in room.world.arguments} == {6}


def test_the_command_gives_the_transcript(town):
    held = result_of("room", "debate", "--project", town.id, "--seat", "against:Tom Becker")
    assert [line["speaker"] for line in held["transcript"][:2]] == ["Elena Ruiz", "Tom Becker"]
    assert {"turn", "speaker", "text"} <= set(held["transcript"][0])
    assert "--project" in refusal_of("room", "debate")


def test_the_page_seats_a_spokesperson_and_questioners(town):
    spokesperson, questioners = open_screen("rooms", town).multiselect
    assert (spokesperson.value, len(questioners.value)) == ([0], 4)
