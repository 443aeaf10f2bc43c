"""Agents by id."""

from collections.abc import Sequence

import numpy as np

from mirofish_core.agents.lives import life_of
from mirofish_core.agents.names import Names
from mirofish_core.simulation.schema import Agent, RunConfig
from mirofish_core.simulation.state.starting_views import segment_of, starting_views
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
        return Agent(
            agent, Names(world).of(agent), "", None, False, 0.0, (0.0,) * len(world.options)
        )
    if agent >= FIRST_CROWD_ID:
        return _members(config, [agent])[0]
    return _actor(world, next(member for member in world.cast if member.id == agent))


def voiced_agents(config: RunConfig) -> list[Agent]:
    """The cast, then the crowd's voiced members."""
    crowd = config.world.crowd
    members = range(FIRST_CROWD_ID, FIRST_CROWD_ID + min(crowd.voiced, crowd.size))
    return [
        *(_actor(config.world, member) for member in config.world.cast),
        *_members(config, members),
    ]


def _actor(world: World, member: CastMember) -> Agent:
    views = tuple(world.views(member))
    return Agent(member.id, member.name, member.bio, None, True, max(views), views)


def _members(config: RunConfig, ids: Sequence[int]) -> list[Agent]:
    world, names, members = config.world, Names(config.world), np.array(ids, np.int64)
    segments = [world.crowd.segments[i] for i in segment_of(world, config.seed, members)]
    all_views = map(tuple, starting_views(world, config.seed, members).T.tolist())
    last_voiced = FIRST_CROWD_ID + world.crowd.voiced
    return [
        Agent(
            i,
            names.of(i),
            life_of(world, i, segment.name).text,
            segment.name,
            i < last_voiced,
            max(views),
            views,
        )
        for i, segment, views in zip(ids, segments, all_views, strict=True)
    ]
