import threading

import pytest

from mirofish_core.agents.asking import ModelResponder, OfflineResponder
from mirofish_core.jobs.progress import Unwatched
from mirofish_core.pipeline.rooms import (
    PlayRoom,
    as_event,
    open_room,
    pool_of,
    schedule_event,
    take_turn,
)
from mirofish_core.pipeline.toolkit import Toolkit
from mirofish_core.question.schema import Question
from mirofish_core.rooms.casting import seated_room
from mirofish_core.rooms.library import BUNDLED, find_scene
from mirofish_core.rooms.play import play
from mirofish_core.rooms.pool import Pool
from mirofish_core.rooms.room import Utterance
from mirofish_core.rooms.saved import load_room, save_room, saved_transcripts
from mirofish_core.rooms.tables import stances_table
from mirofish_core.rooms.transcript import Move
from mirofish_core.simulation.persuasion import after_hearing
from mirofish_core.workspace.errors import UserError
from mirofish_core.world.files import load_world, save_world
from mirofish_core.world.schema import Segment
from tests.support.commands import refusal_of, result_of
from tests.support.local import WordEmbedder, WordEntailment
from tests.support.pasting import by_paste
from tests.support.rooms import played, scene_of
from tests.support.runs import finished_run
from tests.support.screens import open_screen
from tests.support.scripted import refusal
from tests.support.worlds import PLANS, choice_world, judged, sample_world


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
    room = played(name, ModelResponder(gateway))
    assert len({line.speaker for line in room.lines if line.is_speech}) >= 2
    assert room.ending in ("closed", "turn limit")
    assert not room.failed_turns


def test_those_who_act_in_one_turn_are_asked_together(model, gateway):
    everyone = threading.Barrier(4, timeout=20)
    model.intercept = lambda asked: {"move": "speak", "text": f"Here, {everyone.wait()}."}
    assert (
        len(played(scene_of(order="concurrent", max_turns=1), ModelResponder(gateway)).lines) == 4
    )


def test_a_town_hall_has_break_out_groups_and_moves_stances():
    room = played("town_hall")
    assert {len(line.heard_by) for line in room.lines if line.is_speech} == {3, 10}
    assert any(person.opinion != person.agent.start_opinion for person in room.people)


def test_people_bring_their_memories_and_opinions_from_a_run(model, gateway, project):
    with pool_of(project, finished_run(project, sample_world(500, 12))) as pool:
        room = played("debate", ModelResponder(gateway), pool=pool)
    assert room.people[0].memories[0] in model.requests[0].system


def test_the_analyst_speaks_from_a_seat_and_sends_the_words_to_the_simulation(model, kit, town):
    room = open_room(town, "debate", find_scene("debate"), seat="ruiz")
    assert not PlayRoom(room_id=room.id).run(kit).lines
    typed = Utterance(text="Night workers will not pay.")
    take_turn(town, room.id, typed, at_turn=0)
    model.intercept = lambda _: refusal(401, "Incorrect API key")
    with pytest.raises(UserError, match="key"):
        PlayRoom(room_id=room.id).run(kit)
    assert load_room(town, room.id).typed.text == typed.text
    model.intercept = None
    with Toolkit(town, Unwatched()) as mended:
        assert [x.by_analyst for x in PlayRoom(room_id=room.id).run(mended).lines] == [True, False]
    assert typed.text in model.asked("room_turn")[0].user
    with pytest.raises(UserError, match="moved on"):
        take_turn(town, room.id, typed, at_turn=0)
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


def test_whoever_holds_an_office_is_not_seated_to_ask_the_questions():
    world = sample_world(100)
    for member in world.cast[3:]:
        member.role, member.is_person = "institution", True
    seated = Pool(world).suggest(find_scene("press_conference").seats, {})
    assert len(seated["Questioners"]) == 4
    assert not {member.id for member in world.cast[3:]} & set(seated["Questioners"])


def test_the_page_says_that_paste_mode_plays_a_room_offline(town, monkeypatch):
    monkeypatch.setenv("LLM_MODEL_NAME", "paste")
    assert any("played offline" in each.value for each in open_screen("rooms", town).caption)


def test_no_call_only_raises_a_hand_or_gives_the_floor(model, gateway):
    room = played("town_hall", ModelResponder(gateway))
    assert {Move.RAISE_HAND, Move.CALL_ON} <= {line.move for line in room.lines}
    assert len(model.requests) == sum(x.move in (Move.SPEAK, Move.CLOSE) for x in room.lines)


def test_people_move_by_the_platforms_function_of_what_they_heard():
    room = played("debate")
    heard = [line.appraisal for line in room.lines if line.author == 0]
    listener = room.people[1]
    (expected,) = after_hearing(room.world, listener.agent, heard)
    assert listener.opinion == round(expected, 3) > listener.agent.start_opinion


