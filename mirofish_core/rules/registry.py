"""Components by slot and `type:` name, including those that other packages add."""

from collections.abc import Callable, Mapping
from functools import cache
from importlib.metadata import entry_points
from typing import Any, Generic, TypeVar

from pydantic import JsonValue, ValidationError

from mirofish_core.rules.loop import (
    B,
    Component,
    Describer,
    Order,
    Rules,
    Selector,
    Updater,
    Visibility,
)
from mirofish_core.workspace.errors import UserError, explain
from mirofish_core.world.schema import Slot

ENTRY_POINT_GROUP = "mirofish.components"
SLOTS: dict[Slot, type[Component]] = {
    "order": Order,
    "describer": Describer,
    "selector": Selector,
    "updater": Updater,
    "visibility": Visibility,
}

C = TypeVar("C", bound=type[Component])


@cache
def load_plugins() -> None:
    """Import the modules that other packages name, so that their components register."""
    for entry in entry_points(group=ENTRY_POINT_GROUP):
        entry.load()


class Registry(Generic[B]):
    """The components that work on one kind of board."""

    def __init__(self) -> None:
        self._classes: dict[Slot, dict[str, type[Component]]] = {slot: {} for slot in SLOTS}

    def register(self, name: str) -> Callable[[C], C]:
        """A class decorator. The base class says which slot the component fills."""

        def add(component: C) -> C:
            slot = next(slot for slot, base in SLOTS.items() if issubclass(component, base))
            self._classes[slot][name] = component
            return component

        return add

    def choices(self, slot: Slot) -> list[str]:
        load_plugins()
        return sorted(self._classes[slot])

    def component(self, slot: Slot, spec: Mapping[str, JsonValue], place: str) -> Component:
        """Build `{type: name, option: value…}`. `place` opens any error message."""
        options = dict(spec)
        name = str(options.pop("type", ""))
        if name not in self.choices(slot):
            problem = f"there is no {slot} of type “{name}”" if name else f"{slot} needs a type"
            raise UserError(f"{place}: {problem}. Choose from: {', '.join(self.choices(slot))}.")
        kind = self._classes[slot][name]
        try:
            return kind.model_validate(options)
        except ValidationError as error:
            known = ", ".join(kind.model_fields) or "none"
            raise UserError(
                f"{place}: {slot} “{name}”: {explain(error)}. Its options: {known}."
            ) from None

    def build(self, specs: Mapping[Slot, Mapping[str, JsonValue]], place: str) -> Rules[B]:
        parts: dict[str, Any] = {
            slot: self.component(slot, specs.get(slot, {}), place) for slot in SLOTS
        }
        return Rules(**parts)
