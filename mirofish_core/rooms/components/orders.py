"""Who acts."""

import numpy as np

from mirofish_core.rooms.components.base import ROOMS, Enables
from mirofish_core.rooms.room import Room
from mirofish_core.rooms.transcript import Move
from mirofish_core.rules.loop import Ids, Order
from mirofish_core.simulation.chance import uniform


@ROOMS.register("sequential")
class Sequential(Order[Room]):
    def who_acts(self, board: Room) -> Ids:
        return np.array([board.turn % len(board.people)])


@ROOMS.register("random")
class Random(Order[Room]):
    def who_acts(self, board: Room) -> Ids:
        return np.array([int(uniform(board.seed, "order", board.turn) * len(board.people))])


@ROOMS.register("concurrent")
class Concurrent(Order[Room]):
    def who_acts(self, board: Room) -> Ids:
        return np.arange(len(board.people))


@ROOMS.register("moderated")
class ModeratedOrder(Order[Room], Enables):
    """The chair speaks, the others raise hands, and whoever is called on has the floor.

    With `chair_continues`, the chair may go on speaking while hands go up, as in a lecture.
    """

    moves = (Move.RAISE_HAND, Move.CALL_ON)
    needs_chair = True
    chair_continues: bool = False

    def who_acts(self, board: Room) -> Ids:
        if board.in_groups:
            return np.array(_one_from_each_group(board))
        if board.floor is not None:
            return np.array([board.floor])
        last = board.last_turn
        chair_spoke = any(line.is_speech and line.author == board.chair for line in last)
        if not chair_spoke or any(line.move == Move.RAISE_HAND for line in last):
            return np.array([board.chair])
        return np.arange(len(board.people)) if self.chair_continues else np.array(board.members)


@ROOMS.register("interrogation")
class InterrogationOrder(Order[Room], Enables):
    """The chair puts a question to each member in turn, who answers it."""

    needs_chair = True

    def who_acts(self, board: Room) -> Ids:
        return np.array([board.questioned if board.turn % 2 else board.chair])


def _one_from_each_group(board: Room) -> list[int]:
    groups = {tuple(sorted([member, *board.company(member)])) for member in board.members}
    passed = board.turn - (board.groups_began or 0)
    return sorted(group[passed % len(group)] for group in groups)
