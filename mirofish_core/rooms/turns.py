"""A turn in a room, as an occasion on which someone is asked."""

from dataclasses import dataclass

from mirofish_core.agents.points import PointIndex
from mirofish_core.models.prompts import Request
from mirofish_core.rooms.cues import Cue
from mirofish_core.rooms.model import RoomAnswer, room_request
from mirofish_core.rooms.offline import LISTEN, OfflineChair, OfflineMember
from mirofish_core.rooms.room import Utterance
from mirofish_core.rooms.transcript import Move


@dataclass(frozen=True)
class RoomTurn:
    index: PointIndex
    cue: Cue

    def request(self, scale: float) -> Request[RoomAnswer]:
        return room_request(self.cue, self.index.persona(self.cue.person.agent), scale)

    def understood(self, answer: RoomAnswer | None) -> Utterance:
        return answer.utterance if answer else Utterance(move=Move.LISTEN, failed=True)

    def composed(self) -> Utterance:
        kind = OfflineChair if self.cue.person.role == "chair" else OfflineMember
        return kind(self.index, self.cue).act()

    def routine(self) -> Utterance | None:
        """A move that is not worth a model's call: raising a hand, or calling on the first one."""
        cue = self.cue
        if Move.RAISE_HAND in cue.allowed:
            eager = OfflineMember(self.index, cue).is_eager
            return Utterance(move=Move.RAISE_HAND) if eager else LISTEN
        last = next((line for line in reversed(cue.heard) if line.move != Move.RAISE_HAND), None)
        just_spoke = last and last.is_speech and last.author == cue.place
        if Move.CALL_ON in cue.allowed and cue.hands and just_spoke:
            return OfflineChair(self.index, cue).call()
        return None