def test_a_debate_on_a_choice_seats_rivals_and_shows_each_option(model, gateway):
    pool = Pool(choice_world())
    room = played("debate", pool=pool)
    assert len({pool.standpoint(person.agent).favourite for person in room.people} - {""}) == 2
    table = stances_table(room)
    assert list(table.option) == [*PLANS, *PLANS] and (table.before != table.after).any()
    played("debate", ModelResponder(gateway), pool=pool)
    assert "firmly in favour of the charge, and against park and ride" in model.requests[0].user


def test_a_room_on_an_open_question_has_talk_and_no_stances():
    room = played("town_hall", pool=Pool(sample_world(question=Question(kind="open"))))
    assert sum(line.argument is not None for line in room.lines) > 4
    assert stances_table(room).empty


def seated(scene, name, lines, kind=""):
    """Plays offline with the analyst saying `lines`, each judged to be of this `kind`."""

    class Judge:
        def appraise(self, world, messages):
            return [judged(0, kind=kind) for _ in messages]

    scene = find_scene(scene)
    room = seated_room("room-1", "test", scene, Pool(sample_world()) if scene.seats else None)
    room.seat = room.named(name)
    for line in [*lines, None]:
        list(play(room, OfflineResponder(), Judge()))
        room.typed = line and Utterance(text=line, by_analyst=True)
    return room


def test_journalists_follow_up_the_kind_of_statement_that_was_made():
    def question(kind):
        room = seated("press_conference", "Ruiz", ["Here it is.", "[CallOn] Courier"], kind)
        return room.lines[-1].text

    assert "Here it is." in question("blames") and "blaming" in question("blames")
    assert "responsibility for" in question("responsibility")
    assert "Here it is." not in question("")


def test_offline_a_room_keeps_to_a_chosen_topic_or_says_that_it_takes_a_model(town):
    room = played("press_conference", topic="the villages")
    made = [room.world.arguments[x.argument].text for x in room.lines if x.argument is not None]
    assert made and all("villages" in text for text in made)
    with pytest.raises(UserError, match="takes a language model"):
        open_room(town, "press", find_scene("press_conference"), topic="the new stadium")
    assert not saved_transcripts(town)


@pytest.mark.parametrize("decision", ["Sorry, Milo. I will testify.", "i will stay silent"])
def test_the_prisoners_dilemma_keeps_a_typed_decision_and_states_the_outcome(decision):
    room = seated("prisoners_dilemma", "Rhea", ["Hm.", "Quite sure.", decision])
    closing, milo_talks = room.lines[-1].text, "testify" in room.lines[-2].text
    outcomes = {
        (True, True): "four years each",
        (True, False): "Rhea goes free, and Milo gets eight",
        (False, True): "Milo goes free, and Rhea gets eight",
        (False, False): "one year each",
    }
    assert decision in closing and outcomes["testify" in decision, milo_talks] in closing


def test_a_decision_that_is_not_one_of_the_choices_is_not_guessed_at():
    room = seated("prisoners_dilemma", "Rhea", ["Hm.", "No.", "I will testify? Never."])
    assert "Never." in room.lines[-1].text and "year" not in room.lines[-1].text


def test_a_seated_player_is_shown_only_what_they_hear_and_picks_a_decision(project):
    save_room(project, seated("prisoners_dilemma", "Rhea", ["Hm.", "Quite sure."]))
    screen = open_screen("rooms", project)
    screen.selectbox[0].set_value("room-1").run()
    shown = " ".join(element.value for element in screen.markdown)
    assert "Quite sure" in shown and "**Milo**" not in shown
    assert any("testify" in button.label for button in screen.button)


def test_in_paste_mode_a_room_takes_no_paste_even_with_a_typed_line(town, monkeypatch):
    readers = WordEntailment(), WordEmbedder()
    monkeypatch.setattr("mirofish_core.pipeline.audience.local_readers", lambda *_, **__: readers)
    room = open_room(town, "debate", find_scene("debate"), seat="Ruiz")
    assert not by_paste(town, PlayRoom(room_id=room.id))[1]
    take_turn(town, room.id, Utterance(text="We are sorry."), at_turn=0)
    held, messages = by_paste(town, PlayRoom(room_id=room.id))
    assert not messages and [line.by_analyst for line in held.lines] == [True, False]


def test_a_room_can_be_deleted(town):
    room = open_room(town, "debate", find_scene("debate"))
    assert [each["room"] for each in result_of("rooms", town.id)["rooms"]] == [room.id]
    assert result_of("rooms", town.id, "--delete", room.id)["rooms"] == []
    assert "no room" in refusal_of("rooms", town.id, "--delete", room.id)
