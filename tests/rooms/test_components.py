import pytest

from mirofish_core.rooms.scene import Scene
from mirofish_core.rooms.transcript import SILENCE, Move
from tests.support.rooms import Script, played, scene_of

MODERATED = {"order": "moderated", "selector": "moderated", "chair": "Di"}


def speakers(room):
    return [line.speaker for line in room.lines if line.is_speech]


def test_sequential_concurrent_and_random_orders():
    assert speakers(played(scene_of(max_turns=5), Script())) == ["Ann", "Bo", "Cy", "Di", "Ann"]
    assert len(speakers(played(scene_of(order="concurrent", max_turns=2), Script()))) == 8
    once, again, other = (
        speakers(played(scene_of(order="random"), Script(), seed=s)) for s in (1, 1, 2)
    )
    assert once == again != other


def test_the_chair_is_whoever_is_declared_and_only_hands_count_until_a_call():
    lines = {
        "Di": iter(["Welcome.", "[CallOn] yes, bo!", "Good question."]),
        "Ann": iter(["Me first!"]),
    }
    lines |= {"Bo": iter(["[RaiseHand] and a speech", "Why?"]), "Cy": iter(["[CallOn] Ann"])}
    room = played(
        scene_of(**MODERATED, max_turns=5), Script(lambda cue: next(lines[cue.person.name]))
    )
    heard = [(line.speaker, line.tagged) for line in room.lines if line.speaker]
    assert heard == [
        ("Di", "Welcome."),
        ("Bo", "[RaiseHand]"),
        ("Di", "[CallOn] yes, bo!"),
        ("Bo", "Why?"),
        ("Di", "Good question."),
    ]


@pytest.mark.parametrize("call", ["[CallOn] Zed", "[CallOn]", "[CallOn] Di", "[CallOn] Ann or Bo"])
def test_a_call_on_nobody_is_explained_to_the_chair_alone(call):
    room = played(scene_of(**MODERATED), Script(lambda cue: call))
    assert "Nobody to call on" in room.lines[0].text
    assert room.lines[0].heard_by == [3]
    assert room.ending == "silence"


def test_groups_form_rotate_their_speakers_and_dissolve():
    groups = {"type": "groups", "size": 2, "turns": 2}
    scene = scene_of(
        "Ann Bo Cy Di Ed", max_turns=4, **MODERATED, visibility=groups, describer="group_work"
    )
    script = Script(lambda cue: f"Point {cue.person.name}" if cue.turn else "[GroupDiscuss] Talk.")
    room = played(scene, script)
    assert [(line.speaker, room.names(line.heard_by)) for line in room.lines[1:]] == [
        ("Ann", "Ann, Bo"),
        ("Cy", "Cy, Ed"),
        ("Bo", "Ann, Bo"),
        ("Ed", "Cy, Ed"),
        ("Di", "Ann, Bo, Cy, Di, Ed"),
    ]
    assert "small group with Bo" in script.cues[1].note
    assert "finished" in script.cues[-1].note


def test_people_hear_those_in_the_same_place_and_can_move():
    places = {"Ann": "Park", "Bo": "Park", "Cy": "Cafe"}
    scene = Scene(
        title="Town",
        max_turns=4,
        people=[{"name": name, "location": place} for name, place in places.items()],
        rule={"visibility": {"type": "location"}, "describer": {"type": "location"}},
    )
    script = Script(lambda cue: "[GoTo] cafe" if cue.turn == 1 else f"Line {cue.turn}")
    room = played(scene, script)
    assert [room.names(line.heard_by) for line in room.lines] == [
        "Ann, Bo",
        "Ann, Bo",
        "Bo, Cy",
        "Ann",
    ]
    assert script.cues[2].note == "You are at: Cafe. With you: Bo."


def test_each_way_of_ending():
    quiet = played(scene_of(), Script(lambda cue: ""))
    assert (quiet.ending, [line.text for line in quiet.lines]) == ("silence", [SILENCE] * 3)
    assert played(scene_of(), Script(lambda cue: "As I said, no.")).ending == "repetition"
    assert played(scene_of(), Script()).ending == "turn limit"
    closed = played(scene_of(chair="Bo"), Script(lambda cue: "[Close] Goodbye."))
    assert (closed.ending, closed.lines[-1].speaker, closed.lines[-1].move) == (
        "closed",
        "Bo",
        Move.CLOSE,
    )
