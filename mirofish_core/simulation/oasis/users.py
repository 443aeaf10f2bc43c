"""The world's voiced agents as OASIS users, which it numbers from 0."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from mirofish_core.agents.briefing import fitting
from mirofish_core.agents.knowledge import own_record
from mirofish_core.agents.persona import persona_of
from mirofish_core.agents.standpoint import Standpoint
from mirofish_core.documents.clipping import clipped
from mirofish_core.documents.language import language_name
from mirofish_core.models.prompts import Prompt, Prose
from mirofish_core.simulation.schema import Agent
from mirofish_core.world.schema import Platform, World

PROMPT = Prompt(Path(__file__).parent / "prompts" / "oasis_agent.txt", Prose)
RECORD_CHARACTERS = 800
ROSTER_CHARACTERS = 900
TOOLS: dict[Platform, list[str]] = {
    "twitter": [
        "create_post", "create_comment", "like_post", "repost", "quote_post", "follow",
        "do_nothing",
    ],
    "reddit": [
        "create_post", "create_comment", "like_post", "dislike_post", "like_comment",
        "dislike_comment", "search_posts", "search_user", "trend", "refresh", "follow", "mute",
        "do_nothing",
    ],
}  # fmt: skip


def site_spec(world: World, agents: Sequence[Agent], platform: Platform) -> dict[str, Any]:
    named = (f"{n} {agent.name}" for n, agent in enumerate(agents) if agent.segment is None)
    shared: dict[str, Any] = {
        "platform": platform.title(),
        "proposition": world.proposition,
        "language": language_name(world.language),
        "roster": ", ".join(fitting(named, ROSTER_CHARACTERS)),
    }
    users = []
    for number, agent in enumerate(agents):
        persona = persona_of(world, agent)
        chat = PROMPT.request(
            **shared,
            number=number,
            persona=persona.text(),
            view=Standpoint(world, agent.start_views).text,
            record=fitting((clipped(s, 260) for s in own_record(persona)), RECORD_CHARACTERS),
        ).chat
        prompt = "\n\n".join(message["content"] for message in chat)
        users.append({"name": agent.name, "bio": clipped(agent.bio, 160), "prompt": prompt})
    return {"users": users, "actions": TOOLS[platform]}


def follows(world: World, agents: Sequence[Agent]) -> list[tuple[int, int]]:
    """The cast's own follows. Voiced members of the crowd follow the most influential few."""
    number = {agent.id: n for n, agent in enumerate(agents)}
    famous = sorted(world.cast, key=lambda member: -member.influence)[:3]
    pairs = [(member.id, other) for member in world.cast for other in member.follows]
    pairs += [(agent.id, member.id) for agent in agents if agent.segment for member in famous]
    return [(number[a], number[b]) for a, b in pairs if a != b and a in number and b in number]
