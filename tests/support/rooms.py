"""Rooms played in this process."""

from mirofish_core.agents.asking import OfflineResponder
from mirofish_core.rooms.casting import seated_room
from mirofish_core.rooms.library import find_scene
from mirofish_core.rooms.play import play
from mirofish_core.rooms.pool import Pool
from mirofish_core.rooms.room import Utterance
from mirofish_core.rooms.scene import Scene
from tests.support.runs import SideAppraiser
from tests.support.worlds import sample_world


class Script:
    """A responder whose lines are a function of the cue. It keeps every cue that it was given."""

    uses_model = False

    def __init__(self, line=lambda cue: f"Remark {cue.turn} by {cue.person.name}"):
        self.line, self.cues = line, []

    def respond(self, turns):
        cues = [turn.cue for turn in turns]
        self.cues += cues
        return [Utterance(text=self.line(cue)) for cue in cues]


def scene_of(names="Ann Bo Cy Di", chair=None, max_turns=8, **rule):
    people = [{"name": n, "role": "chair" if n == chair else "member"} for n in names.split()]
    rule = {slot: {"type": spec} if isinstance(spec, str) else spec for slot, spec in rule.items()}
    return Scene(title="Test", people=people, max_turns=max_turns, rule=rule)


def played(scene, responder=None, *, pool=None, seed=0, topic=""):
    scene = find_scene(scene) if isinstance(scene, str) else scene
    pool = pool or (Pool(sample_world()) if scene.seats else None)
    room = seated_room("room-1", "test", scene, pool, topic, seed=seed)
    list(play(room, responder or OfflineResponder(), SideAppraiser()))
    return room
