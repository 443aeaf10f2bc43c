"""Who an agent is, in words for a prompt."""

from mirofish_core.documents.clipping import clipped
from mirofish_core.simulation.cast import cast_member
from mirofish_core.simulation.schema import Agent
from mirofish_core.world.schema import World

PERSONA_CHARACTERS = 2_100


def concerns(world: World, agent: Agent) -> list[str]:
    """What a crowd member's segment cares about. The cast has goals instead."""
    return [c for s in world.crowd.segments if s.name == agent.segment for c in s.concerns]


def persona_text(world: World, agent: Agent, characters: int = PERSONA_CHARACTERS) -> str:
    """A few labelled lines. A long biography is cut before goals or voice are."""
    if member := cast_member(world, agent):
        name, bio = f"{member.name} ({member.type})", member.bio
        details = {"Goals": member.goals, "Way of speaking": member.voice}
    else:
        name, bio = f"{agent.name} (member of the public: {agent.segment})", agent.bio
        details = {"Cares about": "; ".join(concerns(world, agent))}
    head = f"Name: {clipped(name, 120)}"
    tail = [f"{label}: {clipped(text, characters // 5)}" for label, text in details.items() if text]
    room = characters - sum(len(line) + 1 for line in (head, *tail)) - len("About: ")
    about = [f"About: {clipped(bio, room)}"] if bio and room > 0 else []
    return "\n".join([head, *about, *tail])


def own_record(world: World, agent: Agent) -> list[str]:
    """What the sources say a cast member said or did. For the crowd, its segment's points."""
    member = cast_member(world, agent)
    if member is None:
        return [a.text for a in world.arguments if _speaks_to(agent, a.lines) and a.speaker is None]
    spans = [member.stance_source, *member.facts]
    spans += [argument.source for argument in world.arguments if argument.speaker == member.id]
    return list(dict.fromkeys(span.text for span in spans if span))


def _speaks_to(agent: Agent, lines: dict[str, list[str]]) -> bool:
    return not lines or agent.segment in lines
