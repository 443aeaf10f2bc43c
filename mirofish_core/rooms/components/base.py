"""The registry of room components, and what a component may say about itself."""

from typing import ClassVar

from mirofish_core.rooms.room import Room
from mirofish_core.rooms.transcript import Move
from mirofish_core.rules.loop import Component
from mirofish_core.rules.registry import Registry

ROOMS: Registry[Room] = Registry()


class Enables(Component):
    """Mix this in to offer people further moves, or to require a chair and a member."""

    moves: ClassVar[tuple[Move, ...]] = ()
    needs_chair: ClassVar[bool] = False
