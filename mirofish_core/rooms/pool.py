"""The people of a project who could take a seat, and who fits which."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import zip_longest

import numpy as np

from mirofish_core.agents.persona import persona_of
from mirofish_core.agents.standpoint import Standpoint
from mirofish_core.documents.clipping import clipped
from mirofish_core.interview.memories import most_relevant
from mirofish_core.interview.recall import recall
from mirofish_core.rooms.scene import Places
from mirofish_core.simulation.record import RunRecord
from mirofish_core.simulation.schema import Agent, RunConfig
from mirofish_core.simulation.state.agents import agent_of, has_agent
from mirofish_core.simulation.state.starting_views import segment_of
from mirofish_core.workspace.errors import UserError
from mirofish_core.world.schema import FIRST_CROWD_ID, World

CROWD_CONSIDERED = 2_000
OFFERED_PER_SEGMENT = 6
MOST_MEMORIES = 10


@dataclass(frozen=True)
class Pool:
    """With a `record`, people hold the opinions and memories with which they left that run."""

    world: World
    record: RunRecord | None = None

    def agent(self, agent_id: int) -> Agent:
        if not has_agent(self.world, agent_id):
            raise UserError(f"Nobody in this world has the id {agent_id}.")
        agent = agent_of(self._config, agent_id)
        if self.record is None:
            return agent
        by_platform = [self.record.agent_views(each, agent_id) for each in self.record.platforms]
        views = tuple(np.mean(by_platform, axis=0).round(3).tolist())
        return replace(agent, start_opinion=max(views), start_views=views)

    def standpoint(self, agent: Agent) -> Standpoint:
        return Standpoint(self.world, agent.start_views)

    def find(self, who: str | int) -> int:
        """The id of a cast member, or of a crowd member on offer, by name or id."""
        wanted = str(who).strip().casefold()
        if wanted.isdecimal():
            return int(wanted)
        named = (agent.id for agent in self.candidates if agent.name.casefold() == wanted)
        return found if (found := next(named, None)) is not None else self.world.member(who).id

    def memories(self, agent_id: int, topic: str) -> list[str]:
        if self.record is None:
            return []
        recalls = [recall(self.record, agent_id, each) for each in self.record.platforms]
        # The platforms take turns, so that the first few memories come from all of them.
        by_platform = (most_relevant(each, topic, MOST_MEMORIES) for each in recalls)
        kept = (memory for row in zip_longest(*by_platform) for memory in row if memory)
        posts = {memory.text: memory for memory in kept if memory.minute is not None}
        lines = [f"{memory.occasion}: {clipped(text, 240)}" for text, memory in posts.items()]
        return lines[:MOST_MEMORIES]

    @cached_property
    def candidates(self) -> list[Agent]:
        """The cast, then some of the crowd with the segments taking turns."""
        members = FIRST_CROWD_ID + np.arange(min(self.world.crowd.size, CROWD_CONSIDERED))
        segments = segment_of(self.world, self._config.seed, members)
        offered = [
            (rank, int(member))
            for segment in range(len(self.world.crowd.segments))
            for rank, member in enumerate(members[segments == segment][:OFFERED_PER_SEGMENT])
        ]
        ids = [member.id for member in self.world.cast] + [member for _, member in sorted(offered)]
        return [self.agent(agent_id) for agent_id in ids]

    def suggest(
        self, seats: Sequence[Places], chosen: Mapping[str, Sequence[int]]
    ) -> dict[str, list[int]]:
        """Agent ids by label: those `chosen`, and the best fit for every other seat."""
        seated = {label: list(ids) for label, ids in chosen.items()}
        for places in (places for places in seats if places.label not in chosen):
            ids = seated[places.label] = []
            for _ in range(places.count):
                taken = [self.agent(agent) for agents in seated.values() for agent in agents]
                free = [agent for agent in self.candidates if agent not in taken]
                if free:
                    ids.append(max(free, key=lambda agent: self._fit(agent, places, taken)).id)
        return seated

    def _fit(self, agent: Agent, places: Places, taken: Sequence[Agent]) -> tuple[float, ...]:
        member, standpoint = persona_of(self.world, agent).member, self.standpoint(agent)
        side, camps = standpoint.side, [self.standpoint(other).camp for other in taken]
        material = sum(argument.speaker == agent.id for argument in self.world.arguments)
        can_speak = (bool(member and member.is_person and material), material, bool(member))
        # A mixed room is more use than one in which everybody agrees.
        novelty = -camps.count(standpoint.camp)
        # In a choice, the opposition backs another option than the first person seated does.
        if standpoint.favourite and camps and standpoint.camp != camps[0]:
            side = "oppose"
        match places.prefer:
            case "crowd":
                same_segment = sum(other.segment == agent.segment for other in taken)
                return (member is None, -same_segment, novelty)
            case "cast":
                return (material > 0, side != "neutral", novelty, *can_speak)
            case "media":
                critic = side != "neutral" and standpoint.camp not in camps[:1]
                # Executives and officials answer questions at such events, and do not ask them.
                in_office = bool(member and member.is_person and member.role == "institution")
                is_media = bool(member and member.role == "media")
                return (is_media, not in_office, critic, bool(member), *can_speak)
            case _:
                from_cast = bool(member) or places.role != "chair"
                return (from_cast, side == places.prefer, side == "neutral", *can_speak)

    @cached_property
    def _config(self) -> RunConfig:
        return self.record.config if self.record else RunConfig(world=self.world)
