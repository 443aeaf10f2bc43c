"""Finding members of the cast by id."""

from mirofish_core.simulation.schema import Agent
from mirofish_core.world.schema import CastMember, World


def member_with_id(world: World, agent_id: int | None) -> CastMember | None:
    return next((member for member in world.cast if member.id == agent_id), None)


def cast_member(world: World, agent: Agent) -> CastMember | None:
    return member_with_id(world, agent.id) if agent.segment is None else None


def speaker_name(world: World, argument: int) -> str:
    """Empty for an argument that comes from nobody in the cast."""
    member = member_with_id(world, world.arguments[argument].speaker)
    return member.name if member else ""
