"""Who hears whom."""

from collections.abc import Sequence
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from mirofish_core.rooms.components.base import ROOMS, Enables
from mirofish_core.rooms.room import Room
from mirofish_core.rooms.transcript import Move
from mirofish_core.rules.loop import Visibility
from mirofish_core.simulation.chance import uniform
from mirofish_core.workspace.errors import UserError

Hearing = NDArray[np.bool_]


def within(board: Room, groups: Sequence[Sequence[int]]) -> Hearing:
    """People hear those who share a group with them. Anyone left out hears only themselves."""
    hears = np.eye(len(board.people), dtype=bool)
    for group in groups:
        hears[np.ix_(group, group)] = True
    return hears


@ROOMS.register("all")
class Everyone(Visibility[Room]):
    def sight(self, board: Room) -> Hearing:
        return within(board, [range(len(board.people))])


@ROOMS.register("oneself")
class Oneself(Visibility[Room]):
    def sight(self, board: Room) -> Hearing:
        return within(board, [])


@ROOMS.register("groups")
class Groups(Visibility[Room], Enables):
    """Everyone, except for `turns` turns after the chair's `[GroupDiscuss]`."""

    moves = (Move.GROUP_DISCUSS,)
    needs_chair = True
    size: int = Field(3, ge=2)
    turns: int = Field(3, ge=1)
    grouping: Literal["sequential", "random"] | list[list[str]] = "sequential"

    def sight(self, board: Room) -> Hearing:
        groups, began = self._groups(board), board.groups_began
        working = began is not None and board.turn < began + self.turns
        return within(board, groups if working else [range(len(board.people))])

    def _groups(self, board: Room) -> list[list[int]]:
        if isinstance(self.grouping, list):
            return _by_name(board, self.grouping)
        members = board.members
        if self.grouping == "random":
            members.sort(key=lambda n: uniform(board.seed, "groups", board.groups_began or 0, n))
        count = max(1, round(len(members) / self.size))
        return [part.tolist() for part in np.array_split(np.array(members), count)]


@ROOMS.register("location")
class SameLocation(Visibility[Room], Enables):
    """Those in the same place. People may go to any place where the scene put someone."""

    moves = (Move.GO_TO,)

    def sight(self, board: Room) -> Hearing:
        places = np.array([person.location for person in board.people])
        return np.asarray(places[:, None] == places)


@ROOMS.register("pairs")
class Pairs(Visibility[Room]):
    """The named `pairs`. With none: the chair and whoever is questioned, or else neighbours."""

    pairs: list[tuple[str, str]] = []

    def sight(self, board: Room) -> Hearing:
        if self.pairs:
            return within(board, _by_name(board, self.pairs))
        if board.chair is not None and board.members:
            return within(board, [[board.chair, board.questioned]])
        members = board.members
        return within(board, [members[n : n + 2] for n in range(0, len(members), 2)])


def _by_name(board: Room, groups: Sequence[Sequence[str]]) -> list[list[int]]:
    places = {person.name.casefold(): n for n, person in enumerate(board.people)}
    for name in (name for group in groups for name in group):
        if name.casefold() not in places:
            known = board.names(list(places.values()))
            raise UserError(f"visibility: nobody is called “{name}”. Choose from: {known}.")
    return [[places[name.casefold()] for name in group] for group in groups if group]
