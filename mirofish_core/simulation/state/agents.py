"""Agents by id."""

from collections.abc import Sequence

import numpy as np

from mirofish_core.simulation.schema import Agent, RunConfig
from mirofish_core.simulation.state.names import Names
from mirofish_core.simulation.state.people import segment_of, starting_opinion
from mirofish_core.workspace.errors import UserError
from mirofish_core.world.schema import FIRST_CROWD_ID, OUTSIDER, CastMember, World


def has_agent(world: World, agent: int) -> bool:
    return OUTSIDER <= agent < FIRST_CROWD_ID + world.crowd.size or any(
        member.id == agent for member in world.cast
    )


def agent_of(config: RunConfig, agent: int) -> Agent:
    world = config.world
    if not has_agent(world, agent):
        raise UserError(f"This run has no agent {agent}.")
    if agent == OUTSIDER:
        return Agent(agent, Names(world).of(agent), "", None, False, 0.0)
    if agent >= FIRST_CROWD_ID:
        return _members(config, [agent])[0]
    return _actor(next(member for member in world.cast if member.id == agent))


def voiced_agents(config: RunConfig) -> list[Agent]:
    """The cast, then the crowd's voiced members."""
    crowd = config.world.crowd
    members = range(FIRST_CROWD_ID, FIRST_CROWD_ID + min(crowd.voiced, crowd.size))
    return [*map(_actor, config.world.cast), *_members(config, members)]


def _actor(member: CastMember) -> Agent:
    return Agent(member.id, member.name, member.bio, None, True, member.stance)


def _members(config: RunConfig, ids: Sequence[int]) -> list[Agent]:
    world, names, members = config.world, Names(config.world), np.array(ids, np.int64)
    segments = [world.crowd.segments[i] for i in segment_of(world, config.seed, members)]
    opinions = starting_opinion(world, config.seed, members).tolist()
    last_voiced = FIRST_CROWD_ID + world.crowd.voiced
    return [
        Agent(i, names.of(i), "; ".join(segment.concerns), segment.name, i < last_voiced, opinion)
        for i, segment, opinion in zip(ids, segments, opinions, strict=True)
    ]
