"""Delivering what was said, and all that follows from it."""

from mirofish_core.rooms.components.base import ROOMS
from mirofish_core.rooms.room import Room, Utterance
from mirofish_core.rooms.transcript import SILENCE, Move, RoomLine
from mirofish_core.rules.acts import Acts
from mirofish_core.rules.loop import Updater, Views
from mirofish_core.simulation.persuasion import after_hearing


@ROOMS.register("basic")
class BasicUpdater(Updater[Room]):
    """Gives each line to those who could hear it, and to nobody else.

    With `silence`, those who were waiting on a turn in which nobody spoke are told so.
    """

    silence: bool = True

    def update(self, board: Room, views: Views, acts: Acts, refused: Acts) -> None:
        if not board.in_groups:
            board.groups_began = None
        board.turn += 1
        board.floor = None
        audiences = [sorted([person, *board.company(person)]) for person in acts.agent.tolist()]
        for person, target, said, audience in zip(
            acts.agent.tolist(), acts.target.tolist(), acts.draft, audiences, strict=True
        ):
            board.failed_turns += said.failed
            if said.move != Move.LISTEN:
                _deliver(board, person, said, audience)
                _carry_out(board, person, said, target)
        spoke = bool(board.last_turn)
        for person, said in zip(refused.agent.tolist(), refused.draft, strict=True):
            _note(board, _why_refused(board, said), [person])
        board.quiet_turns = 0 if spoke else board.quiet_turns + 1
        if not spoke and self.silence:
            waiting = board.sight[views.agents].any(axis=0).nonzero()[0]
            _note(board, SILENCE, waiting.tolist())


def _deliver(board: Room, person: int, said: Utterance, audience: list[int]) -> None:
    line = RoomLine(
        turn=board.turn,
        speaker=board.people[person].name,
        author=person,
        heard_by=audience,
        stance=said.appraisal.stance if said.appraisal else 0,
        option=said.appraisal.option if said.appraisal else "",
        appraisal=said.appraisal,
        **said.model_dump(include={"text", "move", "argument", "step", "by_analyst"}),
    )
    board.lines.append(line)
    if said.appraisal and board.proposition:
        for listener in audience:
            if listener != person and board.people[listener].from_project:
                _persuade(board, listener)


def _persuade(board: Room, listener: int) -> None:
    """By the platforms' own function, from all they have heard. A point counts only once."""
    heard = {
        line.text if line.argument is None else line.argument: line.appraisal
        for line in board.lines
        if line.appraisal and listener in line.heard_by and line.author != listener
    }
    person = board.people[listener]
    views = after_hearing(board.world, person.agent, list(heard.values()))
    person.views = tuple(round(view, 3) for view in views)
    person.opinion = max(person.views)


def _carry_out(board: Room, person: int, said: Utterance, target: int) -> None:
    match said.move:
        case Move.RAISE_HAND if person not in board.hands:
            board.hands.append(person)
        case Move.CALL_ON:
            board.floor = target
            board.hands = [hand for hand in board.hands if hand != target]
        case Move.GROUP_DISCUSS:
            board.groups_began, board.hands = board.turn, []
        case Move.GO_TO:
            board.people[person].location = board.setting.locations[target]
        case Move.CLOSE:
            board.ending = "closed"
        case Move.SPEAK if said.step is not None:
            board.hands = []  # They were raised for the last question.


def _why_refused(board: Room, said: Utterance) -> str:
    if said.move == Move.CALL_ON:
        return f"[Nobody to call on is named “{said.to}”. Present: {board.names(board.members)}.]"
    if said.move == Move.GO_TO:
        return f"[There is no place called “{said.to}”.]"
    return "[That was out of turn, and nobody heard it.]"


def _note(board: Room, text: str, audience: list[int]) -> None:
    board.lines.append(
        RoomLine(turn=board.turn, speaker="", text=text, move=Move.NOTE, heard_by=audience)
    )
