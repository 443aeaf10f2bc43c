"""A scene's five components, built and checked."""

from collections.abc import Mapping

from pydantic import JsonValue

from mirofish_core.rooms.components import describers, orders, selectors, updaters, visibility
from mirofish_core.rooms.components.base import ROOMS, Enables
from mirofish_core.rooms.room import Room
from mirofish_core.rooms.scene import Scene
from mirofish_core.rooms.transcript import Move
from mirofish_core.rules.loop import Rules
from mirofish_core.workspace.errors import UserError
from mirofish_core.world.schema import Slot

BUILT_IN = (describers, orders, selectors, updaters, visibility)
DEFAULTS: Mapping[Slot, Mapping[str, JsonValue]] = {
    "order": {"type": "sequential"},
    "describer": {"type": "basic"},
    "selector": {"type": "basic"},
    "updater": {"type": "basic"},
    "visibility": {"type": "all"},
}


def rules_of(scene: Scene, place: str) -> Rules[Room]:
    rules = ROOMS.build({**DEFAULTS, **scene.rule}, f"{place}, rule")
    roles = [person.role for person in scene.people] + [places.role for places in scene.seats]
    for slot, component in vars(rules).items():
        needs_chair = isinstance(component, Enables) and component.needs_chair
        if needs_chair and not (scene.chairs and "member" in roles):
            raise UserError(
                f"{place}, rule: this {slot} needs one person with `role: chair`, "
                "and at least one other."
            )
    return rules


def moves_of(rules: Rules[Room]) -> set[Move]:
    """The moves that these components give a meaning to."""
    enabling = [part for part in vars(rules).values() if isinstance(part, Enables)]
    return {Move.SPEAK, Move.LISTEN, Move.CLOSE, *(m for part in enabling for m in part.moves)}
