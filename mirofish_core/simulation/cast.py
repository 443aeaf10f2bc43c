"""Who an argument comes from."""

from mirofish_core.agents.persona import member_with_id
from mirofish_core.world.schema import World


def speaker_name(world: World, argument: int) -> str:
    """Empty for an argument that comes from nobody in the cast."""
    member = member_with_id(world, world.arguments[argument].speaker)
    return member.name if member else ""
