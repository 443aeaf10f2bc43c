"""Playing a room, turn by turn, until it ends or the analyst is to speak."""

import re
from collections.abc import Iterator, Set
from dataclasses import dataclass

from mirofish_core.agents.asking import Responder
from mirofish_core.agents.points import PointIndex
from mirofish_core.agents.standpoint import Standpoint
from mirofish_core.documents.words import terms
from mirofish_core.rooms.components.registry import moves_of, rules_of
from mirofish_core.rooms.cues import allowed_moves, cues_for
from mirofish_core.rooms.room import Room, Utterance
from mirofish_core.rooms.transcript import Ending, Move
from mirofish_core.rooms.turns import RoomTurn
from mirofish_core.rules.acts import Acts
from mirofish_core.rules.loop import NOTHING, Views
from mirofish_core.world.appraisal import Appraiser, Message

REPEATS_TO_END = 3
SAME_WORDS = 0.85
TAGS = {move.tag.casefold(): move for move in Move if move.tag}


@dataclass
class RoomMind:
    """Decides for everyone in the room but the analyst."""

    responder: Responder
    appraiser: Appraiser
    moves: Set[Move]
    index: PointIndex

    def act(self, board: Room, views: Views) -> Acts:
        cues = [cue for cue in cues_for(board, views, self.moves) if cue.place != board.seat]
        said = self._responses({cue.place: RoomTurn(self.index, cue) for cue in cues})
        if board.typed and board.seat is not None and board.seat in views.agents:
            said[board.seat], board.typed = board.typed, None
        said = {place: _understood(each, self.moves) for place, each in said.items()}
        self._appraise(board, said)
        return Acts.of(
            agent=list(said),
            kind=[each.move for each in said.values()],
            target=[_target(board, each) for each in said.values()],
            draft=list(said.values()),
        )

    def _responses(self, turns: dict[int, RoomTurn]) -> dict[int, Utterance]:
        sparing = turns if self.responder.uses_model else {}
        said = {place: move for place, turn in sparing.items() if (move := turn.routine())}
        asked = [place for place in turns if place not in said]
        responses = self.responder.respond([turns[place] for place in asked])
        return said | dict(zip(asked, responses, strict=True))

    def _appraise(self, board: Room, said: dict[int, Utterance]) -> None:
        """Composed speech brings its scores, and a chair's agenda argues for nothing."""
        new = {
            place: _message(board, place, each)
            for place, each in said.items()
            if each.move == Move.SPEAK and not each.appraisal and each.argument is None
        }
        if new and board.proposition:
            scores = self.appraiser.appraise(board.world, list(new.values()))
            for place, score in zip(new, scores, strict=True):
                said[place].appraisal, said[place].argument = score, score.repeats


def _message(room: Room, place: int, said: Utterance) -> Message:
    """What the analyst types is judged as closely as a statement is."""
    person = room.people[place]
    heard = [line.text for line in room.lines if line.is_speech and place in line.heard_by]
    standpoint = Standpoint(room.world, person.views_now)
    return Message(
        said.text,
        person.name,
        standpoint.opinion,
        kind="post" if said.by_analyst else "turn",
        answers=heard[-1] if heard else "",
        backs=standpoint.favourite,
    )


def play(room: Room, responder: Responder, appraiser: Appraiser) -> Iterator[None]:
    """Yields whenever the room has changed and should be saved."""
    rules = rules_of(room.setting, room.scene)
    mind = RoomMind(responder, appraiser, moves_of(rules), PointIndex(room.world))
    rules.open(room)
    while room.ending is None:
        room.waiting = room.typed is None and room.seat in rules.order.who_acts(room).tolist()
        if room.waiting:
            yield
            return
        rules.play_turn(room, [mind])
        room.ending = room.ending or _natural_ending(room)
        yield


def seat_moves(room: Room) -> tuple[Move, ...]:
    """What the analyst may do, in a room that is waiting for them."""
    rules = rules_of(room.setting, room.scene)
    rules.open(room)
    return () if room.seat is None else allowed_moves(room, room.seat, moves_of(rules))


def _understood(said: Utterance, moves: Set[Move]) -> Utterance:
    """Read a leading tag such as `[CallOn] Maya`. A move with no meaning here is plain speech."""
    move, text = said.move, " ".join(said.text.split())
    if (tag := re.match(r"\[\w+\]", text)) and tag[0].casefold() in TAGS:
        move, text = TAGS[tag[0].casefold()], text[tag.end() :].strip()
    to = said.to or text
    move = move if move in moves else Move.SPEAK
    if move in (Move.CALL_ON, Move.GO_TO):
        text = text or to
    elif move == Move.RAISE_HAND:
        text = ""  # Otherwise a raised hand would be a way to speak out of turn.
    elif move == Move.SPEAK and not text:
        move = Move.LISTEN
    return said.model_copy(update={"move": move, "text": text, "to": to})


def _target(room: Room, said: Utterance) -> int:
    if said.move == Move.CALL_ON:
        called = room.named(said.to)
        return called if called is not None and called in room.members else NOTHING
    places = [place.casefold() for place in room.setting.locations]
    wanted = said.to.casefold()
    return places.index(wanted) if said.move == Move.GO_TO and wanted in places else NOTHING


def _natural_ending(room: Room) -> Ending | None:
    if room.quiet_turns >= room.setting.silent_turns and not room.in_groups:
        return "silence"
    spoken = [(line.heard_by, set(terms(line.text))) for line in room.lines if line.is_speech]
    repeated = [
        any(audience == before and _alike(words, old) for before, old in spoken[:n])
        for n, (audience, words) in list(enumerate(spoken))[-REPEATS_TO_END:]
    ]
    if len(repeated) == REPEATS_TO_END and all(repeated):
        return "repetition"
    return "turn limit" if room.turn >= room.setting.max_turns else None


def _alike(words: Set[str], others: Set[str]) -> bool:
    return len(words & others) >= SAME_WORDS * len(words | others)
