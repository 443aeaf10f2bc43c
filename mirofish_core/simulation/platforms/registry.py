"""The components that a platform can name, and the rules that a world's settings make of them."""

from importlib import import_module

from mirofish_core.rules.loop import Rules
from mirofish_core.rules.registry import Registry
from mirofish_core.simulation.platforms.spec import platform_spec
from mirofish_core.simulation.state.board import Board
from mirofish_core.world.schema import Platform, World

PLATFORM_RULES: Registry[Board] = Registry()


def platform_rules(world: World, platform: Platform) -> Rules[Board]:
    """Raises `UserError` for an unknown type or option in the world's overrides."""
    specs = platform_spec(platform).rules | world.platform(platform).rules
    return PLATFORM_RULES.build(specs, f"The {platform.title()} rules")


# Last, because the built-in components register themselves above as they are imported.
for _module in ("orders", "describers", "selectors", "updaters", "visibility"):
    import_module(f"{__package__}.{_module}")
