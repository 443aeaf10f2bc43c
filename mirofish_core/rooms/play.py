"""Playing a room, turn by turn, until it ends or the analyst is to speak."""

import re
from collections.abc import Iterator, Set
from dataclasses import dataclass

from mirofish_core.documents.words import terms
from mirofish_core.rooms.components.registry import moves_of, rules_of
from mirofish_core.rooms.room import Room, Utterance
from mirofish_core.rooms.talker import Talker, allowed_moves, cues_for
from mirofish_core.rooms.transcript import Ending, Move
from mirofish_core.rules.acts import Acts
from mirofish_core.rules.loop import NOTHING, Views
from mirofish_core.world.appraisal import Appraiser, Message

REPEATS_TO_END = 3
SAME_WORDS = 0.85
TAGS = {move.tag.casefold(): move for move in Move if move.tag}


@dataclass
class People:
    """The mind of everyone in the room. `typed` is the analyst's line for this turn."""

    talker: Talker
    appraiser: Appraiser
    moves: Set[Move]
    typed: Utterance | None

    def act(self, board: Room, views: Views) -> Acts:
        cues = [cue for cue in cues_for(board, views, self.moves) if cue.place != board.seat]
        said = dict(
            zip((c.place for c in cues), self.talker.decide(board.world, cues), strict=True)
        )
        if self.typed and board.seat is not None and board.seat in views.agents:
            said[board.seat], self.typed = self.typed, None
        said = {place: _understood(each, self.moves) for place, each in said.items()}
        self._appraise(board, said)
        return Acts.of(
            agent=list(said),
            kind=[each.move for each in said.values()],
            target=[_target(board, each) for each in said.values()],
            draft=list(said.values()),
        )

    def _appraise(self, board: Room, said: dict[int, Utterance]) -> None:
        """Composed speech brings its scores, and a chair's agenda argues for nothing."""
        new = {
            place: Message(each.text, board.people[place].name, board.people[place].opinion)
            for place, each in said.items()
            if each.move == Move.SPEAK and not each.appraisal and each.argument is None
        }
        if new and board.proposition:
            scores = self.appraiser.appraise(board.world, list(new.values()))
            for place, score in zip(new, scores, strict=True):
                said[place].appraisal = score


def play(
    room: Room, talker: Talker, appraiser: Appraiser, typed: Utterance | None = None
) -> Iterator[None]:
    """Yields whenever the room has changed and should be saved."""
    rules = rules_of(room.setting, room.scene)
    people = People(talker, appraiser, moves_of(rules), typed)
    rules.open(room)
    while room.ending is None:
        room.waiting = people.typed is None and room.seat in rules.order.who_acts(room).tolist()
        if room.waiting:
            yield
            return
        rules.play_turn(room, [people])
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
